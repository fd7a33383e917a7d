"""The HTML pages. Each is a shell that its own script fills from the API; the help needs no script."""
