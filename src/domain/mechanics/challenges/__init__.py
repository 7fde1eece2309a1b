"""Starting, weaving in and ending the short challenges. Each kind has a folder of its own."""
