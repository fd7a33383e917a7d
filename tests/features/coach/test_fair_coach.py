"""Advice, analyses and their statistics, through the API."""

from random import Random

import pytest

from games.bots.game import CASUAL, games
from games.core.solving.pool import pool
from games.fair.findings import METHOD, is_noticeable
from games.features.coach import analysis
from games.models import Analysis
from games.rules.deal import deal, deck_for
from games.rules.moves import play_all
from games.web.errors import Busy
from games.web.pool.workers import Pool
from tests.api import Player, ok, refusal
from tests.reference import golden

pytestmark = pytest.mark.usefixtures("solver")

UNLUCKY = "c24"  # can be won, but not by the fair player


def ask(player, game, what):
    return ok(player.post(f"/games/{game['id']}/{what}"))


def careless_game(player, seed="c12"):
    return player.play(player.start(seed=seed), next(games(CASUAL, deal(seed, 3), "analysis")).moves)


@pytest.fixture
def jobs(solver, monkeypatch):
    names = []

    def run(job, *arguments, **options):
        names.append((job.__name__, options.get("can_wait", False)))
        return Pool.run(solver, job, *arguments, **options)

    monkeypatch.setattr(pool, "run", run)
    return names


def test_two_decks_that_look_the_same_get_the_same_advice_and_grades(player):
    deck, answers = list(deck_for("c4")), []
    for luck in range(3):
        game = player.start(deck=Random(luck).sample(deck[:12], 12) + deck[12:])
        advice = ask(player, game, "advice")
        from_waste = next(option for option in advice["options"] if option["moves"][-1][0] == "w")
        game = player.play(game, from_waste["moves"])
        answers.append((advice, ask(player, game, "advice"), ask(player, game, "analysis")["choices"]))
    assert answers[0] == answers[1] == answers[2]
    assert advice["chance"] == advice["options"][0]["chance"]
    assert all(option["why"].endswith(".") for option in advice["options"])


@pytest.mark.parametrize("what", ["advice", "analysis"])
def test_they_are_refused_and_mark_a_game_as_hints_are_and_do(player, what):
    game, watcher = player.start(seed="c1"), Player()
    watcher.redeem(player.link("watch", game))
    assert refusal(watcher.post(f"/games/{game['id']}/{what}")) == (403, "forbidden")
    assert refusal(Player().post(f"/games/{game['id']}/{what}")) == (404, "not_found")
    assert not player.read(game)["assisted"]
    ask(player, game, what)
    assert player.read(game)["assisted"]


def test_a_stuck_game_has_no_options_and_a_finished_one_no_advice(player):
    game = careless_game(player)
    assert ask(player, game, "advice") == {
        "version": game["version"],
        "calibrated": True,
        "chance": 0,
        "options": [],
    }
    player.resign(game)
    assert refusal(player.post(f"/games/{game['id']}/advice")) == (409, "game_over")


def test_hints_in_a_lost_game_bring_home_the_cards_that_they_promise(player, jobs):
    game = player.start(seed="c3", draw=3)
    hint = first = ask(player, game, "hint")
    while hint["homeward"]:
        assert (hint["verdict"], hint["moves"], hint["most_home"]) == ("lost", [], first["most_home"])
        game = player.play(game, hint["homeward"])
        hint = ask(player, game, "hint")
    assert game["table"]["home"] == first["most_home"] > 1
    assert len(jobs) <= 4  # the first table and the last


def test_a_busy_solver_still_gives_the_hint_that_is_known_to_win(player, monkeypatch):
    game = player.start(seed="c1")
    first = ask(player, game, "hint")

    def busy(*arguments, **options):
        raise Busy

    monkeypatch.setattr(pool, "run", busy)
    again = ask(player, game, "hint")
    assert (again["verdict"], again["moves"], again["chance"]) == ("winnable", first["moves"], None)
    assert not again["peeked"]


def test_an_analysis_can_wait_and_is_stored_until_the_line_or_the_method_changes(player, jobs, monkeypatch):
    game = careless_game(player)
    first = ask(player, game, "analysis")
    assert ask(player, game, "analysis") == first
    assert jobs.count(("analyse", True)) == 1
    monkeypatch.setattr(analysis, "METHOD", METHOD + 1)
    assert ask(player, game, "analysis") == first
    game = player.play(game, ["undo"] * (len(first["moves"]) - first["choices"][-1]["index"]))
    assert len(ask(player, game, "analysis")["choices"]) == len(first["choices"]) - 1
    assert (jobs.count(("analyse", True)), Analysis.objects.count()) == (3, 1)


def test_the_summary_tells_the_kinds_of_game_apart(player):
    seed, draw, moves = golden("a win", 3)
    kinds = {
        "won": player.play(player.start(seed=seed, draw=draw), moves),
        "unwinnable": careless_game(player, "c3"),
        "open": player.resign(player.start(seed="c1")),
        "mistake": careless_game(player),
    }
    assert [ask(player, game, "analysis")["summary"]["kind"] for game in kinds.values()] == list(kinds)


def test_the_summary_names_the_card_that_the_last_turns_lost(player):
    game = player.play(player.start(seed="tt 39"), ["r2", *["s"] * 7, "wf", "4f", *["s"] * 14])
    summary = ask(player, game, "analysis")["summary"]
    assert (summary["kind"], summary["index"]) == ("mistake", 10)
    assert summary["text"].startswith("Turning past the ")
    assert summary["text"].endswith(" to 0%.")


def test_a_game_left_with_a_fair_chance_but_no_win_says_both(player):
    game = player.start(seed=UNLUCKY)
    while ask(player, game, "review")["verdict"] == "winnable":
        game = player.play(game, ask(player, game, "advice")["options"][0]["moves"])
    found = ask(player, game, "analysis")
    assert found["chance"] >= 0.05
    assert found["summary"]["text"].endswith(
        "without seeing the face-down cards. With every card known, no win was left."
    )


def test_the_coachs_own_lost_game_is_bad_luck(player):
    game = player.start(seed=UNLUCKY)
    while options := ask(player, game, "advice")["options"]:
        game = player.play(game, options[0]["moves"])
    found = ask(player, game, "analysis")
    [choice] = [choice for choice in found["choices"] if choice["index"] == found["summary"]["index"]]
    assert (found["summary"]["kind"], found["accuracy"]) == ("bad_luck", 100)
    lost_at = ask(player, game, "review")["losing_move"]
    unluckiest = min(
        (each for each in found["choices"] if each["index"] <= lost_at), key=lambda each: each["luck"]
    )
    assert choice["index"] == (unluckiest["index"] if is_noticeable(-unluckiest["luck"]) else lost_at)
    shown = play_all(deal(UNLUCKY, 3), found["moves"][: unluckiest["index"] + 1]).reserve[-1]
    assert unluckiest["turned_up"] == shown


def test_statistics_count_reviewed_games_that_were_played_to_the_end_without_the_coach(player):
    assert player.me()["accuracy"] == {"games": [], "commonest_mistake": None, "costliest_mistake": None}
    ask(player, player.play(player.start(seed="c1"), ["s"] * 9 + ["wf"]), "analysis")
    game = careless_game(player)
    found = ask(player, game, "analysis")
    shown = player.me()["accuracy"]
    assert [(each["game"], each["accuracy"], each["won"]) for each in shown["games"]] == [
        (game["id"], found["accuracy"], False)
    ]
    assert 1 <= shown["commonest_mistake"]["count"] <= sum(bool(each["kind"]) for each in found["choices"])

    other = Player()
    player.redeem(other.link("player"))
    assert other.me()["accuracy"] == shown
    assert game["id"] in [each["game"] for each in ok(other.get("/me/export"))["analyses"]]

    ask(player, player.play(game, ["undo"] * len(found["moves"])), "analysis")  # now with the coach's help
    assert player.me()["accuracy"]["games"] == []
