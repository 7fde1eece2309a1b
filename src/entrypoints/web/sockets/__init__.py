"""The game's socket, on the web port and on a port of its own."""
