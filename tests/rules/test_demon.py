import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from games.rules import demon
from games.rules.cards import ALL_CARDS, RANKS, pile_of
from games.rules.errors import IllegalMove, NotAMove
from games.rules.moves import NOTATION

ROUNDS = json.loads((Path(__file__).parents[1] / "data/demon-rounds.json").read_text())


def shown(state, seat):
    table = state.tables[seat]
    return {
        "columns": [list(column) for column in table.columns],
        "reserve": {"count": len(table.reserve), "top": table.reserve[-1] if table.reserve else None},
        "waste": list(table.waste),
        "stock": list(table.stock),
        "home": table.home,
        "legal": demon.legal_moves(state, seat),
    }


def arranged(foundations="", columns="9C 9D 9H 9S", reserve="2C3C", talon=""):
    state = demon.deal("any", 1, 3, [13, 13])
    own = state.tables[0]._replace(
        columns=tuple(map(pile_of, columns.split())), reserve=pile_of(reserve), talon=pile_of(talon)
    )
    piles = pile_of(foundations)
    return state._replace(foundations=piles, owners=(1,) * len(piles), tables=(own, state.tables[1]))


@pytest.mark.parametrize("reference", ROUNDS, ids=lambda reference: reference["seed"])
def test_a_reference_round(reference):
    states = [demon.deal(reference["seed"], reference["round"], reference["draw"], reference["reserves"])]
    for entry in reference["moves"].split():
        assert states[-1].out is None
        seat, move = entry.split("/")
        states.append(demon.play(states[-1], int(seat), move))
    for check in reference["checks"]:
        state = states[check["after"]]
        assert list(state.foundations) == check["foundations"]
        assert [shown(state, seat) for seat in range(len(state.tables))] == check["seats"]
    assert (states[-1].out is not None) == reference["over"]
    assert [demon.points(table) for table in states[-1].tables] == reference["points"]


@pytest.mark.parametrize("seed", range(8))
def test_random_rounds_lose_and_double_no_card(seed):
    luck = Random(seed)
    sizes = [luck.choice(demon.RESERVE_SIZES) for _seat in range(luck.choice(demon.SEAT_COUNTS))]
    state = demon.deal(f"random {seed}", 1, 1 + seed % 3, sizes)
    for step in range(400):
        seat = luck.randrange(len(sizes))
        legal = demon.legal_moves(state, seat)
        if step % 20 == 0:
            assert legal == sorted(move for move in NOTATION if not demon.why_illegal(state, seat, move))
        state = demon.play(state, seat, luck.choice([move for move in legal if move[-1] == "f"] or legal))
        home = [rank + top[1] for top in state.foundations for rank in RANKS[: RANKS.index(top[0]) + 1]]
        held = [card for table in state.tables for card in sum(table.columns, table.reserve + table.talon)]
        assert Counter(home + held) == Counter(ALL_CARDS * len(sizes))
        assert len(home) == sum(table.home for table in state.tables)
        assert demon.Round.from_text(state.text()) == state
        if state.out is not None:
            break
    assert home


def test_a_card_goes_on_the_oldest_pile_that_fits():
    state = demon.play(arranged("2H2C2C"), 0, "rf")
    assert (state.foundations, state.owners) == (("2H", "3C", "2C"), (1, 0, 1))


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (arranged(columns="AH KS 9H 9S"), "21", "nothing goes on an Ace"),
        (arranged(), "r2", "nothing goes on an Ace"),
        (arranged(), "r1", "Colours alternate"),
        (arranged("AC"), "rf", "starts with an Ace"),
        (arranged("8D"), "D1", "stays there"),
        (arranged(), "wf", "waste is empty"),
        (arranged(), "s", "both empty"),
    ],
)
def test_a_refusal_says_why(state, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        demon.play(state, 0, move)


def test_there_is_no_undo():
    with pytest.raises(NotAMove):
        demon.play(arranged(), 0, "undo")


@pytest.mark.parametrize(
    ("foundations", "move", "taken"),
    [
        ("3C", "rf", True),
        ("5C", "rf", True),
        ("3C2C", "rf", False),
        ("AC3H", "rf", False),
        ("3C", "r1", False),
    ],
)
def test_a_late_card_is_told_from_a_wrong_one(foundations, move, taken):
    assert demon.place_was_taken(arranged(foundations), 0, move) == taken
