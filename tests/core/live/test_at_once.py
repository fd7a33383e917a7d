"""Requests that arrive together, on a real server."""

from functools import partial

from tests.api import RemotePlayer, at_once, ok, receive, winning_moves
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


def statuses(answers):
    return sorted(answer.status_code for answer in answers)


def posting(player, race, action):
    return partial(player.post, f"/races/{race['id']}/{action}")


def lobby(server, seats, **options):
    players = [RemotePlayer(server) for _ in range(seats)]
    race = ok(players[0].post("/races", **options))
    for guest in players[1:]:
        ok(posting(guest, race, "join")())
    return race, players


def test_of_20_different_moves_on_one_version_exactly_one_applies(server):
    player = RemotePlayer(server)
    game = player.start(seed=SEED, draw=DRAW)
    batches = [["s"] * turns + ["undo"] for turns in range(1, 21)]  # none begins with another
    answers = at_once(partial(player.try_moves, game, batch) for batch in batches)
    assert statuses(answers) == [200] + [409] * 19
    [applied] = [batch for batch, answer in zip(batches, answers, strict=True) if answer.status_code == 200]
    assert [entry["move"] for entry in ok(player.get(f"/games/{game['id']}/log"))["entries"]] == applied


def test_one_win_sent_by_many_devices_is_applied_once(server):
    player = RemotePlayer(server)
    game = player.start(seed=SEED, draw=DRAW)
    assert statuses(at_once([partial(player.try_moves, game, WIN)] * 10)) == [200] * 10
    assert (player.read(game)["revision"], player.me()["stats"]["won"]) == (1, 1)


def test_asking_for_the_daily_many_times_makes_one_attempt(server):
    player = RemotePlayer(server.wait_for_solver())
    ok(player.patch("/me"))
    today = ok(player.get("/daily"))["days"][-1]["date"]
    assert statuses(at_once([partial(player.post, "/games", daily=today)] * 6)) == [200] * 5 + [201]


def test_two_players_opening_each_others_links_lose_nothing(server):
    one, other = RemotePlayer(server), RemotePlayer(server)
    games = {one.start(seed="one")["id"], other.start(seed="other")["id"]}
    tokens = [other.link("player")["token"], one.link("player")["token"]]
    answers = at_once(
        partial(who.post, "/links/redeem", token=token)
        for who, token in zip((one, other), tokens, strict=True)
    )
    assert statuses(answers) == [200, 200]
    for who in (one, other):
        assert {game["id"] for game in ok(who.get("/games"))["results"]} == games


def test_opening_a_challenge_many_times_makes_one_game(server):
    challenger, friend = RemotePlayer(server), RemotePlayer(server)
    link = challenger.link("challenge", challenger.resign(challenger.start(seed=SEED)))
    ok(friend.patch("/me"))
    assert len({answer["game"]["id"] for answer in at_once([partial(friend.redeem, link)] * 6)}) == 1


def test_a_level_won_during_a_merge_is_kept(server):
    for _attempt in range(5):
        player, friend = RemotePlayer(server), RemotePlayer(server)
        game, link = player.start(level=1), friend.link("player")
        moves = winning_moves(game["seed"], 1)
        at_once(
            [partial(player.play, player.play(game, moves[:-1]), moves[-1:]), partial(player.redeem, link)]
        )
        assert ok(friend.get("/levels"))["levels"][0]["won"]


def test_joins_for_the_last_seat(server):
    race, _players = lobby(server, 7)
    assert statuses(at_once(posting(RemotePlayer(server), race, "join") for _ in range(4))) == [
        200,
        409,
        409,
        409,
    ]


def test_a_double_start_joins_during_it_two_wins_at_once_and_a_double_rematch(server):
    winner = RemotePlayer(server.wait_for_solver())
    recorded = winner.resign(
        winner.start(seed=SEED, draw=DRAW)
    )  # racing a recording is the way to know the deal
    race, players = lobby(server, 2, challenge=winner.link("challenge", recorded)["token"])
    latecomers = [RemotePlayer(server) for _ in range(3)]
    with players[0].socket(f"/ws/races/{race['id']}") as socket:
        answers = at_once(
            [posting(players[0], race, "start")] * 2 + [posting(late, race, "join") for late in latecomers]
        )
        assert statuses(answers[:2]) == [200, 409]
        players += [
            late for late, answer in zip(latecomers, answers[2:], strict=True) if answer.status_code == 200
        ]
        assert set(statuses(answers[2:])) <= {200, 409}
        seats = receive(socket, lambda message: message["race"]["game"])["race"]["seats"]
    assert sum(seat["kind"] == "player" for seat in seats) == len(players)

    games = [{"id": ok(player.get(f"/races/{race['id']}"))["game"], "version": 0} for player in players]
    wins = at_once(partial(player.try_moves, game, WIN) for player, game in zip(players, games, strict=True))
    assert set(statuses(wins)) == {200}
    result = ok(winner.get(f"/races/{race['id']}"))
    assert sorted(seat["place"] for seat in result["seats"]) == list(range(1, len(seats) + 1))

    rematches = at_once(posting(player, race, "rematch") for player in players)
    assert len({ok(answer)["id"] for answer in rematches}) == 1
