"""Every HTTP route."""

from django.urls import include, path

from games.daily import api as daily
from games.levels import api as levels
from games.links import api as links
from games.operations.health import health
from games.operations.metrics import scrape
from games.play.api import coach, games, me, races
from games.play.api import links as opening
from games.players import api as players
from games.web import docs, static

api = [
    path("games/<slug:id>/moves", games.MakeMoves.as_view()),
    path("games", games.Games.as_view()),
    path("games/<slug:id>", games.OneGame.as_view()),
    path("games/<slug:id>/resign", games.Resign.as_view()),
    path("games/<slug:id>/access", games.Access.as_view()),
    path("games/<slug:id>/log", games.Log.as_view()),
    path("games/<slug:id>/rivals", games.Rivals.as_view()),
    path("games/<slug:id>/hint", coach.Hint.as_view()),
    path("games/<slug:id>/review", coach.Review.as_view()),
    path("links", links.Links.as_view()),
    path("links/redeem", opening.Redeem.as_view()),
    path("links/preview", opening.Preview.as_view()),
    path("links/<slug:id>", links.OneLink.as_view()),
    path("me", me.Me.as_view()),
    path("me/export", me.Export.as_view()),
    path("me/devices", players.Devices.as_view()),
    path("me/devices/<slug:id>", players.OneDevice.as_view()),
    path("levels", levels.Levels.as_view()),
    path("daily", daily.Month.as_view()),
    path("daily/<str:date>", daily.Daily.as_view()),
    path("daily/<str:date>/board", daily.Board.as_view()),
    path("races", races.Races.as_view()),
    path("races/<slug:id>", races.OneRace.as_view()),
    path("races/<slug:id>/join", races.Join.as_view()),
    path("races/<slug:id>/leave", races.Leave.as_view()),
    path("races/<slug:id>/seats/<slug:seat>", races.OneSeat.as_view()),
    path("races/<slug:id>/start", races.Start.as_view()),
    path("races/<slug:id>/rematch", races.Rematch.as_view()),
    path("races/<slug:id>/qr", races.Invitation.as_view()),
    path("schema", docs.schema, name="schema"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/docs", docs.browser),
    path("static/<path:name>", static.serve),
    path("healthz", health),
    path("metrics", scrape),
    path("", include("games.pages.urls")),
]
