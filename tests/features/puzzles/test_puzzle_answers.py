"""Getting and answering the catalogue's puzzles, and the ratings that follow."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.features.puzzles import catalogue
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


def test_no_puzzle_comes_twice_and_a_theme_runs_out(player):
    theme = [entry.id for entry in shipped() if entry.theme == "burying"]
    answer(player, theme[0], True)  # from a shared address
    assert sorted(next_puzzle(player, theme="burying")["id"] for _ in theme[1:]) == sorted(theme[1:])
    assert refusal(player.post("/puzzles/next", theme="burying")) == (404, "not_found")
    assert next_puzzle(player)["theme"] != "burying"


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


def test_a_merge_keeps_the_earlier_answer_to_each_puzzle(player, friend):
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
