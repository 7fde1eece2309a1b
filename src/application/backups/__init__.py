"""Backups: what one holds, taking one, and restoring one."""
