"""The commands that run a server, or one of its roles."""
