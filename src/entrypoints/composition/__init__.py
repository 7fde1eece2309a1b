"""The composition root: the one place where use cases meet adapters."""
