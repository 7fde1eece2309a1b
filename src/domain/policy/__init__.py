"""The swappable rules that have the last word on goals."""
