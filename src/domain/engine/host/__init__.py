"""What the moderator sees and does."""
