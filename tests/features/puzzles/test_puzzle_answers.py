"""Getting and answering the catalogue's puzzles, and the ratings that follow."""

from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.features.puzzles import catalogue, choosing
from games.features.puzzles.catalogue import shipped
from games.features.puzzles.ratings import FIRST_RATING
from games.features.puzzles.solution import Solution
from games.models import Puzzle, SeenPuzzle
from games.rules.table import Table
from tests.api import Player, RemotePlayer, at_once, ok, refusal

ENTRIES = {entry.id: entry for entry in shipped()}
FIRST, SECOND, THIRD, *_ = ENTRIES


def send(player, puzzle_id, moves):
    return player.post(f"/puzzles/{puzzle_id}/answer", moves=moves)


def answer(player, puzzle_id, right):
    return ok(send(player, puzzle_id, ENTRIES[puzzle_id].outcomes[0 if right else -1].option.moves))


def next_puzzle(player, **wanted):
    return ok(player.post("/puzzles/next", **wanted))


def progress(player):
    return ok(player.get("/puzzles"))


def test_a_puzzle_shows_a_table_and_nothing_of_its_answer(player):
    puzzle = next_puzzle(player)
    assert set(puzzle) == {"id", "table", "theme", "theme_name", "rating", "game"}
    assert set(puzzle["table"]["reserve"]) == {"count", "top"}
    assert abs(puzzle["rating"] - FIRST_RATING) <= 30
    assert ok(Player().get(f"/puzzles/{puzzle['id']}")) == puzzle
    page = Player().client.get(f"/puzzles/{puzzle['id']}")
    assert page.context["boot"]["puzzle"] == puzzle
    assert "outcomes" not in str(ok(player.get("/me/export")))


@pytest.mark.parametrize("right", [True, False])
def test_only_the_first_answer_moves_the_two_ratings(player, right):
    first = answer(player, FIRST, right)
    assert (first["solved"], first["counted"], first["change"] > 0) == (right, True, right)
    assert first["rating"] == FIRST_RATING + first["change"]
    assert first["options"][first["option"]]["right"] == right
    assert all(option["why"].endswith(".") for option in first["options"])
    again = answer(player, FIRST, not right)
    assert (again["solved"], again["counted"], again["rating"]) == (not right, False, first["rating"])
    row = Puzzle.objects.get(pk=FIRST)
    assert (row.answers, row.rating < ENTRIES[FIRST].rating) == (1, right)


def test_answers_sent_at_once_count_once(server):
    player = RemotePlayer(server)
    puzzle_id = next_puzzle(player)["id"]
    answers = at_once(partial(answer, player, puzzle_id, n % 2) for n in range(8))
    assert sum(each["counted"] for each in answers) == 1
    assert {each["rating"] for each in answers} == {progress(player)["rating"]}
    assert progress(player)["answered"] == 1


def test_a_move_that_is_as_good_or_comes_to_the_same_is_right(player):
    entry = next(entry for entry in shipped() if len(Solution(entry.outcomes).right) == 2)
    assert ok(send(player, entry.id, entry.outcomes[1].option.moves))["solved"]

    entry = next(entry for entry in shipped() if entry.outcomes[0].option.move[0] != "w")
    assert ok(send(player, entry.id, ["s", "s", entry.outcomes[0].option.move]))["solved"]


def test_any_legal_move_gets_a_verdict(player):
    for entry in [entry for entry in shipped() if entry.theme == "gap"][:10]:
        for option in answer(player, entry.id, True)["options"]:
            assert ok(send(player, entry.id, option["moves"]))["solved"] == option["right"]


def test_an_illegal_answer_gets_the_engines_reason_and_does_not_count(player):
    entry = next(entry for entry in shipped() if not Table.from_text(entry.table).reserve)
    refused = send(player, entry.id, ["s", "rf"])
    assert refusal(refused) == (422, "illegal_move")
    assert "reserve" in refused.json()["error"]["message"]
    best = entry.outcomes[0]
    two_moves = [*best.option.moves, *best.sequel[0].moves]
    for moves in ([], ["s"], ["zz"], "s", None, two_moves, ["s"] * 501):
        assert refusal(send(player, entry.id, moves)) == (400, "invalid"), moves
    assert answer(player, entry.id, True)["counted"]


@pytest.mark.parametrize(
    "body", [{"theme": "luck"}, {"theme": 1}, {"own": "yes"}, {"own": True, "theme": "gap"}]
)
def test_a_bad_request_for_a_puzzle_is_refused(player, body):
    assert refusal(player.post("/puzzles/next", **body)) == (400, "invalid")


def test_an_unknown_puzzle_is_not_found(player):
    assert (
        refusal(send(player, "nothing", ["wf"]))
        == refusal(player.get("/puzzles/nothing"))
        == (404, "not_found")
    )
    assert player.client.get("/puzzles/nothing").status_code == 404


def test_a_skipped_puzzle_comes_again_and_a_theme_runs_out_only_when_all_are_answered(player):
    theme = [entry.id for entry in shipped() if entry.theme == "gap"]
    answer(player, theme[0], True)  # from a shared address
    given = [next_puzzle(player, theme="gap")["id"] for _ in theme[1:]]
    assert sorted(given) == sorted(theme[1:])
    for skipped in given:
        assert next_puzzle(player, theme="gap")["id"] == skipped
        assert answer(player, skipped, True)["counted"]
    assert refusal(player.post("/puzzles/next", theme="gap")) == (404, "not_found")
    assert next_puzzle(player)["theme"] != "gap"


def test_a_skipped_puzzle_rests_for_a_day(player, time_machine, monkeypatch):
    monkeypatch.setattr(choosing, "NEAREST", 1)
    skipped = next_puzzle(player, theme="burying")
    Puzzle.objects.filter(pk=skipped["id"]).update(rating=FIRST_RATING)
    assert next_puzzle(player, theme="burying")["id"] != skipped["id"]
    time_machine.move_to(timezone.now() + timedelta(days=1, seconds=1))
    assert next_puzzle(player, theme="burying")["id"] == skipped["id"]


def test_a_missed_puzzle_comes_back_unrated_until_it_is_solved(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    first = missed = answer(player, FIRST, False)
    rated = Puzzle.objects.values("rating", "answers").get(pk=FIRST)
    for days in (3, 7, 14, 30, 30):
        assert datetime.fromisoformat(missed["due_at"]) - timezone.now() == timedelta(days=days)
        assert answer(player, FIRST, True)["due_at"] == missed["due_at"]  # straight after the explanation
        time_machine.shift(timedelta(days=days, seconds=-1))
        assert next_puzzle(player)["id"] != FIRST
        time_machine.shift(1)
        assert next_puzzle(player)["id"] == FIRST
        missed = answer(player, FIRST, False)
        assert (missed["counted"], missed["rating"]) == (False, first["rating"])
    time_machine.shift(timedelta(days=30))
    solved = answer(player, FIRST, True)
    assert (solved["counted"], solved["rating"], solved["due_at"]) == (False, first["rating"], None)
    assert Puzzle.objects.values("rating", "answers").get(pk=FIRST) == rated
    assert (progress(player)["answered"], progress(player)["solved"]) == (1, 0)
    time_machine.shift(timedelta(days=60))
    assert FIRST not in {next_puzzle(player)["id"] for _ in range(2)}


def test_missed_puzzles_keep_to_their_theme_and_take_turns_with_new_ones(player, time_machine):
    missed = [entry.id for entry in shipped() if entry.theme == "stock"][:2]
    for puzzle in missed:
        answer(player, puzzle, False)
    time_machine.move_to(timezone.now() + timedelta(days=4))
    assert next_puzzle(player, theme="gap")["theme"] == "gap"
    given = [next_puzzle(player)["id"] for _ in range(6)]  # each is skipped
    assert [each if each in missed else None for each in given] == [missed[0], None, missed[1], *[None] * 3]


def test_puzzles_follow_the_players_strength(player, friend):
    for each, right in ((player, True), (friend, False)):
        for _ in range(6):
            answer(each, next_puzzle(each)["id"], right)
    assert (
        next_puzzle(player)["rating"]
        > FIRST_RATING + 200
        > FIRST_RATING - 100
        > next_puzzle(friend)["rating"]
    )


def test_progress_shows_the_rating_over_time_and_strong_and_weak_themes(player):
    assert progress(player)["history"] == []
    ratings = [
        answer(player, next_puzzle(player, theme=theme)["id"], theme == "stock")["rating"]
        for theme in ["stock", "holding"] * 5
    ]
    found = progress(player)
    assert [each["rating"] for each in found["history"]] == ratings
    assert (found["rating"], found["answered"], found["solved"]) == (ratings[-1], 10, 5)
    standings = {each["theme"]: each["standing"] for each in found["themes"] if each["standing"]}
    assert standings == {"stock": "strong", "holding": "weak"}


def test_a_merge_keeps_the_earlier_answer_to_each_puzzle(player, friend, time_machine):
    answer(friend, FIRST, True)
    answer(player, FIRST, False)
    answer(player, SECOND, True)
    answer(friend, THIRD, False)
    skipped = next_puzzle(friend, theme="gap")["id"]
    friend.redeem(player.link("player"))
    history = progress(player)["history"]
    assert [(each["puzzle"], each["solved"]) for each in history] == [
        (FIRST, True),
        (SECOND, True),
        (THIRD, False),
    ]
    assert FIRST_RATING < history[0]["rating"] < history[1]["rating"] > history[2]["rating"]
    assert progress(friend) == progress(player)
    assert not answer(player, THIRD, True)["counted"]
    exported = ok(player.get("/me/export"))["seen_puzzles"]
    assert {each["puzzle"] for each in exported} == {FIRST, SECOND, THIRD, skipped}
    assert [(each["puzzle"], each["misses"]) for each in exported if each["due_at"]] == [(THIRD, 1)]
    time_machine.move_to(timezone.now() + timedelta(days=4))
    assert next_puzzle(player)["id"] == THIRD
    assert player.delete("/me").status_code == 204
    assert not SeenPuzzle.objects.exists()


def test_a_new_catalogue_keeps_old_addresses_and_earned_ratings(player, monkeypatch):
    answer(player, SECOND, False)
    earned = Puzzle.objects.get(pk=SECOND).rating
    monkeypatch.setattr(catalogue, "shipped", lambda: [ENTRIES[SECOND]._replace(theme="gap")])
    monkeypatch.setattr(catalogue, "shipped_digest", lambda: "a later one")
    renewed = ok(player.get(f"/puzzles/{SECOND}"))
    assert (renewed["theme"], renewed["rating"]) == ("gap", round(earned))
    assert answer(player, FIRST, True)["solved"]
    assert refusal(player.post("/puzzles/next")) == (404, "not_found")


def test_the_next_puzzle_takes_the_same_queries_however_many_were_answered(player):
    counts = []
    for _ in range(2):
        for _ in range(5):
            answer(player, next_puzzle(player)["id"], True)
        with CaptureQueriesContext(connection) as queries:
            next_puzzle(player)
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 10


def test_an_upgrade_brings_back_the_puzzles_that_were_missed_before_it(player):
    missed = answer(player, FIRST, False)
    answer(player, SECOND, True)
    next_puzzle(player)
    SeenPuzzle.objects.update(due_at=None, misses=0)
    fill = import_module("games.migrations.0025_fill_returning_puzzles").bring_back_missed
    fill(apps, SimpleNamespace(connection=connection))
    row = SeenPuzzle.objects.get(due_at__isnull=False)
    assert (row.puzzle_id, row.misses) == (FIRST, 1)
    assert abs(row.due_at - datetime.fromisoformat(missed["due_at"])) < timedelta(minutes=1)
