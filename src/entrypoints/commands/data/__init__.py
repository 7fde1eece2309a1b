"""The commands that look after a server's data."""
