"""The classes that a mechanic extends and the handles that it is given. `hellowin.mechanic` exports them."""
