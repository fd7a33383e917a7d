"""Making, listing and revoking links."""

from typing import get_args

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of, visitor
from games.core.players.retry import retry_if_player_gone
from games.features.links import codes, services
from games.features.links.models import Kind
from games.features.links.serializers import (
    LinkJson,
    LinkList,
    NewCode,
    NewLink,
    link_json,
    links_of,
    new_link_json,
)
from games.web.api.addresses import site_url
from games.web.api.fields import RequestBody, StrictBoolean, StrictChoice, StrictString
from games.web.api.views import ApiView
from games.web.errors import Invalid, NotFound
from games.web.limits import rates


class LinkRequest(RequestBody):
    kind = StrictChoice(get_args(Kind))
    game = StrictString(
        required=False, help_text="Required, except for a player link, which then opens on this game"
    )
    recovery = StrictBoolean(
        default=False, help_text="For a player link with no game: list it as a recovery link"
    )
    code = StrictBoolean(
        default=False,
        help_text="For a game or player link: also make a code, which works once, for 5 minutes",
    )


class Links(ApiView):
    @extend_schema(summary="List your links", operation_id="links_list", responses=LinkList)
    def get(self, request: Request) -> Response:
        who = visitor(request)
        return Response(LinkList(results=links_of(who.player_id) if who else []))

    @extend_schema(summary="Make a link", request=LinkRequest, responses={201: NewLink})
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = LinkRequest.read(request.data)
        if "game" not in body and body["kind"] != "player":
            raise Invalid(_("game: Say which game the link is for."))
        if body["recovery"] and "game" in body:
            raise Invalid(_("recovery: A recovery link is a player link with no game."))
        if body["code"]:
            codes.require_codable(body["kind"])
        link, token = services.create(caller_of(request), body["kind"], body.get("game"), body["recovery"])
        code = codes.give_code(link) if body["code"] else None
        return Response(new_link_json(link, token, code, site_url(request)), 201)


class OneLink(ApiView):
    @extend_schema(summary="Read one of your links, and see whether its code was used", responses=LinkJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(link_json(services.own(caller_of(request).player_id, id)))

    @extend_schema(summary="Revoke a link", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not (who := visitor(request)):
            raise NotFound
        services.revoke(who.player_id, id)
        return Response(status=204)


class LinkCode(ApiView):
    @extend_schema(summary="Make a new code for one of your links", request=None, responses={201: NewCode})
    def post(self, request: Request, id: str) -> Response:
        caller = caller_of(request)
        link = services.own(caller.player_id, id)
        rates.count_new_link(*caller.requester)
        return Response(NewCode(code=codes.give_code(link), expires_in=codes.LIFETIME.seconds), 201)
