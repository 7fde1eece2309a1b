"""The back end for many processes: one Redis. Its scripts move bytes and check the fence, and hold no rule."""
