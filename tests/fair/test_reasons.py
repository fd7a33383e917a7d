"""Every reason is true of its table. Each claim is checked on the rules engine, by other code than made it."""

from collections import Counter
from functools import cache
from itertools import chain, islice, pairwise, product
from random import Random

import pytest

from games.fair.drawbacks import Loss, drawback_of
from games.fair.faults import Fault, Flaw, fault_of
from games.fair.options import Option, options_of
from games.fair.purposes import Aim, purpose_of
from games.fair.view import as_seen
from games.features.coach.sentences import card_name, reason_text
from games.rules.cards import ALL_CARDS, height, packs_on
from games.rules.deal import deal
from games.rules.outlook import is_dead, is_stuck
from games.rules.rule_sets import RULE_SETS
from games.rules.stock import never_turned, turnings
from games.rules.table import Table
from tests.fair.tables import offered, played_tables, reshuffled
from tests.solver.tables import laid_out

TABLES = 3000


@cache
def pairs():
    """Two options from each table. The random tables supply the wrapped columns that real games seldom build."""
    random = Random(1)
    tables = chain(
        islice(played_tables("reasons"), TABLES), (laid_out(random, 30) for _ in range(TABLES // 3))
    )
    return [(table, *random.sample(options, 2)) for table in tables if len(options := options_of(table)) > 1]


def comes_up(table, card):
    return any(turned.waste[-1:] == (card,) for turned in turnings(table))


def is_home(table, card):
    return card in table.foundation(card[1])


def lies_on(table, card, other):
    return any((other, card) in pairwise(column) for column in table.columns)


def moves_of(table, card):
    """Whether the card can go home, and whether it can go on another card."""
    tables = [after for _, moved, after in offered(table) if moved == card]
    packed = any(card in column[1:] and not lies_on(table, card, column[column.index(card) - 1])
                 for after in tables for column in after.columns)  # fmt: skip
    return any(is_home(after, card) for after in tables), packed


def moves_to_shorten_reserve(table, size, most):
    level = {table}
    for moves in range(most + 1):
        if any(len(each.reserve) < size for each in level):
            return moves
        level = {after for each in level for _, _, after in offered(each)} if moves < most else ()
    return None


def can_have_a_gap(table):
    level = {table}
    while level and all(all(each.columns) for each in level):
        level = {after for each in level for _, _, after in offered(each)}
    return bool(level)


def is_true(fault, table, worse, better):
    card, other, size = fault.card, fault.other, len(table.reserve)
    after, instead = worse.after(table), better.after(table)

    def still_to_go(each):
        return height(each, table.base) - len(table.foundation(each[1]))

    def waits_for_a_place():
        heads_column = any(column[:1] == (other,) for column in table.columns)
        return is_home(after, card) and packs_on(other, card) and (other in table.reserve or heads_column)

    match fault.flaw:
        case Flaw.BURIES:
            [column] = [column for column in after.columns if card in column]
            beneath = other in column[: column.index(card)] and other[1] == card[1]
            return beneath and still_to_go(other) < still_to_go(card) and is_dead(column, table.base)
        case Flaw.LEAVES_NO_MOVE:
            return is_stuck(reshuffled(after, Random(0)))
        case Flaw.OUT_OF_REACH:
            taken = card in table.talon and card not in after.talon
            return taken and comes_up(table, other) and other in after.talon and not comes_up(after, other)
        case Flaw.WRONG_CARD:
            on_one_card = any(lies_on(after, card, x) and lies_on(instead, other, x) for x in ALL_CARDS)
            in_one_gap = (card,) in after.columns and (other,) in instead.columns and all(after.columns)
            return card != other and (on_one_card or in_one_gap)
        case Flaw.COVERS_BASE:
            return lies_on(after, card, other) and other[0] == table.base and height(card, table.base) == 12
        case Flaw.TAKES_PLACE:
            return is_home(after, card) and lies_on(instead, other, card)
        case Flaw.HOME_TOO_SOON:
            return waits_for_a_place() and all(is_home(after, x) for x in ALL_CARDS if packs_on(other, x))
        case Flaw.LOSES_HOLDER:
            return waits_for_a_place()
        case Flaw.BLOCKS_RESERVE:
            return card == after.reserve[-1] and moves_to_shorten_reserve(after, size, 99) is None
        case Flaw.DELAYS_RESERVE:
            fewest = moves_to_shorten_reserve(instead, size, 99)
            return card == after.reserve[-1] and moves_to_shorten_reserve(after, size, fewest) is None
        case Flaw.PACKS_TOO_SOON:
            covered = not is_home(after, card) if card == other else lies_on(after, card, other)
            return covered and moves_of(table, other)[0]
        case Flaw.MISSES_REGROUPING:
            reached = any(moves_of(instead, other)) and not comes_up(table, other)
            return (
                card == better.card(table) and reached and other in after.talon and not comes_up(after, other)
            )
        case Flaw.USES_LAST_GAP:
            return (card,) in after.columns and all(after.columns) and not all(instead.columns)
        case Flaw.ENDS_GAPS:
            return not table.reserve and not can_have_a_gap(after)
        case Flaw.BEFORE_RESERVE:
            return len(after.reserve) == size and 0 < len(instead.reserve) < size
        case Flaw.COVERS_LAST_PLACE:
            fits = any(lies_on(after, card, x) and packs_on(other, x) for x in ALL_CARDS)
            return fits and other in table.reserve and other != card
        case Flaw.COVERS_NEARER_CARD:
            return lies_on(after, card, other) and still_to_go(other) < still_to_go(card)
        case Flaw.OTHER:
            named = (card, other) == (worse.card(table), better.card(table))
            achieved = not fault.instead or is_achieved(fault.instead, table, better)
            return (
                named and achieved and (not fault.drawback or is_lost(fault.drawback, table, worse, better))
            )


def is_lost(drawback, table, worse, better):
    card, other, after, instead = worse.card(table), drawback.other, worse.after(table), better.after(table)
    match drawback.loss:
        case Loss.HOME:
            return is_home(table, card) and not is_home(after, card)
        case Loss.REACH:
            return other in after.talon and comes_up(instead, other) and not comes_up(after, other)
        case Loss.HOLDER:
            return is_home(after, card) and table.rules.packs_on(other, card) and not is_home(after, other)
        case Loss.PLACE:
            fits = any(lies_on(after, card, x) and table.rules.packs_on(other, x) for x in ALL_CARDS)
            return fits and other != card and not is_home(after, other)
        case Loss.COVERED:
            return lies_on(after, card, other)
        case Loss.GAP:
            return any(column[:1] == (card,) for column in after.columns) and () in instead.columns


def is_achieved(purpose, table, option):
    after, card, moved = option.after(table), purpose.card, option.card(table)
    shorter = len(after.reserve) < len(table.reserve)
    match purpose.aim:
        case Aim.WINS:
            return after.won
        case Aim.CLEARS_RESERVE:
            return shorter and not after.reserve
        case Aim.TURNS_UP_RESERVE:
            return shorter and after.reserve and moved == table.reserve[-1]
        case Aim.EMPTIES_COLUMN:
            return table.reserve[-1:] in after.columns
        case Aim.SAFE:
            return is_home(after, moved) and all(is_home(after, x) for x in ALL_CARDS if packs_on(x, moved))
        case Aim.MAKES_PLACE:
            return moves_of(after, card)[1] and not moves_of(table, card)[1]
        case Aim.LETS_GO_HOME:
            return moves_of(after, card)[0] and not moves_of(table, card)[0]
        case Aim.UNCOVERS:
            was_beneath = lies_on(table, moved, card) or after.waste[-1:] == (card,)
            return was_beneath and any(moves_of(after, card))
        case Aim.BRINGS_UP:
            return comes_up(after, card) and not comes_up(table, card)
        case Aim.OPENS_GAP:
            return after.columns.count(()) > table.columns.count(()) and after.talon
        case Aim.GOES_HOME:
            return is_home(after, moved)
        case Aim.FILLS_GAP:
            return (moved,) in after.columns
        case Aim.BUILDS:
            return any(moved in column[1:] for column in after.columns)


# `test_causes.py` checks these.
FROM_WINS = (
    Flaw.HOLDER_NEEDED,
    Flaw.PLACE_NEEDED,
    Flaw.GAP_NEEDED,
    Flaw.NEEDED_HOME,
    Flaw.NEEDED_FROM_STOCK,
    Flaw.WRONG_TWIN,
)
OF_OTHER_RULES = (
    Flaw.LEAVES_BEHIND,
    Flaw.BEFORE_TURNING,
    Aim.SHOWS_STOCK,
    Aim.FREES_RESERVE,
    Aim.EMPTIES_FOR_ANY,
    Aim.REARRANGES,
)


@pytest.mark.slow
def test_each_fault_is_true_and_does_not_depend_on_the_face_down_order():
    seen, random = Counter(), Random(2)
    assert len(pairs()) > 3000
    for table, worse, better in pairs():
        fault = fault_of(table, worse, better)
        assert is_true(fault, table, worse, better), (fault, table.text(), worse, better)
        assert fault_of(reshuffled(table, random), worse, better) == fault
        assert card_name(fault.other) in reason_text(fault)
        seen[fault.flaw] += 1
    assert set(Flaw) - set(seen) == {
        Flaw.TURNS_PAST,
        *FROM_WINS,
        *OF_OTHER_RULES[:2],
    }  # test_judging.py has the first


@pytest.mark.slow
def test_each_purpose_is_true_and_names_no_face_down_card():
    seen, random = Counter(), Random(3)
    for table, option, _ in pairs():
        purpose = purpose_of(table, option)
        assert is_achieved(purpose, table, option), (purpose, table.text(), option)
        assert purpose_of(reshuffled(table, random), option) == purpose
        assert purpose.card not in table.reserve[:-1]
        assert card_name(purpose.card) in reason_text(purpose)
        seen[purpose.aim] += 1
    assert set(Aim) - set(seen) == set(OF_OTHER_RULES[2:])


def test_the_reasons_that_only_other_rules_give_are_true():
    seen, random = set(), Random(4)
    for number, name in product(range(8), ("relaxed", "rainbow", "superior")):
        table = deal(f"c{number}", 1, RULE_SETS[name])
        for _ in range(60):
            if not (options := options_of(table)):
                break
            option, other = random.choice(options), random.choice(options)
            after, purpose = option.after(table), purpose_of(table, option)
            assert {
                Aim.SHOWS_STOCK: never_turned(after) < never_turned(table),
                Aim.FREES_RESERVE: table.reserve[-2:-1] == after.reserve[-1:] == (purpose.card,),
                Aim.EMPTIES_FOR_ANY: after.columns.count(()) > table.columns.count(()),
                Aim.REARRANGES: sorted(sum(after.columns, ())) == sorted(sum(table.columns, ())),
            }.get(purpose.aim, True), (table.text(), option)
            seen.add(purpose.aim)
            if (option.move == "s") != (other.move == "s"):
                fault, played = fault_of(table, option, other), other if option.move == "s" else option
                assert fault.card == played.card(table)
                seen.add(fault.flaw)
            table = after
    assert seen >= set(OF_OTHER_RULES)


def test_a_drawback_is_true_under_every_rule_set():
    seen, random = set(), Random(5)
    for number, rules in product(range(8), RULE_SETS.values()):
        table = deal(f"c{number}", rules.default_draw, rules)
        for _ in range(60):
            if not (options := options_of(table)):
                break
            worse, better = random.choice(options), random.choice(options)
            if worse.move != "s" and (drawback := drawback_of(table, worse, better)):
                assert is_lost(drawback, table, worse, better), (drawback, table.text(), worse, better)
                assert drawback_of(as_seen(table), worse, better) == drawback
                seen.add(drawback.loss)
            table = worse.after(table)
    assert seen == set(Loss)


def test_with_no_fault_the_reason_says_what_the_move_gives_up():
    table = Table.from_text("2/3/2,0,0,0/4C,9S,KD,KH/JC/8D/9C")
    fault = fault_of(table, Option(0, "1f"), Option(0, "w2"))
    assert fault.flaw == Flaw.OTHER
    assert reason_text(fault).startswith(
        "Keep the 4 of clubs in play: the 3 of diamonds may need to go on it. Play the 8 of diamonds instead."
    )


def test_a_buried_card_is_named():
    table = Table.from_text("7/3/0,0,1,0/8H7S,2C,4C,9C/KC/6H/3D")
    fault = fault_of(table, Option(0, "w1"), Option(1, "w3"))
    assert fault == Fault(Flaw.BURIES, "6H", "8H")
    assert reason_text(fault).startswith("This buries the 8 of hearts under the 6 of hearts.")
