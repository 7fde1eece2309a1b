"""The databases that can hold gardens."""
