"""The ASGI application: Django for HTTP, Channels for websockets."""

import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "canfield_site.settings")
django.setup(set_prefix=False)

from canfield_site.server.site import Site  # noqa: E402

application = Site()

if "daphne.server" in sys.modules:  # under `canfield serve`, or Daphne's own command
    from canfield_site.server import guards

    guards.install()
    sys.modules["daphne.server"].twisted_loop.call_soon(application.start)
