"""The costume parade."""
