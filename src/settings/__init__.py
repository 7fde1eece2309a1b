"""What a server is told to do: its variables, and the show, mechanics and policy that they name."""
