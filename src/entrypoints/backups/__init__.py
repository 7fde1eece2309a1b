"""Backups: the file, taking one, and restoring one."""
