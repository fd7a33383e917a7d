"""A new rule set is one more value in `RULE_SETS`, and needs nothing else."""

import random
import shutil
from collections import Counter
from itertools import product

import pytest

from games.fair.advice import advise
from games.rules.deal import DRAWS, deal
from games.rules.moves import legal_moves, play, play_all
from games.rules.rule_sets import RULE_SETS, RuleSet
from games.rules.table import Table
from games.solver.plain_search import plain_search
from games.solver.steps import run_to_end
from games.variants.solve import solve_within
from tests.api import RemotePlayer, ok
from tests.server import ROOT, Server
from tests.solver.tables import laid_out

NEW = RuleSet("carnival", "Carnival", draws=(2, 3), redeals=1, runs=True, any_colour=True, refills=False)
EVERY_WAY_TO_PLAY = [
    RuleSet("new", "New", DRAWS, redeals, *switches)
    for redeals in (None, 0, 3)
    for switches in [(False, False, False, True), *product([True], *[(False, True)] * 3)]
]


def test_it_is_dealt_played_solved_and_advised(monkeypatch):
    monkeypatch.setitem(RULE_SETS, NEW.name, NEW)
    table = play(deal("c1", NEW.default_draw, NEW), "s")
    assert Table.from_text(table.text()) == table
    assert play_all(table, solve_within(table, 200_000).moves).won
    advised = {option.move for option, _ in run_to_end(advise(table))}
    assert advised == set(legal_moves(table))


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_WAY_TO_PLAY, ids=lambda rules: "-".join(map(str, rules[3:8])))
def test_any_mix_of_switches_gets_true_verdicts(rules):
    """A win needs no second opinion, since its line is played on the engine."""
    chance, seen = random.Random(repr(rules)), Counter()
    for draw in DRAWS * 8:
        table = laid_out(chance, 24)._replace(rules=rules, draw=draw, redeals=rules.redeals)
        verdict = solve_within(table, 50_000).verdict
        assert verdict != "lost" or plain_search(table, 300).verdict != "winnable", table
        seen[verdict] += 1
    assert seen["winnable"] > seen["unknown"]


@pytest.mark.parametrize(
    ("switch", "cause"),
    [
        ({"any_colour": True}, "needs runs"),
        ({"from_foundation": True}, "needs runs"),
        ({"refills": False}, "needs runs"),
        ({"redeals": 4}, "3 redeals at most"),
    ],
)
def test_the_search_refuses_switches_that_it_would_get_wrong(switch, cause):
    with pytest.raises(ValueError, match=cause):
        solve_within(deal("c1", 3, RuleSet("new", "New", **switch)), 1000)


@pytest.mark.slow
def test_one_line_adds_it_to_the_server(tmp_path):
    project = tmp_path / "project"
    for folder in ("games", "canfield_site", "frontend"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "manage.py", project)
    file = project / "games/rules/rule_sets.py"
    file.write_text(file.read_text().replace("        CLASSIC,\n", f"        CLASSIC,\n        {NEW!r},\n"))
    with Server(tmp_path / "data", root=project) as server:
        player = RemotePlayer(server.wait_for_solver())
        game = player.play(player.start(seed="c1", rules=NEW.name), "s")
        assert (game["rules"], game["table"]["draw"], game["table"]["redeals"]) == (NEW.name, 3, 1)
        assert ok(player.post(f"/games/{game['id']}/advice"))["options"]
        assert ok(player.post(f"/games/{game['id']}/hint"))["verdict"] == "winnable"
        line = solve_within(play(deal("c1", 3, NEW), "s"), 200_000).moves
        assert player.play(game, line)["status"] == "won"
        assert player.me()["stats"]["by_rules"][NEW.name]["won"] == 1
        assert NEW.title in player.client.get("/help/rule-sets").text
