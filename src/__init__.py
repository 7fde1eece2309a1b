"""Hellowin: a live Halloween game for a whole room."""
