"""Fetching a mug, clinking it and drinking it."""
