"""Where each of a server's processes begins: the parent, the web workers and the other roles."""
