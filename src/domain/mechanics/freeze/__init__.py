"""Creeping up on the owl while it looks away."""
