"""Guessing the magic word, which earns a rapier."""
