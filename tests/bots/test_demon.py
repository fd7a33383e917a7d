from random import Random

import pytest

from games.bots.demon.computer import STRENGTHS, plan
from games.bots.demon.handicap import even_sizes
from games.bots.demon.simulation import play_match, play_round, totals
from games.rules import demon
from games.rules.demon import RESERVE_SIZES

SHARP = STRENGTHS["expert"]._replace(overlooks=0)


def with_table(state, seat, **changes):
    tables = list(state.tables)
    tables[seat] = tables[seat]._replace(**changes)
    return state._replace(tables=tuple(tables))


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_computer_plays_legal_moves_from_the_cards_that_show(strength):
    habits, state, shuffler = STRENGTHS[strength], demon.deal("sight", 1, 3, [13, 13]), Random(1)
    log = play_round(state, [habits, habits], Random(0)).log
    assert sum(move.endswith("f") for _seat, move, _ms in log) > 10
    for step, (seat, move, _ms) in enumerate(log):
        table, ages = state.tables[seat], [10_000] * len(state.foundations)
        hidden = [*table.reserve[:-1], *table.talon[table.turned :]]
        shuffler.shuffle(hidden)
        under = len(table.reserve) - 1
        reserve, talon = (*hidden[:under], table.reserve[-1]), (*table.waste, *hidden[under:])
        alike = with_table(state, seat, reserve=reserve, talon=talon)
        chosen = plan(state, seat, habits, Random(step), ages)
        assert chosen == plan(alike, seat, habits, Random(step), ages)
        assert chosen.move in demon.legal_moves(state, seat)
        assert chosen.ms >= 300
        state = demon.play(state, seat, move)


@pytest.mark.parametrize(("owner", "age", "move"), [(1, 100, "s"), (1, SHARP.notice_ms, "rf"), (0, 0, "rf")])
def test_a_computer_takes_a_moment_to_see_a_rivals_card(owner, age, move):
    columns = (("9C",), ("9D",), ("9H",), ("9S",))
    state = with_table(demon.deal("any", 1, 3, [13, 13]), 0, columns=columns, reserve=("KC", "2H"))
    state = state._replace(foundations=("AH",), owners=(owner,))
    assert plan(state, 0, SHARP, Random(0), [age]).move == move


def test_a_round_in_which_nobody_can_move_ends_after_the_quiet_minute():
    state = demon.deal("any", 1, 3, [13, 13])
    for seat in (0, 1):
        state = with_table(
            state, seat, columns=(("9C",), ("9D",), ("9H",), ("9S",)), reserve=("KC",), talon=()
        )
    assert play_round(state, [SHARP, SHARP], Random(0)) == (state, 60_000, [])


def test_the_expert_outscores_the_easy_computer():
    easy, expert = totals(play_match("gap", [STRENGTHS["easy"], STRENGTHS["expert"]], [13, 13], 5, 3))
    assert expert > easy + 50


@pytest.mark.parametrize(
    ("sizes", "scored", "expected"),
    [
        ([13, 13], [30, 24], None),
        ([13, 13], [40, -5], [13, 8]),
        ([13, 13, 13], [60, 15, -40], [16, 11, 5]),
        ([13, 5], [-10, 60], [13, 13]),
        ([20, 5], [70, -70], None),
    ],
)
def test_the_suggested_sizes(sizes, scored, expected):
    assert even_sizes(sizes, scored, rounds=3) == expected


def test_any_suggestion_is_allowed_and_never_helps_the_winner():
    luck = Random(0)
    for _match in range(300):
        sizes = [luck.choice(RESERVE_SIZES) for _seat in range(luck.randint(2, 6))]
        scored = [luck.randint(-120, 120) for _seat in sizes]
        if even := even_sizes(sizes, scored, 3):
            assert set(even) <= set(RESERVE_SIZES)
            best, worst = scored.index(max(scored)), scored.index(min(scored))
            assert even[best] - even[worst] >= sizes[best] - sizes[worst]
