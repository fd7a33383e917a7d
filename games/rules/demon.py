"""Racing Demon: every seat has its own pack and table, and the foundations are shared."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self, TypeVar

from games.rules import moves
from games.rules.cards import RANKS, SUITS, Card, Pile, pile_of
from games.rules.deal import deck_for
from games.rules.errors import IllegalMove, gettext_noop
from games.rules.moves import TURN, Move
from games.rules.rule_sets import CLASSIC
from games.rules.stock import turn
from games.rules.table import Table

SEAT_COUNTS = range(2, 7)
ROUND_COUNTS = range(1, 10)
RESERVE_SIZES = range(5, 21)
QUIET_SECONDS = 60  # a round ends when nobody's points have risen for this long
RESERVE_PENALTY = 2

ACE = RANKS[0]
HOME_MOVES = tuple(move for move in moves.CARD_MOVES if move[1] == "f")
_ONTO_COLUMNS = tuple(source + target for source in "rw" for target in moves.COLUMNS)
_RULES = CLASSIC._replace(runs=True)

Item = TypeVar("Item")


class Round(NamedTuple):
    """A table's `foundations` count its own cards on the shared piles, so `home` is the seat's."""

    foundations: Pile  # the top card of each shared pile, oldest pile first
    owners: tuple[int, ...]  # the seat that played each of those cards
    tables: tuple[Table, ...]
    taken: tuple[bool, ...]  # for each seat, whether a card has left the waste since it was last turned over

    @property
    def out(self) -> int | None:
        """The seat whose reserve is empty, which ends the round."""
        return next((seat for seat, table in enumerate(self.tables) if not table.reserve), None)

    def text(self) -> str:
        """The shared piles, their owners, `taken` and then each table, split by spaces."""
        digits = ("".join(str(int(each)) for each in row) for row in (self.owners, self.taken))
        tables = (table._replace(rules=CLASSIC).text() for table in self.tables)
        return " ".join(("".join(self.foundations), *digits, *tables))

    @classmethod
    def from_text(cls, text: str) -> Self:
        foundations, owners, taken, *tables = text.split(" ")
        return cls(
            foundations=pile_of(foundations),
            owners=tuple(map(int, owners)),
            tables=tuple(map(_table_from, tables)),
            taken=tuple(digit == "1" for digit in taken),
        )


@lru_cache(maxsize=2048)  # a move leaves every other seat's table as it was
def _table_from(text: str) -> Table:
    return Table.from_text(text)._replace(rules=_RULES)


def pack_for(seed: str, number: int, seat: int) -> Pile:
    """Rounds are numbered from 1, and seats from 0."""
    return deck_for(f"{seed}:{number}:{seat}")


def deal(seed: str, number: int, draw: int, reserve_sizes: Sequence[int]) -> Round:
    tables = (_lay_out(pack_for(seed, number, seat), draw, size) for seat, size in enumerate(reserve_sizes))
    return Round((), (), tuple(tables), (False,) * len(reserve_sizes))


def _lay_out(pack: Pile, draw: int, size: int) -> Table:
    columns = tuple((card,) for card in pack[size : size + 4])
    return Table(ACE, draw, (0,) * len(SUITS), columns, pack[:size], pack[size + 4 :], 0, _RULES)


def points(table: Table) -> int:
    return table.home - RESERVE_PENALTY * len(table.reserve)


def pile_for(foundations: Pile, card: Card) -> int | None:
    """The oldest pile that takes the card. An Ace gets a new one, after the others."""
    if card[0] == ACE:
        return len(foundations)
    below = RANKS[RANKS.index(card[0]) - 1] + card[1]
    return foundations.index(below) if below in foundations else None


def place_was_taken(state: Round, seat: int, move: Move) -> bool:
    """Whether this is a move home that fails because the same card from another pack got there first."""
    cards = moves.moving_cards(state.tables[seat], move) if move in HOME_MOVES else ()
    if not cards or pile_for(state.foundations, cards[0]) is not None:
        return False
    rank, suit = cards[0][0], cards[0][1]
    # The seat still holds its own copy, so any pile this high holds a rival's.
    return any(top[1] == suit and RANKS.index(top[0]) >= RANKS.index(rank) for top in state.foundations)


def cards_involved(table: Table, move: Move) -> Pile:
    """The seat's cards that decide whether a move is legal: those it takes, and the one it puts them on."""
    if move == TURN or move[0] in SUITS:
        return ()
    under = () if move[1] == "f" else table.columns[int(move[1]) - 1][-1:]
    return moves.moving_cards(table, move) + under


def why_illegal(state: Round, seat: int, move: Move) -> str | None:
    """Return the reason why the move is illegal, or None if it is legal."""
    if state.out is not None:
        return gettext_noop("The round is over.")
    table = state.tables[seat]
    if move[0] in SUITS:
        return gettext_noop("Under these rules, a card that is home stays there.")
    cards = () if move == TURN else moves.moving_cards(table, move)
    if cards and move[1] == "f":
        if pile_for(state.foundations, cards[0]) is None:
            return gettext_noop("A foundation starts with an Ace, and builds up in suit.")
        return None
    reason = moves.why_illegal(table, move)
    if cards and (_wraps(table, move) or reason == moves.BUILDS_DOWN):
        return gettext_noop("A column builds down by one, and nothing goes on an Ace.")
    return reason


def _wraps(table: Table, move: Move) -> bool:
    return any(card[0] == ACE for card in table.columns[int(move[1]) - 1][-1:])


def own_moves(table: Table) -> list[Move]:
    """The legal moves that do not depend on the shared piles, so no rival's move changes them."""
    fitting = (move for move in _ONTO_COLUMNS if moves.why_illegal(table, move) is None)
    onto_columns = [move for move in (*_column_moves(table.columns), *fitting) if not _wraps(table, move)]
    return [*onto_columns, TURN] if table.talon else onto_columns


@lru_cache(maxsize=2048)  # most moves leave the columns as they were
def _column_moves(columns: tuple[Pile, ...]) -> tuple[Move, ...]:
    return tuple(moves.column_moves(Table(ACE, 1, (0,) * len(SUITS), columns, (), (), 0, _RULES)))


def home_moves(foundations: Pile, table: Table) -> list[Move]:
    tops = ((move, moves.moving_cards(table, move)) for move in HOME_MOVES)
    return [move for move, cards in tops if cards and pile_for(foundations, cards[0]) is not None]


def legal_moves(state: Round, seat: int) -> list[Move]:
    """In sorted order."""
    if state.out is not None:
        return []
    table = state.tables[seat]
    return sorted((*own_moves(table), *home_moves(state.foundations, table)))


def play(state: Round, seat: int, move: Move) -> Round:
    """The round after the move and its refill."""
    moves.check_notation(move)
    if reason := why_illegal(state, seat, move):
        raise IllegalMove(reason)
    foundations, owners, tables, taken = state
    table, has_taken = tables[seat], taken[seat] or move[0] == "w"
    if move != TURN:
        if move[1] == "f":
            [card] = moves.moving_cards(table, move)
            pile = pile_for(foundations, card) or 0
            foundations, owners = _put(foundations, pile, card), _put(owners, pile, seat)
        table = moves.move_cards(table, move)
    elif table.turned < len(table.talon):
        table = turn(table)
    else:
        # After a pass that gave nothing, the first card goes to the bottom, so that other cards come up.
        talon = table.talon if has_taken else table.talon[1:] + table.talon[:1]
        table, has_taken = table._replace(talon=talon, turned=0), False
    return Round(foundations, owners, _put(tables, seat, table), _put(taken, seat, has_taken))


def scored(before: Round, after: Round) -> bool:
    """Whether somebody's points rose, which starts the quiet minute afresh."""
    return any(
        points(new) > points(old)
        for old, new in zip(before.tables, after.tables, strict=True)
        if new is not old
    )


def changed_piles(before: Round, after: Round) -> list[int]:
    return [
        pile for pile, top in enumerate(after.foundations) if before.foundations[pile : pile + 1] != (top,)
    ]


def _put(row: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*row[:index], item, *row[index + 1 :])
