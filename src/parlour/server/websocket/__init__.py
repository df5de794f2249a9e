"""The socket that each screen keeps open."""
