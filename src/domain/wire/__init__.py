"""What crosses the socket: commands, replies, events and the views inside them."""
