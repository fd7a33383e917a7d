"""The ASGI application: Django for HTTP, Channels for websockets."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "canfield_site.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from canfield_site.server.handler import OneHopHandler  # noqa: E402
from games.live.routing import websockets  # noqa: E402

application = ProtocolTypeRouter({"http": OneHopHandler(), "websocket": websockets})
