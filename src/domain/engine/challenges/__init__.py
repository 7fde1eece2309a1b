"""Short games that hold the act and take over the screens. Each kind is a mechanic."""
