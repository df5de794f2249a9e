"""What travels on the socket."""
