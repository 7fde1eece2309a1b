"""The server's rooms: making and deleting them, and waking them for as long as they are in use."""
