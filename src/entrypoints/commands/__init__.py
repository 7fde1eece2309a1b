"""One module for each `hellowin` command, imported only when it is run."""
