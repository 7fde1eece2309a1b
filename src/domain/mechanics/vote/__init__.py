"""Choosing what happens next."""
