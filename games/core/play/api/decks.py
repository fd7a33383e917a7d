"""Reading a deck that a person typed."""

from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.rules.deal import deck_for
from games.rules.errors import BadDeck
from games.rules.typed_deck import read_deal
from games.web.api.fields import RequestBody, StrictString
from games.web.api.views import ApiView
from games.web.errors import Invalid


class TypedDeck(RequestBody):
    text = StrictString(
        allow_blank=True,
        help_text="52 cards as people type them, a share link, a Game, or Solvitaire's JSON; 30,000 characters at most",
    )


class DeckJson(TypedDict):
    deck: list[str]
    draw: NotRequired[int]
    rules: NotRequired[str]


class Decks(ApiView):
    @extend_schema(
        summary="Read a typed deck",
        description="Nothing is stored. Give the answer to `POST /games`. A link or a Game adds `draw` and `rules`.",
        request=TypedDeck,
        responses=DeckJson,
        examples=[OpenApiExample("A deck", {"text": " ".join(deck_for("hello"))}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        try:
            deal = read_deal(TypedDeck.read(request.data)["text"])
        except BadDeck as reason:
            raise Invalid(reason.message(_)) from None
        return Response({name: value for name, value in deal._asdict().items() if value})
