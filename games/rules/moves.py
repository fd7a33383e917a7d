"""Which moves are legal, and what they do. A move is a short text: `s`, `wf`, `r2`, `13`, `13:2`, `H1`."""

from collections.abc import Iterable, Iterator

from games.rules.cards import SUITS, Card, Pile, is_red
from games.rules.errors import IllegalMove, NotAMove, gettext_noop
from games.rules.stock import turn
from games.rules.table import Table

Move = str

TURN = "s"
COLUMNS = "1234"
LONGEST_RUN = 50
# These two have the moves that every rule set shares.
CARD_MOVES = tuple(source + target for source in "1234rw" for target in "1234f" if source != target)
MOVES = tuple(sorted((*CARD_MOVES, TURN)))
FOUNDATION_MOVES = tuple(suit + target for suit in SUITS for target in COLUMNS)
COLUMN_MOVES = tuple(source + target for source in COLUMNS for target in COLUMNS if source != target)
RUN_MOVES = tuple(f"{move}:{cards}" for cards in range(1, LONGEST_RUN + 1) for move in COLUMN_MOVES)
NOTATION = frozenset((*MOVES, *FOUNDATION_MOVES, *RUN_MOVES))

BUILDS_DOWN = gettext_noop("A column builds down one rank at a time, and a King goes on an Ace.")
_EMPTY = {
    "w": gettext_noop("The waste is empty. Turn the stock first."),
    "r": gettext_noop("The reserve is empty."),
    **dict.fromkeys(COLUMNS, gettext_noop("That column is empty.")),
    **dict.fromkeys(SUITS, gettext_noop("That foundation is empty.")),
}


def is_run(move: Move) -> bool:
    """Whether it moves part of a column."""
    return len(move) > 2


def moving_cards(table: Table, move: Move) -> Pile:
    """The cards that a card move would pick up."""
    source, target = move[0], move[1]
    if source == "w":
        return table.waste[-1:]
    if source == "r":
        return table.reserve[-1:]
    if source in SUITS:
        return table.foundation(source)[-1:]
    column = table.columns[int(source) - 1]
    return column[-1:] if target == "f" else column[-int(move[3:]) :] if is_run(move) else column


def why_illegal(table: Table, move: Move) -> str | None:
    """Return the reason why the move is illegal, or None if it is legal."""
    if move == TURN:
        return _why_not_turn(table)
    cards = moving_cards(table, move)
    if not cards:
        return _EMPTY[move[0]]
    if move[1] == "f":
        return _why_not_to_foundation(table, cards[0])
    return _why_not_lifted(table, move, cards) or _why_not_to_column(table, move, cards)


def _why_not_turn(table: Table) -> str | None:
    if not table.talon:
        return gettext_noop("The stock and the waste are both empty.")
    if table.redeals == 0 and table.turned == len(table.talon):
        return gettext_noop("That was the last pass through the stock.")
    return None


def _why_not_to_foundation(table: Table, card: Card) -> str | None:
    if card == table.next_home(card[1]):
        return None
    if table.foundations[SUITS.index(card[1])] == 0:
        return gettext_noop("A foundation starts with the base rank.")
    return gettext_noop("A foundation builds up in suit, one rank at a time.")


def _why_not_lifted(table: Table, move: Move, cards: Pile) -> str | None:
    if is_run(move):
        if not table.rules.runs:
            return gettext_noop("Under these rules, a column moves whole or not at all.")
        if len(cards) == len(table.columns[int(move[0]) - 1]):
            return gettext_noop("A run is shorter than its column. Move a whole column without a count.")
    elif move[0] in SUITS:
        if not table.rules.from_foundation:
            return gettext_noop("Under these rules, a card that is home stays there.")
        if cards[0][0] == table.base:
            return gettext_noop("A base card stays on its foundation.")
    return None


def _why_not_to_column(table: Table, move: Move, cards: Pile) -> str | None:
    rules, column = table.rules, table.columns[int(move[1]) - 1]
    if not column:
        if not rules.runs:
            return None if move[0] == "w" else gettext_noop("Only the waste's top card may fill a gap.")
        return gettext_noop("A whole column cannot move to a gap.") if move in COLUMN_MOVES else None
    if rules.packs_on(cards[0], column[-1]):
        return None
    if len(cards) > 1 and not rules.runs:
        return gettext_noop("A column moves whole, so its first card must fit the target.")
    if is_red(cards[0]) == is_red(column[-1]) and not rules.any_colour:
        return gettext_noop("Colours alternate in a column: red on black, black on red.")
    return BUILDS_DOWN


def legal_moves(table: Table) -> list[Move]:
    """In sorted order."""
    moves = [*MOVES, *_fitting_runs(table)] if table.rules.runs else [*MOVES]
    if table.rules.from_foundation:
        moves += FOUNDATION_MOVES
    return sorted(move for move in moves if why_illegal(table, move) is None)


def column_moves(table: Table) -> list[Move]:
    """The legal moves from one column to another, in sorted order."""
    return sorted(move for move in (*COLUMN_MOVES, *_fitting_runs(table)) if why_illegal(table, move) is None)


def _fitting_runs(table: Table) -> Iterator[Move]:
    for move in COLUMN_MOVES:
        source, target = table.columns[int(move[0]) - 1], table.columns[int(move[1]) - 1]
        for cards in range(1, len(source)):
            if not target or source[-cards - 1][0] == target[-1][0]:
                yield f"{move}:{cards}"


def play(table: Table, move: Move) -> Table:
    """The table after the move and its refill."""
    check_notation(move)
    if reason := why_illegal(table, move):
        raise IllegalMove(reason)
    return turn(table) if move == TURN else move_cards(table, move)


def check_notation(move: Move) -> None:
    if move not in NOTATION:
        raise NotAMove(gettext_noop("That is not a move. Moves look like s, wf, r2 or 13."))


def move_cards(table: Table, move: Move) -> Table:
    """The table after a card move that is known to be legal."""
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
    elif source in SUITS:
        foundations[SUITS.index(source)] -= 1
    else:
        left = columns[int(source) - 1][: -len(cards)]
        if not left and table.rules.refills:
            left, reserve = reserve[-1:], reserve[:-1]
        columns[int(source) - 1] = left
    piles = tuple(foundations), tuple(columns), reserve, talon
    return Table(table.base, table.draw, *piles, turned, table.rules, table.redeals)


def play_all(table: Table, moves: Iterable[Move]) -> Table:
    for move in moves:
        table = play(table, move)
    return table
