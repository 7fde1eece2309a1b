"""The ways in: command line, HTTP, sockets and job actors."""
