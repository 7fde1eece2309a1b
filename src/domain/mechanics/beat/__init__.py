"""Tapping on one beat to raise a shield."""
