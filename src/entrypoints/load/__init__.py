"""`hellowin load`: a crowd of bots on real sockets, and what they measure."""
