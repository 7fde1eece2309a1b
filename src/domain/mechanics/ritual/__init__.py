"""Clicking the pumpkins, the bonfire and the circle up through their stages."""
