"""One module for each thing that the crowd does."""
