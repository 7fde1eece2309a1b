"""A room for the unit tests of a mechanic. Other modules of the package may change without notice."""

from .application.testing.room import Room

__all__ = ["Room"]
