"""The shipped mechanics that another may list in its `uses`."""

from .domain.mechanics.teams.mechanic import TeamsMechanic as Teams

__all__ = ["Teams"]
