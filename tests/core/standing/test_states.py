"""The server and the browser each work out how an unfinished game stands."""

import json
import random
import subprocess

import pytest

from games.core.store.standing import state_from
from games.rules.deal import deal, deck_for
from games.rules.moves import TURN, legal_moves, play
from games.rules.rule_sets import RULE_SETS
from games.rules.table import Table
from tests.server import ROOT

IN_THE_BROWSER = """
import { readFileSync } from "node:fs";
import { stateInPlay } from "./frontend/static/js/game/analysis.js";
import { layOut, play } from "./frontend/static/js/game/rules.js";
const states = JSON.parse(readFileSync(0, "utf8")).map(({ deck, draw, rules, moves }) => {
  let table = layOut(deck, draw, rules);
  return moves.map((move) => stateInPlay((table = play(table, move))));
});
console.log(JSON.stringify(states));
"""


def random_game(seed, rules):
    """Random moves, cards from the waste and the reserve first, until a little after it is stuck."""
    dice, table, moves, states = random.Random(seed), deal(seed, rules.default_draw, rules), [], []
    while len(moves) < 150 and len(states) - states.count("playing") < 4 and (legal := legal_moves(table)):
        onward = [move for move in legal if move[0] in "wr" or move[-1] == "f"]
        moves.append(dice.choice(onward or [*legal, *[TURN] * 3 * (TURN in legal)]))
        table = play(table, moves[-1])
        states.append(state_from("playing", table.text()))
    return {"deck": deck_for(seed), "draw": table.draw, "rules": rules._asdict(), "moves": moves}, states


@pytest.mark.slow
def test_the_browser_and_the_server_agree():
    games, states = zip(
        *(random_game(f"state-{number}", rules) for rules in RULE_SETS.values() for number in range(12)),
        strict=True,
    )
    command = ["node", "--input-type=module", "--eval", IN_THE_BROWSER]
    done = subprocess.run(
        command, input=json.dumps(games), cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert json.loads(done.stdout) == list(states)
    assert {state for game in states for state in game} == {"playing", "no_moves", "shuffling"}


def test_a_dead_column_ends_the_game_only_when_no_card_is_left_to_turn():
    table = Table.from_text("7/3/13,12,1,0/8H7S6H,8S,9H,///")
    assert state_from("playing", table.text()) == "blocked"
    assert state_from("playing", table._replace(talon=("6D",)).text()) == "playing"
