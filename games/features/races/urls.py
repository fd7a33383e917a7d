from django.urls import path, re_path

from games.core.pages.rendering import page
from games.features.races.api import (
    Invitation,
    Join,
    Leave,
    OneRace,
    OneSeat,
    Races,
    Rematch,
    Seats,
    Start,
    TakeSuggestion,
)
from games.features.races.consumers import RaceConsumer
from games.features.races.demon.api import MakeRoundMoves, MatchLog, StartPractice
from games.features.races.pages import demon_help, demon_replay, demon_table, race_page, together_page
from games.features.races.quick.api import QuickMatch
from games.features.races.reactions import Reactions
from games.features.races.watching import Tables

api = [
    path("races", Races.as_view()),
    path("races/quick", QuickMatch.as_view()),
    path("races/practice", StartPractice.as_view()),
    path("races/<slug:id>", OneRace.as_view()),
    path("races/<slug:id>/join", Join.as_view()),
    path("races/<slug:id>/leave", Leave.as_view()),
    path("races/<slug:id>/seats", Seats.as_view()),
    path("races/<slug:id>/suggestion", TakeSuggestion.as_view()),
    path("races/<slug:id>/tables", Tables.as_view()),
    path("races/<slug:id>/seats/<slug:seat>", OneSeat.as_view()),
    path("races/<slug:id>/start", Start.as_view()),
    path("races/<slug:id>/rematch", Rematch.as_view()),
    path("races/<slug:id>/moves", MakeRoundMoves.as_view()),
    path("races/<slug:id>/log", MatchLog.as_view()),
    path("races/<slug:id>/reactions", Reactions.as_view()),
    path("races/<slug:id>/qr", Invitation.as_view()),
]
pages = [
    page("races", together_page, public=True),
    page("races/<slug:race_id>", race_page),
    page("races/<slug:race_id>/table", demon_table),
    page("races/<slug:race_id>/replay", demon_replay),
    page("help/racing-demon", demon_help, public=True),
]
sockets = [re_path(r"^ws/races/(?P<key>[A-Za-z0-9]{16})\Z", RaceConsumer.as_asgi())]
