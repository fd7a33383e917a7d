"""Hints: the next move and the reason for it. A reason never names a face-down card."""

from typing import TypedDict

from django.utils.translation import gettext as _

from games.coach.judge import judge
from games.players.identity import Requester
from games.rules.moves import TURN, Move, moving_cards, play, play_all
from games.rules.outlook import is_safe
from games.rules.table import Table
from games.solver.answer import Verdict
from games.solver.greedy import sensible_move
from games.store.models import Game

SECONDS = 3.0


class HintJson(TypedDict):
    """`moves` is any stock turns and then one card move. `guess` means that no search has proven the move."""

    version: int
    verdict: Verdict
    moves: list[str]
    guess: bool
    why: str


def hint_for(game: Game, requester: Requester) -> HintJson:
    table = Table.from_text(game.table)
    verdict, line = judge(game, table, SECONDS, requester)
    if verdict == "unknown":
        line = sensible_move(table)
    card_move = next((index for index, move in enumerate(line) if move != TURN), None)
    if card_move is None:
        why = _("No line of play wins from here.")
        return HintJson(version=game.version, verdict=verdict, moves=[], guess=False, why=why)
    return HintJson(
        version=game.version,
        verdict=verdict,
        moves=list(line[: card_move + 1]),
        guess=verdict == "unknown",
        why=_why(play_all(table, line[:card_move]), line[card_move], line[card_move + 1 :]),
    )


def _why(table: Table, move: Move, following: tuple[Move, ...]) -> str:
    after, card = play(table, move), moving_cards(table, move)[0]
    if after.won:
        return _("It wins the game.")
    if len(after.reserve) < len(table.reserve):
        if move[0] != "r":
            return _("It empties a column, so the reserve gives up a card.")
        return _("It turns up the next reserve card.") if after.reserve else _("It clears the reserve.")
    emptied = after.columns.count(()) > table.columns.count(())
    if emptied and () not in table.columns and "w" + move[0] in following:
        return _("It opens a gap for a card from the waste.")
    if move[1] == "f":
        if is_safe(table, card):
            return _("No column can need this card any more.")
        if following and following[0][0] == move[0]:
            return _("It frees the card beneath.")
        return _("It brings another card home.")
    if emptied:
        return _("It joins two columns, and frees a place.")
    if not table.columns[int(move[1]) - 1]:
        return _("It makes good use of the gap.")
    return _why_pack(move, following, table.draw)


def _why_pack(move: Move, following: tuple[Move, ...], draw: int) -> str:
    """Explain a move from the waste to a column by what the winning line does next with that column."""
    column = move[1]
    use = next((later for later in following if column in later), "")
    if use == "r" + column:
        return _("It makes a place for a reserve card.")
    if use[1:] == column and use[0] != "w":
        return _("It makes a place for another column.")
    if following[:1] and following[0][0] == "w":
        return _("It frees the card beneath.")
    if use == "w" + column:
        return _("It builds a column that you will need.")
    if draw == 1:
        return _("It gives that column a new card to build on.")
    return _("It changes which cards the stock brings up.")
