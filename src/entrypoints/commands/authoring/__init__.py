"""The commands for those who write shows and mechanics."""
