"""Django looks for models here; each lives with its feature."""

from games.coach.models import Proof
from games.daily.models import Attempt, DailyDeal
from games.levels.models import LevelProgress
from games.links.models import Challenge, Grant, Link
from games.players.models import Device, Player
from games.races.models import Race, Seat
from games.store.models import Game, LogPage, SeenLine, Totals, WinStreak

__all__ = [
    "Attempt",
    "Challenge",
    "DailyDeal",
    "Device",
    "Game",
    "Grant",
    "LevelProgress",
    "Link",
    "LogPage",
    "Player",
    "Proof",
    "Race",
    "Seat",
    "SeenLine",
    "Totals",
    "WinStreak",
]
