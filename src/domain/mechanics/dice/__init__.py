"""Rolling three dice for 6-6-6."""
