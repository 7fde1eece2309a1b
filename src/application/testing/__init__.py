"""Rooms for unit tests: one that is played, and one that a policy only looks at."""
