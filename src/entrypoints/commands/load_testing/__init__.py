"""The command line of the load tool."""
