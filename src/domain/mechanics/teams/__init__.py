"""Teams and their standings."""
