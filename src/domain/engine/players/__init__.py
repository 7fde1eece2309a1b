"""Who is in the room, under which name, and with how many points."""
