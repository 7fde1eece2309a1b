"""The show that a host has put in place of the server's."""
