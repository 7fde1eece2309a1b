"""The characters: where they stand and walk, and which of them the screens show."""
