"""The game's state and rules. Synchronous; time and randomness are handed in."""
