"""The former names of what is now in `combined`."""

from .combined import CombinedMonitor, Costs

Shield = CombinedMonitor

__all__ = ["Costs", "Shield"]
