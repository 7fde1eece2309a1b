"""This machine's processes: supervising them, finding a running server, and what differs between systems."""
