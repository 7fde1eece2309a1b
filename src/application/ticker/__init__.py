"""The one writer of the room."""
