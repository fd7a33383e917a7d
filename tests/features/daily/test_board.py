from games.core.store.models import Game
from games.features.daily import leaderboard as board
from tests.api import Player, ok
from tests.reference import golden

WIN = golden("a win", 3)[2]
FIRST_CARD_MOVE = next(index for index, move in enumerate(WIN) if move != "s")


def entrant(day, name, moves):
    player = Player()
    ok(player.patch("/me", name=name))
    return player, player.play(player.start(daily=day), moves)


def rows(player, day):
    return [(row["rank"], row["name"]) for row in ok(player.get(f"/daily/{day}/board"))["results"]]


def test_order_ties_and_own_row(player, tuesday, solver):
    entrant(tuesday, "Wordy", [*WIN[:-1], "undo", "redo", WIN[-1]])
    entrant(tuesday, "Best", WIN)
    entrant(tuesday, "As good", WIN)
    entrant(tuesday, "Only turned", WIN[:FIRST_CARD_MOVE] or ["s"])
    halfway, _game = entrant(tuesday, "Halfway", WIN[:100])
    coached, game = entrant(tuesday, "Coached", WIN[:-1])
    ok(coached.post(f"/games/{game['id']}/hint"))
    coached.play(game, WIN[-1:])

    assert rows(player, tuesday) == [
        (1, "Best"),
        (1, "As good"),
        (3, "Wordy"),
        (4, "Halfway"),
        (5, "Coached"),
    ]
    seen = ok(halfway.get(f"/daily/{tuesday}/board"))
    assert seen["you"] == seen["results"][3]
    assert [row["you"] for row in seen["results"]] == [False, False, False, True, False]
    summary = ok(player.get(f"/daily/{tuesday}"))
    assert (summary["players"], summary["winners"], summary["game"], sum(seen["chart"])) == (5, 4, None, 5)


def test_only_the_first_attempt_is_ranked(player, tuesday):
    first = ok(player.post("/games", daily=tuesday), 201)
    assert ok(player.post("/games", daily=tuesday), 200) == first
    player.resign(player.play(first, WIN[: FIRST_CARD_MOVE + 1]))
    for options in ({"daily": tuesday}, {"retry": first["id"]}):
        assert not player.play(player.start(**options), WIN)["ranked"]
    assert ok(player.get(f"/daily/{tuesday}/board"))["you"]["card_moves"] == 1
    assert ok(player.get(f"/daily/{tuesday}"))["game"] == first["id"]


def test_a_merge_keeps_the_attempt_that_began_first(tuesday):
    early, first = entrant(tuesday, "Early", WIN[:100])
    late, _second = entrant(tuesday, "Late", WIN)
    early.redeem(late.link("player"))
    [row] = ok(late.get(f"/daily/{tuesday}/board"))["results"]
    assert (row["home"], row["you"]) == (first["table"]["home"], True)
    assert list(Game.objects.filter(ranked=True).values_list("id", flat=True)) == [first["id"]]


def test_a_crowded_board_is_counted_once_for_a_while(player, tuesday, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(board, "monotonic", lambda: now[0])
    monkeypatch.setattr(board, "CACHE_FROM_PLAYERS", 1)
    monkeypatch.setattr(board, "_cached", {})
    entrant(tuesday, "First", WIN[:100])
    assert rows(player, tuesday) == [(1, "First")]
    second, _game = entrant(tuesday, "Second", WIN)
    assert rows(player, tuesday) == [(1, "First")]
    assert ok(second.get(f"/daily/{tuesday}/board"))["you"]["rank"] == 1
    now[0] += board.CACHE_SECONDS
    assert rows(player, tuesday) == [(1, "Second"), (2, "First")]
