"""Gardens: stored by web, settled by workers, and never passed through the ticker."""
