"""The room's side of the gardens."""
