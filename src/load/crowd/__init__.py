"""The bots, and the worker processes that play them."""
