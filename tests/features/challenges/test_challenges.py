"""One verdict for a challenge, whoever reads it."""

from datetime import timedelta

from django.utils import timezone

from tests.api import Player, ok
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
WORDY_WIN = [*WIN[:-1], "undo", "redo", WIN[-1]]


def named(name):
    player = Player()
    ok(player.patch("/me", name=name))
    return player


def challenge_of(player, game):
    [challenge] = ok(player.get(f"/games/{game['id']}/rivals"))["challenges"]
    return challenge


def verdict(player, game):
    found = challenge_of(player, game)["verdict"]
    return found and (found["outcome"], found["name"])


def test_resigning_at_once_does_not_beat_a_coached_win(db, solver):
    ada, bea = named("Ada"), named("Bea")
    game = ada.play(ada.start(seed=SEED, draw=DRAW), WIN[:-1])
    ok(ada.post(f"/games/{game['id']}/hint"))
    answer = bea.resign(bea.redeem(ada.link("challenge", ada.play(game, WIN[-1:])))["game"])
    assert (verdict(ada, game), verdict(bea, answer)) == (("won", "Bea"), ("lost", "Ada"))


def test_friends_who_take_one_challenge_all_read_one_table(db):
    ada, bea, cy, di = map(named, ("Ada", "Bea", "Cy", "Di"))
    game = ada.play(ada.start(seed=SEED, draw=DRAW), WORDY_WIN)
    link = ada.link("challenge", game)
    games = {ada: game}
    for friend, moves in ((bea, WORDY_WIN), (cy, WIN), (di, WIN[:60])):
        games[friend] = friend.play(friend.redeem(link)["game"], moves)

    for who, own in games.items():
        rows = [(row["name"], row["rank"]) for row in challenge_of(who, own)["results"]]
        assert rows == [("Cy", 1), ("Ada", 2), ("Bea", 2), ("Di", None)]
    assert [verdict(*pair) for pair in games.items()] == [
        ("lost", "Cy"),
        ("lost", "Cy"),
        ("won", "Ada"),
        None,
    ]


def test_a_stuck_friend_counts_as_they_stand(db):
    ada, bea = named("Ada"), named("Bea")
    seed, draw, moves = golden("stuck", 3)
    game = ada.resign(ada.start(seed=seed, draw=draw))
    answer = bea.play(bea.redeem(ada.link("challenge", game))["game"], moves)
    assert (answer["stuck"], answer["table"]["home"] > 1) == (True, True)
    assert (verdict(ada, game), verdict(bea, answer)) == (("lost", "Bea"), ("won", "Ada"))


def test_a_challenge_sent_back_is_the_same_challenge(player, friend):
    game = player.resign(player.start(seed=SEED, draw=DRAW))
    answer = friend.play(friend.redeem(player.link("challenge", game))["game"], WIN)
    assert player.redeem(friend.link("challenge", answer))["game"] == game
    assert len(challenge_of(friend, answer)["results"]) == 2


def test_nobody_is_their_own_rival_after_linking(player, friend):
    game = player.resign(player.start(seed=SEED, draw=DRAW))
    answer = friend.resign(friend.redeem(player.link("challenge", game))["game"])
    friend.redeem(player.link("player"))
    for own in (game, answer):
        rivals = ok(player.get(f"/games/{own['id']}/rivals"))
        assert (len(rivals["results"]), rivals["challenges"]) == (1, [])


def test_racing_the_recording_does_not_undo_a_stuck_friends_verdict(player, friend, solver, time_machine):
    seed, draw, moves = golden("stuck", 3)
    link = player.link("challenge", player.resign(player.start(seed=seed, draw=draw)))
    stuck = friend.play(friend.redeem(link)["game"], moves)
    ok(friend.post(f"/games/{stuck['id']}/review"))
    before = challenge_of(friend, stuck)
    path = f"/races/{ok(friend.post('/races', challenge=link['token']))['id']}"
    ok(friend.post(f"{path}/start"))
    time_machine.move_to(timezone.now() + timedelta(seconds=10))
    raced = friend.resign({"id": ok(friend.get(path))["game"]})
    friend.play(stuck, "s", ms=[0])
    assert (challenge_of(friend, stuck), challenge_of(friend, raced)["practice"]) == (before, True)
