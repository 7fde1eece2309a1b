"""Walking about the field."""
