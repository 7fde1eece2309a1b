"""A room's show, as a web process knows it."""
