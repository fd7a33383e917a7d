"""Django looks for models here. Each one is defined in its own package."""

# ruff: noqa: F401

from games.core.players.models import Device, NameReset, Player, Rescue, RescueNotice, SiteInvitation
from games.core.store.models import Game, LinePage, LogPage, SeenLine, ShownDeal, Totals, WinStreak
from games.features.challenges.models import Challenge
from games.features.clubs.models import Champion, Club, Invitation, Member, MonthScore
from games.features.coach.models import Analysis, Proof, RatedGame
from games.features.daily.models import Attempt, DailyDeal, Par
from games.features.levels.models import LevelProgress
from games.features.links.models import Grant, Link
from games.features.moderation.models import Report
from games.features.puzzles.models import OwnPuzzle, Puzzle, SeenPuzzle
from games.features.races.demon.models import ClockLease, RoundPage
from games.features.races.models import Queue, Race, Seat
from games.features.you.models import Award, UncheckedWin
