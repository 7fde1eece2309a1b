"""Everything that the author of a load scenario needs. Other modules of the package may change without notice."""

from .entrypoints.load.bot import Bot

__all__ = ["Bot"]
