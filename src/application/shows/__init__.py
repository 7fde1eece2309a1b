"""A room's show and the owner's shelf, as a web process knows them."""
