"""Computers for Racing Demon. They are plain Python, so that the server can run them between requests."""
