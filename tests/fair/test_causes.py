"""The reason given for a real mistake is true of its table, and is borne out by a win that the rules engine replays."""

from collections import Counter
from functools import cache
from itertools import accumulate, pairwise, product
from random import Random

import pytest

from games.bots.game import CAREFUL, CASUAL, HASTY, games
from games.fair.advice import advise, second_opinion
from games.fair.causes import cause_of, shuffles_of, win_on
from games.fair.faults import Fault, Flaw, fault_of
from games.fair.findings import Grade, is_noticeable
from games.fair.judging import analyse
from games.fair.options import Option
from games.fair.reordering import only_reorders
from games.fair.themes import THEME_OF, Theme
from games.fair.view import as_seen
from games.features.coach.sentences import card_name, choice_text
from games.rules.cards import ALL_CARDS, packs_on
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import play, play_all
from games.rules.table import Table
from games.solver.steps import run_to_end
from tests.fair.tables import reshuffled
from tests.fair.test_reasons import FROM_WINS, comes_up, is_home, is_true, lies_on

# The 8 of diamonds fits two cards. Games seldom go wrong that way.
TWO_PLACES = "A/1/3,1,8,5/JD,9C,JHTS9H8C7D6C5D4C3D,QDJCTD9S/JS2D8D/6D5CKDKS/7SQC6STCKC7C9D4DQSKHTHQH8S"


@cache
def mistakes():
    """(table, the move made, choice) for each faulty card move of three kinds of player, at every draw."""
    found, played = [], [(Table.from_text(TWO_PLACES), ["r4"])]
    for number, player in product(range(24), (HASTY, CASUAL, CAREFUL)):
        table = deal(f"causes {number} {player.name}", (3, 2, 3, 1)[number % 4])
        played.append((table, next(games(player, table, "causes")).moves))
    for table, moves in played:
        choices = run_to_end(analyse(table, Line.of(moves))).choices
        found += [
            (play_all(table, moves[: each.at]), Option(0, moves[each.at]), each)
            for each in choices
            if each.fault
        ]
    return found


def does_the_harm(fault, table, worse, better):
    card, other, after = fault.card, fault.other, worse.after(table)
    match fault.flaw:
        case Flaw.HOLDER_NEEDED:
            return is_home(after, card) and packs_on(other, card) and not is_home(after, other)
        case Flaw.PLACE_NEEDED:
            return other != card and any(lies_on(after, card, x) and packs_on(other, x) for x in ALL_CARDS)
        case Flaw.GAP_NEEDED:
            return () in table.columns and (card,) in after.columns and other in after.talon
        case Flaw.NEEDED_HOME:
            return lies_on(after, card, other)
        case Flaw.NEEDED_FROM_STOCK:
            return table.draw > 1 and card in table.talon and card not in after.talon and other in after.talon
        case Flaw.WRONG_TWIN:
            instead = better.after(table)
            elsewhere = any(lies_on(instead, card, x) for x in ALL_CARDS if x != other)
            return lies_on(after, card, other) and elsewhere and (other,) in [c[-1:] for c in instead.columns]


def is_used_by(fault, tables, worse):
    """Whether a game that goes through these tables needs what the worse move takes away."""
    card, other, covered = fault.card, fault.other, worse.onto(tables[0])
    match fault.flaw:
        case Flaw.HOLDER_NEEDED:
            return any(lies_on(each, other, card) for each in tables)
        case Flaw.PLACE_NEEDED:
            return any(lies_on(each, other, covered) for each in tables)
        case Flaw.GAP_NEEDED:
            return any((other,) in each.columns for each in tables)
        case Flaw.NEEDED_HOME:
            return any(is_home(each, other) and not is_home(each, card) for each in tables)
        case Flaw.NEEDED_FROM_STOCK:
            # The stock as it would be at that moment, had `card` been the first to leave it.
            now = worse.after(tables[0])
            for before, after in pairwise(tables):
                for taken in set(before.talon) - set(after.talon) - {card}:
                    if not comes_up(now, taken):
                        return taken == other
                    place = now.talon.index(taken)
                    now = now._replace(talon=now.talon[:place] + now.talon[place + 1 :], turned=place)
            return False
        case Flaw.WRONG_TWIN:
            return any(lies_on(each, x, other) for each in tables for x in ALL_CARDS if x != card) or any(
                is_home(each, other) and not is_home(each, card) for each in tables
            )


def wins_after(table, worse, better):
    for shuffled in shuffles_of(table):
        if win := run_to_end(win_on(shuffled, worse, better)):
            tables = list(accumulate(win.line, play, initial=shuffled))
            assert as_seen(shuffled) == as_seen(table)
            assert tables[-1].won
            assert tables[len(better.moves)] == better.after(shuffled)
            yield tables


@pytest.mark.slow
def test_the_reason_for_each_mistake_is_true():
    seen = Counter()
    for table, worse, choice in mistakes():
        fault, better = choice.fault, choice.best
        about = (fault, table.text(), worse, better)
        if fault.flaw in FROM_WINS:
            assert fault.card == worse.card(table), about
            assert does_the_harm(fault, table, worse, better), about
            assert any(is_used_by(fault, tables, worse) for tables in wins_after(table, worse, better)), about
        else:
            assert is_true(fault, table, worse, better), about
        assert not choice.dead_end or is_true(choice.dead_end, table, worse, better), about
        assert card_name(fault.other) in choice_text(choice)
        seen[fault.flaw] += 1
    assert set(seen) >= set(FROM_WINS)
    assert seen[Flaw.OTHER] <= seen.total() / 10  # `benchmarks.reasons` measures this on far more mistakes


@pytest.mark.slow
def test_a_cause_does_not_depend_on_the_face_down_order():
    for table, worse, choice in mistakes()[:25]:
        assert run_to_end(cause_of(reshuffled(table, Random(5)), worse, choice.best)) == choice.fault


def test_a_dead_end_is_filed_under_what_led_to_it():
    moves = ["r2", "31", "13", "31", "43", "s", "w2", "wf", "w2"]
    choice = run_to_end(analyse(deal("f3c1532bc01574fd1b40ebdf26916d98", 3), Line.of(moves))).choices[-1]
    assert (THEME_OF[choice.fault.flaw], choice.dead_end) == (Theme.STOCK, Fault(Flaw.LEAVES_NO_MOVE))


def test_every_flaw_that_states_a_fact_has_a_theme():
    assert set(Flaw) - set(THEME_OF) == {Flaw.OTHER, Flaw.BEFORE_TURNING}


def test_at_draw_3_the_coachs_own_moves_in_another_order_score_nearly_alike():
    table = Table.from_text(
        "6/3/0,0,3,0/3H,KC,3C,QSJH/QH7S6C3SKD5HJS4S4C6S/AHAD7D/"
        "5DKS9DKH8CAC3D2C2H2D6DQD8SJDQCJC9S5S4DTHTC4H9CTS7C2S9H8D5CASTD"
    )
    rated = run_to_end(advise(table))
    assert not is_noticeable(rated[0].chance - dict(rated)[Option(0, "rf")])


def test_the_coachs_own_moves_in_another_order_are_no_mistake():
    table = Table.from_text(
        "7/2/6,0,5,0/4D3S2DASKDQS,5H4C,4H,2S/7S5D7DKH9SQD8S3C6D2H3HAH/JD/2C9D8DKS3DADKC6C6SACTD5C6H5SJSQHTS4S"
    )
    made, best = Option(0, "r4"), run_to_end(advise(table))[0]
    assert is_noticeable(best.chance - dict(run_to_end(second_opinion(table, best))[0])[made])
    assert fault_of(table, made, best.option).flaw == Flaw.OTHER
    assert run_to_end(analyse(table, Line.of(["r4"]))).choices[0].grade == Grade.BEST


def test_another_order_is_not_excused_if_it_leads_to_another_table():
    """The 7 of hearts in the reserve fits the 8 of spades. Once it is there, the 7 of diamonds does not."""
    table = Table.from_text("2/3/0,0,0,0/8S,KC,KD,KH/3C4C5C7H/7D/9C")
    assert not run_to_end(only_reorders(table, Option(0, "r1"), Option(0, "w1")))
