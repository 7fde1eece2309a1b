"""A web process: sockets in, frames out, and no game rules."""
