"""Sends events (pushes) to open websockets."""
