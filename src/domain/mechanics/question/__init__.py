"""Questions and polls."""
