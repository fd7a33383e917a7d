"""The HTML pages. Most are shells that a script fills from the API. The help pages need no script."""
