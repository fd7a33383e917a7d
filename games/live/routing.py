"""The websockets' addresses."""

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from games.live.board import BoardFeed
from games.live.game import GameFeed
from games.live.race import RaceFeed
from games.live.rivals import RivalsFeed


class Nowhere(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


websockets = URLRouter(
    [
        re_path(r"^ws/games/(?P<key>[A-Za-z0-9]{16})\Z", GameFeed.as_asgi()),
        re_path(r"^ws/games/(?P<key>[A-Za-z0-9]{16})/rivals\Z", RivalsFeed.as_asgi()),
        re_path(r"^ws/races/(?P<key>[A-Za-z0-9]{16})\Z", RaceFeed.as_asgi()),
        re_path(r"^ws/daily/(?P<key>[0-9-]{10})\Z", BoardFeed.as_asgi()),
        re_path(r"", Nowhere.as_asgi()),
    ]
)
