"""How a server shares itself out: in a crowded room, and between rooms."""
