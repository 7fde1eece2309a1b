"""The load tool. The author of a scenario needs only `Bot`: the modules inside may change without notice."""

from .crowd.bot import Bot

__all__ = ["Bot"]
