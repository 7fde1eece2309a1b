"""The swappable rules of the ritual."""
