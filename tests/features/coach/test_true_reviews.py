"""A review says nothing that the player could prove wrong, and the statistics name the mistake that costs most."""

from collections import Counter
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.fair.autoplay import autoplay
from games.fair.themes import Theme
from games.features.coach.accuracy import KINDS
from games.features.puzzles.catalogue import shipped
from games.models import Analysis
from games.rules.deal import deal
from games.rules.moves import play_all
from games.solver.steps import run_to_end
from tests.features.coach.test_fair_coach import careless_game
from tests.features.coach.test_other_rules import ask

pytestmark = pytest.mark.usefixtures("solver")

GRADES_OF_MISTAKES = ("inaccuracy", "mistake", "blunder")
SEED, MOVES = "f3c1532bc01574fd1b40ebdf26916d98", ["r2", "31", "13", "31", "43", "s", "w2", "wf", "w2"]


def test_a_better_move_with_a_card_never_turned_teaches_a_look_through_the_stock(player):
    found = ask(player, player.play(player.start(seed=SEED, draw=3), MOVES), "analysis")
    blunder = found["choices"][-1]
    assert blunder["unseen"] == play_all(deal(SEED, 3), MOVES[:-1] + blunder["best"][:-1]).waste[-1]
    assert "a look through the stock would have shown it" in blunder["why"]
    assert blunder["why"].endswith("before your first move.")
    assert "A look through the stock" in found["summary"]["text"]


def test_a_player_who_has_looked_through_the_stock_is_not_told_to(player):
    found = ask(player, player.play(player.start(seed=SEED, draw=3), ["s"] * 13 + MOVES), "analysis")
    assert (found["choices"][-1]["grade"], found["choices"][-1]["unseen"]) == ("blunder", None)
    assert "look through" not in str(found)


@pytest.mark.slow
def test_a_card_is_unseen_exactly_if_no_turn_had_shown_it(player):
    counts = Counter()
    for number in range(10):
        seed = f"unseen {number}"
        found = ask(player, careless_game(player, seed), "analysis")
        tables = [play_all(deal(seed, 3), found["moves"][:count]) for count in range(len(found["moves"]))]
        for choice in (choice for choice in found["choices"] if choice["reason"]):
            table = tables[choice["index"]]
            hidden = set(table.talon).difference(*(each.waste for each in tables[: choice["index"] + 1]))
            better = play_all(table, choice["best"][:-1]).waste[-1] if choice["best"][-1][0] == "w" else None
            assert choice["unseen"] in ({better} if better in hidden else {None, *hidden})
            counts[bool(choice["unseen"])] += 1
    assert counts[True] > 0 < counts[False]


@pytest.mark.slow
def test_no_headline_blames_a_card_that_came_after_the_game_was_lost(player):
    worst_luck_came_late = 0
    for number in range(16):
        seed = f"luck {number}"
        if (played := run_to_end(autoplay(deal(seed, 3)))).home == 52:
            continue
        game = player.play(player.start(seed=seed, draw=3), played.moves)
        found, lost_at = ask(player, game, "analysis"), ask(player, game, "review")["losing_move"]
        if lost_at is not None:
            assert found["summary"]["kind"] == "bad_luck"
            assert (found["summary"]["index"] or 0) <= lost_at
            worst_luck_came_late += min(found["choices"], key=lambda each: each["luck"])["index"] > lost_at
    assert worst_luck_came_late


@pytest.mark.slow
def test_a_headline_says_so_if_its_mistake_came_after_the_game_was_lost(player):
    late = set()
    for number in range(20):
        game = careless_game(player, f"late {number}")
        summary, lost_at = (
            ask(player, game, "analysis")["summary"],
            ask(player, game, "review")["losing_move"],
        )
        if summary["kind"] == "mistake" and lost_at is not None:
            assert ("no win was left even before that" in summary["text"]) == (summary["index"] > lost_at)
            late.add(summary["index"] > lost_at)
    assert late == {True, False}


def test_the_costliest_kind_goes_by_the_chance_lost_and_not_by_the_count(player):
    found = ask(player, careless_game(player), "analysis")
    mistakes = [each for each in found["choices"] + found["passes"] if each["grade"] in GRADES_OF_MISTAKES]
    assert all(each["reason"] and each["kind"] in (*Theme, "other") for each in mistakes)
    lost = Counter()
    for each in mistakes:
        lost[each["kind"]] += each["chance"] - each["played"]
    costliest = player.me()["accuracy"]["costliest_mistake"]
    assert (costliest["kind"], pytest.approx(costliest["lost"])) == lost.most_common(1)[0]

    flaws = ["out_of_reach", "turns_past", "holder_needed", "other"]
    Analysis.objects.update(flaws=flaws, losses=[0.05, 0.06, 0.4, 0.9])
    shown = player.me()["accuracy"]
    assert (shown["commonest_mistake"]["kind"], shown["commonest_mistake"]["count"]) == ("stock", 2)
    assert (shown["costliest_mistake"]["kind"], shown["costliest_mistake"]["lost"]) == ("holding", 0.4)


def test_every_kind_of_mistake_has_words_and_puzzles():
    assert set(KINDS) == set(Theme) == {entry.theme for entry in shipped()}


def test_an_upgrade_works_out_what_the_stored_mistakes_cost(player):
    ask(player, careless_game(player), "analysis")
    losses = Analysis.objects.get().losses
    Analysis.objects.update(losses=[])
    migration = import_module("games.migrations.0028_fill_mistake_losses")
    migration.fill_losses(apps, SimpleNamespace(connection=connection))
    assert Analysis.objects.get().losses == losses != []
