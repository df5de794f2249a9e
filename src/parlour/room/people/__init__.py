"""Who is in the room: the door, the seats and the host's role."""
