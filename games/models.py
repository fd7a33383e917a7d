"""Django looks for models here. Each one is defined in its own package."""

# ruff: noqa: F401

from games.challenges.models import Challenge
from games.clubs.models import Champion, Club, Invitation, Member, MonthScore
from games.coach.models import Analysis, Proof
from games.daily.models import Attempt, DailyDeal, Par
from games.levels.models import LevelProgress
from games.links.models import Grant, Link
from games.moderation.models import Report
from games.players.models import Device, NameReset, Player
from games.puzzles.models import OwnPuzzle, Puzzle, SeenPuzzle
from games.races.models import Race, Seat
from games.store.models import Game, LinePage, LogPage, SeenLine, ShownDeal, Totals, WinStreak
