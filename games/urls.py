"""Every HTTP route. A feature's `urls.py` may have the lists `api`, `pages` and `sockets`."""

from importlib import import_module
from typing import Any

from django.urls import include, path

from games.core.pages import static
from games.core.play.api import decks, games, me
from games.core.players import api as players
from games.features import FEATURES
from games.web.api import docs


def of_features(name: str) -> list[Any]:
    return [route for package in FEATURES for route in getattr(import_module(f"{package}.urls"), name, [])]


api = [
    path("games/<slug:id>/moves", games.MakeMoves.as_view()),  # first, since it is by far the most used
    path("games", games.Games.as_view()),
    path("games/<slug:id>", games.OneGame.as_view()),
    path("games/<slug:id>/resign", games.Resign.as_view()),
    path("games/<slug:id>/access", games.Access.as_view()),
    path("games/<slug:id>/log", games.Log.as_view()),
    path("decks", decks.Decks.as_view()),
    path("tokens", me.Tokens.as_view()),
    path("me", me.Me.as_view()),
    path("me/export", me.Export.as_view()),
    path("me/devices", players.Devices.as_view()),
    path("me/devices/<slug:id>", players.OneDevice.as_view()),
    *of_features("api"),
    path("schema", docs.Schema.as_view(), name="schema"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/docs", docs.swagger_ui),
    path("static/<path:name>", static.serve),
    path("", include("games.core.pages.urls")),
    *of_features("pages"),
]
