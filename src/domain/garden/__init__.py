"""Each player's own garden: its numbers, its rules, and the account that orders its batches."""
