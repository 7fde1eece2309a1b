"""The shows that ship, one folder each, and the reading of any show's files."""
