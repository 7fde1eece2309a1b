"""The show, and the room's way through it: acts, goals, the owl and the evening's pace."""
