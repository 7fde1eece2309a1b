"""The two servers of WebSockets, and what the operating system knows of their connections."""
