"""Names of players: which are valid, which look alike, and which are rude."""
