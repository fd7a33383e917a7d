"""The websockets' addresses."""

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from games.core.play.consumers import GameConsumer
from games.urls import of_features


class UnknownAddress(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


websockets = URLRouter(
    [
        re_path(r"^ws/games/(?P<key>[A-Za-z0-9]{16})\Z", GameConsumer.as_asgi()),
        *of_features("sockets"),
        re_path(r"", UnknownAddress.as_asgi()),
    ]
)
