"""Which moves are legal, and what they do. A move is a short text: `s`, `wf`, `r2`, `13`."""

from collections.abc import Iterable

from games.rules.cards import SUITS, Card, Pile, is_red, packs_on
from games.rules.errors import IllegalMove, NotAMove, gettext_noop
from games.rules.stock import turn
from games.rules.table import Table

Move = str

TURN = "s"
COLUMNS = "1234"
CARD_MOVES = tuple(source + target for source in "1234rw" for target in "1234f" if source != target)
MOVES = tuple(sorted((*CARD_MOVES, TURN)))

_EMPTY = {
    "w": gettext_noop("The waste is empty. Turn the stock first."),
    "r": gettext_noop("The reserve is empty."),
    **dict.fromkeys(COLUMNS, gettext_noop("That column is empty.")),
}


def moving_cards(table: Table, move: Move) -> Pile:
    """The cards that a card move would pick up."""
    source, target = move[0], move[1]
    if source == "w":
        return table.waste[-1:]
    if source == "r":
        return table.reserve[-1:]
    column = table.columns[int(source) - 1]
    return column[-1:] if target == "f" else column


def why_illegal(table: Table, move: Move) -> str | None:
    """Return the reason why the move is illegal, or None if it is legal."""
    if move == TURN:
        return None if table.talon else gettext_noop("The stock and the waste are both empty.")
    cards = moving_cards(table, move)
    if not cards:
        return _EMPTY[move[0]]
    if move[1] == "f":
        return _why_not_to_foundation(table, cards[0])
    return _why_not_to_column(cards, table.columns[int(move[1]) - 1], from_waste=move[0] == "w")


refusal = why_illegal  # an older name, kept because it is public


def _why_not_to_foundation(table: Table, card: Card) -> str | None:
    if card == table.next_home(card[1]):
        return None
    if table.foundations[SUITS.index(card[1])] == 0:
        return gettext_noop("A foundation starts with the base rank.")
    return gettext_noop("A foundation builds up in suit, one rank at a time.")


def _why_not_to_column(cards: Pile, column: Pile, from_waste: bool) -> str | None:
    if not column:
        return None if from_waste else gettext_noop("Only the waste's top card may fill a gap.")
    if packs_on(cards[0], column[-1]):
        return None
    if len(cards) > 1:
        return gettext_noop("A column moves whole, so its first card must fit the target.")
    if is_red(cards[0]) == is_red(column[-1]):
        return gettext_noop("Colours alternate in a column: red on black, black on red.")
    return gettext_noop("A column builds down one rank at a time, and a King goes on an Ace.")


def legal_moves(table: Table) -> list[Move]:
    return [move for move in MOVES if why_illegal(table, move) is None]


def play(table: Table, move: Move) -> Table:
    """The table after the move and its refill."""
    if move not in MOVES:
        raise NotAMove(gettext_noop("That is not a move. Moves look like s, wf, r2 or 13."))
    if reason := why_illegal(table, move):
        raise IllegalMove(reason)
    if move == TURN:
        return turn(table)

    source, target = move[0], move[1]
    cards = moving_cards(table, move)
    foundations, columns = list(table.foundations), list(table.columns)
    reserve, talon, turned = table.reserve, table.talon, table.turned
    if target == "f":
        foundations[SUITS.index(cards[0][1])] += 1
    else:
        columns[int(target) - 1] += cards
    if source == "w":
        talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
    elif source == "r":
        reserve = reserve[:-1]
    else:
        left = columns[int(source) - 1][: -len(cards)]
        if not left:
            left, reserve = reserve[-1:], reserve[:-1]
        columns[int(source) - 1] = left
    return Table(table.base, table.draw, tuple(foundations), tuple(columns), reserve, talon, turned)


def play_all(table: Table, moves: Iterable[Move]) -> Table:
    for move in moves:
        table = play(table, move)
    return table
