"""The container's health check. It fails only if the server cannot save games, since play goes on without Redis."""

import sys
from http.client import HTTPConnection

from canfield_site import environment as env

if __name__ == "__main__":
    server = HTTPConnection("127.0.0.1", env.integer("PORT", 8000, least=0, most=65535), timeout=10)
    try:
        server.request("GET", "/healthz?only=database")
        answer = server.getresponse()
    except OSError as error:
        sys.exit(f"The server does not answer: {error}")
    sys.exit(None if answer.status == 200 else answer.read().decode())
