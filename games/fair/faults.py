"""Why one option is worse than another, worked out from what shows. `games/features/coach/sentences.py` has the words.

Each check returns a fact that is true of the worse option and not of the better one. The most telling come first.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from games.fair.dead_ends import distance_to_progress, is_dead_end
from games.fair.drawbacks import Drawback, cards_before, drawback_of
from games.fair.options import Option, options_of, turns_up_a_card
from games.fair.purposes import Aim, Purpose, purpose_of
from games.fair.view import as_seen, face_down
from games.rules.cards import ALL_CARDS, Card, height, is_red, packs_on
from games.rules.moves import TURN
from games.rules.outlook import is_dead, is_shuffle
from games.rules.stock import never_turned, within_reach
from games.rules.table import Table

FEWEST_EXTRA_MOVES = 2  # a way that is one move longer explains nothing
_PLAIN_AIMS = (Aim.GOES_HOME, Aim.BUILDS, Aim.FILLS_GAP, Aim.REARRANGES)  # these only repeat what the move is


class Flaw(StrEnum):
    """Stored analyses hold these values."""

    BURIES = auto()
    LEAVES_NO_MOVE = auto()
    TURNS_PAST = auto()
    OUT_OF_REACH = auto()
    WRONG_CARD = auto()
    COVERS_BASE = auto()
    TAKES_PLACE = auto()
    HOME_TOO_SOON = auto()
    BLOCKS_RESERVE = auto()
    DELAYS_RESERVE = auto()
    PACKS_TOO_SOON = auto()
    MISSES_REGROUPING = auto()
    USES_LAST_GAP = auto()
    ENDS_GAPS = auto()
    BEFORE_RESERVE = auto()
    COVERS_LAST_PLACE = auto()
    LOSES_HOLDER = auto()
    COVERS_NEARER_CARD = auto()
    OTHER = auto()
    LEAVES_BEHIND = auto()
    BEFORE_TURNING = auto()
    # `causes.py` finds the rest, from winning lines.
    HOLDER_NEEDED = auto()
    PLACE_NEEDED = auto()
    GAP_NEEDED = auto()
    NEEDED_HOME = auto()
    NEEDED_FROM_STOCK = auto()
    WRONG_TWIN = auto()


class Fault(NamedTuple):
    flaw: Flaw
    card: Card = ""
    other: Card = ""
    instead: Purpose | None = None  # what the better option achieves, if that is part of the reason
    drawback: Drawback | None = None  # only with a flaw that states no fact itself


class Pair(NamedTuple):
    table: Table
    worse: Option
    better: Option
    card: Card  # that the worse option moves
    after: Table  # the worse option
    after_better: Table

    @property
    def keeps_reserve(self) -> bool:
        """If not, the worse option turns up an unknown card, and nothing can be said of the moves that follow."""
        return len(self.after.reserve) == len(self.table.reserve) or not self.after.reserve


Check = Callable[[Pair], Fault | None]


def fault_of(table: Table, worse: Option, better: Option) -> Fault:
    table = as_seen(table)
    if worse.move == TURN:
        return Fault(Flaw.LEAVES_BEHIND, better.card(table))
    if better.move == TURN:
        return Fault(Flaw.BEFORE_TURNING, worse.card(table), drawback=drawback_of(table, worse, better))
    for fault in _faults(table, worse, better, () if is_shuffle(table, better.move) else _checks_for(table)):
        return fault
    purpose = purpose_of(table, better)
    tells_apart = purpose != purpose_of(table, worse) and purpose.aim not in _PLAIN_AIMS
    instead, drawback = purpose if tells_apart else None, drawback_of(table, worse, better)
    return Fault(Flaw.OTHER, worse.card(table), better.card(table), instead, drawback)


def immediate_faults(table: Table, worse: Option, better: Option) -> Iterator[Fault]:
    """Every fault that applies, except those that take a search to find."""
    return _faults(as_seen(table), worse, better, [check for check in _CHECKS if check not in _SEARCHES])


def dead_end_of(table: Table, worse: Option, better: Option) -> Fault | None:
    """What can never be done after the worse option."""
    checks = [check for check in _checks_for(table) if check in _DEAD_ENDS]
    return next(_faults(as_seen(table), worse, better, checks), None)


def _checks_for(table: Table) -> list[Check]:
    """Leave out each check whose sentence might not be true under the table's rules."""
    rules, untrue = table.rules, set[Check]()
    if rules.runs:
        untrue |= {_buries, _covers_base, _home_too_soon, _covers_last_place, _covers_nearer_card, *_SEARCHES}
    if never_turned(table):
        untrue |= {_covers_last_place, _regroups_badly, *_SEARCHES}
    if rules.from_foundation:
        untrue.add(_loses_holder)
    if rules.open_reserve:
        untrue.add(_before_reserve)
    return [check for check in _CHECKS if check not in untrue]


def _faults(table: Table, worse: Option, better: Option, checks: Iterable[Check]) -> Iterator[Fault]:
    pair = Pair(table, worse, better, worse.card(table), worse.after(table), better.after(table))
    return (fault for check in checks if (fault := check(pair)))


def fault_of_turns(table: Table, turned: Table, better: Option) -> Fault:
    """Turning the stock put `card` out of reach. Of several such cards, it is the one that has a move soonest."""
    table, lost = as_seen(table), within_reach(table) - within_reach(turned)
    after = better.after(table)
    level = [table] if turns_up_a_card(table, after) else [table, after]
    wanted = [better.card(table), *(card for each in level for card in _playable_from_stock(each))]
    return Fault(Flaw.TURNS_PAST, next(card for card in (*wanted, *table.talon) if card in lost))


def _buries(pair: Pair) -> Fault | None:
    """`card` comes to lie on `other`, which must go home first."""
    base = pair.table.base
    if pair.worse.goes_home or any(is_dead(column, base) for column in pair.after_better.columns):
        return None
    column = pair.after.columns[int(pair.worse.move[1]) - 1]
    for depth, lower in enumerate(column):
        for upper in column[depth + 1 :]:
            if is_dead((lower, upper), base):
                return Fault(Flaw.BURIES, upper, lower)
    return None


def _leaves_no_move(pair: Pair) -> Fault | None:
    stuck = pair.keeps_reserve and not options_of(pair.after) and not pair.after.won
    return Fault(Flaw.LEAVES_NO_MOVE) if stuck else None


def _out_of_reach(pair: Pair) -> Fault | None:
    """Taking `card` regroups the stock, so that `other`, which the better option plays, no longer comes up."""
    wanted = pair.better.card(pair.table)
    has_place = pair.better.goes_home or pair.better.onto(pair.table)  # a gap takes any card
    if has_place and wanted in pair.after.talon and wanted not in within_reach(pair.after):
        return Fault(Flaw.OUT_OF_REACH, pair.card, wanted)
    return None


def _wrong_card(pair: Pair) -> Fault | None:
    """`other` fits the same place as `card`: the same card, or the only gap."""
    same_place = pair.worse.move[1] == pair.better.move[1] != "f"
    if same_place and (pair.worse.onto(pair.table) or pair.table.columns.count(()) == 1):
        return Fault(Flaw.WRONG_CARD, pair.card, pair.better.card(pair.table))
    return None


def _covers_base(pair: Pair) -> Fault | None:
    """`card` goes on the base card `other`."""
    onto = pair.worse.onto(pair.table)
    return Fault(Flaw.COVERS_BASE, pair.card, onto) if onto and onto[0] == pair.table.base else None


def _takes_place(pair: Pair) -> Fault | None:
    """The better option packs `other` on `card`, which the worse one sends home."""
    if pair.worse.goes_home and pair.better.onto(pair.table) == pair.card:
        return Fault(Flaw.TAKES_PLACE, pair.card, pair.better.card(pair.table))
    return None


def _home_too_soon(pair: Pair) -> Fault | None:
    """As `_loses_holder`, when the twin of `card` is home already."""
    twin, fault = _twin(pair.card), _loses_holder(pair)
    return (
        fault._replace(flaw=Flaw.HOME_TOO_SOON) if fault and twin in pair.table.foundation(twin[1]) else None
    )


def _twin(card: Card) -> Card:
    return next(
        each for each in ALL_CARDS if each != card and (each[0], is_red(each)) == (card[0], is_red(card))
    )


def _blocks_reserve(pair: Pair) -> Fault | None:
    fault = _slows_reserve(pair)
    return fault if fault and fault.flaw == Flaw.BLOCKS_RESERVE else None


def _slows_reserve(pair: Pair) -> Fault | None:
    """After the worse option, the reserve's top card, `card`, can never leave, or only much later."""
    table = pair.table
    if len(pair.after.reserve) < len(table.reserve) or not table.reserve:
        return None
    direct = len(pair.after_better.reserve) < len(table.reserve)
    fewest, found = (0, True) if direct else distance_to_progress(pair.after_better)
    if not found:
        return None
    needed, _ = distance_to_progress(pair.after)
    if needed is None:
        return Fault(Flaw.BLOCKS_RESERVE, table.reserve[-1])
    if fewest is not None and needed >= fewest + FEWEST_EXTRA_MOVES:
        return Fault(Flaw.DELAYS_RESERVE, table.reserve[-1])
    return None


def _ends_gaps(pair: Pair) -> Fault | None:
    """With no reserve left, no column can be emptied after the worse option."""
    table = pair.table
    ends = not table.reserve and is_dead_end(table, pair.after) and not is_dead_end(table, pair.after_better)
    return Fault(Flaw.ENDS_GAPS) if ends else None


def _packs_too_soon(pair: Pair) -> Fault | None:
    """`card` covers `other`, which could go home. They are the same if the better option sends `card` home."""
    onto = pair.worse.onto(pair.table)
    if pair.better.goes_home and pair.better.card(pair.table) == pair.card:
        return Fault(Flaw.PACKS_TOO_SOON, pair.card, pair.card)
    return (
        Fault(Flaw.PACKS_TOO_SOON, pair.card, onto) if onto and not cards_before(pair.table, onto) else None
    )


def _regroups_badly(pair: Pair) -> Fault | None:
    """The stock card `other` has a move after the better option, and does not come up after the worse one."""
    lost = set(pair.after.talon) - within_reach(pair.after)
    if pair.worse.move[0] != "w":
        return None  # the stock is as it was, so the better option can still regroup it
    for wanted in _playable_from_stock(pair.after_better):
        if wanted in lost and wanted in within_reach(pair.table):
            return Fault(Flaw.OUT_OF_REACH, pair.card, wanted)
        if wanted in lost:
            return Fault(Flaw.MISSES_REGROUPING, pair.better.card(pair.table), wanted)
    return None


def _playable_from_stock(table: Table) -> list[Card]:
    return [
        option.card(table)
        for option in options_of(table)
        if option.move[0] == "w" and (option.goes_home or option.onto(table))
    ]


def _uses_last_gap(pair: Pair) -> Fault | None:
    used = () in pair.table.columns and () not in pair.after.columns and () in pair.after_better.columns
    return Fault(Flaw.USES_LAST_GAP, pair.card) if used else None


def _before_reserve(pair: Pair) -> Fault | None:
    """`card` is played while the better option would first show the next reserve card."""
    size = len(pair.table.reserve)
    if len(pair.after.reserve) == size > len(pair.after_better.reserve) > 0:
        return Fault(Flaw.BEFORE_RESERVE, pair.card)
    return None


def _covers_last_place(pair: Pair) -> Fault | None:
    """`card` takes the only open place of its twin, `other`, which is in the reserve."""
    onto, twin = pair.worse.onto(pair.table), _twin(pair.card)
    if not onto or twin not in pair.table.reserve or height(twin, pair.table.base) == 0:
        return None
    other_places = any(packs_on(twin, column[-1]) for column in pair.after.columns if column)
    return None if other_places else Fault(Flaw.COVERS_LAST_PLACE, pair.card, twin)


def _loses_holder(pair: Pair) -> Fault | None:
    """`card` goes home, and `other`, which is in the reserve or starts a column, could have gone on it."""
    table = pair.table
    if not pair.worse.goes_home or pair.card[0] == table.base:
        return None
    for card in (*table.reserve[-1:], *(column[0] for column in table.columns if column), *face_down(table)):
        if packs_on(card, pair.card) and card != table.next_home(card[1]):
            return Fault(Flaw.LOSES_HOLDER, pair.card, card)
    return None


def _covers_nearer_card(pair: Pair) -> Fault | None:
    """`card` covers `other`, which its foundation needs sooner."""
    onto = pair.worse.onto(pair.table)
    if onto and cards_before(pair.table, onto) < cards_before(pair.table, pair.card):
        return Fault(Flaw.COVERS_NEARER_CARD, pair.card, onto)
    return None


_DEAD_ENDS = (_leaves_no_move, _blocks_reserve, _ends_gaps)
_SEARCHES = (_blocks_reserve, _ends_gaps, _slows_reserve)
_CHECKS: tuple[Check, ...] = (
    _buries,
    _leaves_no_move,
    _uses_last_gap,
    _out_of_reach,
    _wrong_card,
    _covers_base,
    _takes_place,
    _home_too_soon,
    _blocks_reserve,
    _ends_gaps,
    _packs_too_soon,
    _covers_last_place,
    _regroups_badly,
    _loses_holder,
    _covers_nearer_card,
    _slows_reserve,
    _before_reserve,
)
