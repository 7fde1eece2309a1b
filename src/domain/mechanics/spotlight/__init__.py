"""One guest's throw for everyone."""
