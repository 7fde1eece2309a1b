"""What guests make, and the host's queue in which it waits to be approved."""
