"""A player's devices."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players import services
from games.core.players.identity import CookieState, Visitor, cookie_state, visitor
from games.core.players.models import Device
from games.core.players.session import expired_before
from games.web.api.views import ApiView
from games.web.errors import NotFound


class DeviceJson(TypedDict):
    id: str
    label: str
    created_at: str
    seen_at: str
    you: bool


class DeviceList(TypedDict):
    """`cookie` says whether the request had a session cookie, and whether it is a player's."""

    results: list[DeviceJson]
    cookie: CookieState


def devices_of(who: Visitor) -> list[DeviceJson]:
    return [
        DeviceJson(
            id=device.id,
            label=device.label,
            created_at=device.created_at.isoformat(),
            seen_at=device.seen_at.isoformat(),
            you=device.id == who.device_id,
        )
        for device in Device.objects.filter(player_id=who.player_id, seen_at__gt=expired_before()).order_by(
            "created_at"
        )
    ]


class Devices(ApiView):
    @extend_schema(summary="List your devices", responses=DeviceList)
    def get(self, request: Request) -> Response:
        who = visitor(request)
        return Response(DeviceList(results=devices_of(who) if who else [], cookie=cookie_state(request)))


class OneDevice(ApiView):
    @extend_schema(summary="Unlink a device", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not (who := visitor(request)):
            raise NotFound
        services.unlink(who.player_id, id)
        return Response(status=204)
