"""The ASGI application: Django for HTTP, Channels for websockets."""

import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "canfield_site.settings")
django.setup(set_prefix=False)

from canfield_site.server.application import Application  # noqa: E402

application = Application()

if "daphne.server" in sys.modules:  # under `canfield serve`, or Daphne's own command
    from canfield_site.server import daphne_patches

    daphne_patches.install()
    sys.modules["daphne.server"].twisted_loop.call_soon(application.start)
