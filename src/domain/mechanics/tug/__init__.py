"""A tug of war."""
