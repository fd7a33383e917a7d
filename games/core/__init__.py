"""What every feature builds on: players, stored games, moves, sockets and shared pages. It imports no feature."""
