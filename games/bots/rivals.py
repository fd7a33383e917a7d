"""Computer rivals for races: who plays at each strength, and at what pace."""

from typing import NamedTuple

from games.bots.game import CASUAL, Player
from games.bots.pace import PACES, Pace


class Rival(NamedTuple):
    player: Player | None  # None for the fair player
    pace: Pace


RIVALS = {
    "easy": Rival(CASUAL, PACES["easy"]),
    "medium": Rival(Player("thoughtful", 2), PACES["medium"]),
    "hard": Rival(Player("thorough", 4), PACES["hard"]),
    "expert": Rival(None, PACES["expert"]),
}
