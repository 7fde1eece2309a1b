"""The default back end: one process, with SQLite in a data folder."""
