"""What every websocket shares. Each feature has its own consumers."""
