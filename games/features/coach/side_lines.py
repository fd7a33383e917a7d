"""The table that a player asks about, after moves that their game need not have made."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from games.core.play.errors import IllegalMoveInRequest
from games.core.store.models import Game
from games.rules.errors import IllegalMove
from games.rules.history import History
from games.rules.moves import Move
from games.rules.table import Table
from games.web.errors import Forbidden

MOST_MOVES = 10_000  # about as many as a request's body can hold
STILL_SECRET = _("That reserve card stays secret while your game is in play.")


def table_after(game: Game, line: Iterable[Move]) -> Table:
    """On a secret deal the line ends at the first card that the game hides, or a move's legality would give it away."""
    table = game.opening()
    hidden = len(Table.from_text(game.table).reserve) - 1 if game.competing else 0
    for index, move in enumerate(line):
        try:
            table = History(table, known_table=table).after(move).table
        except IllegalMove as reason:
            raise IllegalMoveInRequest(str(reason), index) from None
        if 0 < len(table.reserve) <= hidden:
            raise Forbidden(STILL_SECRET)
    return table
