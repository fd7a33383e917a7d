from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Device, Game, Race, Report
from games.models import Player as PlayerRow
from games.rules.deal import deck_for
from tests.api import Player, ok
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


def run(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_pruning_never_touches_progress(player, friend, time_machine):
    begun = player.play(player.start(seed=SEED, draw=DRAW), WIN[:50])
    shared = player.start(seed="shared")
    player.link("game", shared)
    recovery = player.link("player")
    player.play(player.start(winnable=False), "s")
    friend.start(level=1)
    ok(friend.post("/races"))
    assert "Removed games with no card move: 0" in run("prune")

    time_machine.move_to(timezone.now() + timedelta(days=450))
    later = Player().start(seed="later")
    time_machine.move_to(timezone.now() + timedelta(days=50))
    assert "Would remove games with no card move: 2" in run("prune", "--dry-run")
    assert Game.objects.count() == 5
    run("prune")
    assert set(Game.objects.values_list("id", flat=True)) == {begun["id"], shared["id"], later["id"]}
    assert (Device.objects.count(), Race.objects.count(), PlayerRow.objects.count()) == (1, 0, 2)
    back = Player()
    back.redeem(recovery)
    assert back.read(begun) == begun


def test_a_clock_that_jumps_ahead_removes_no_session(player, time_machine):
    game, now = player.start(seed="mine"), timezone.now()
    time_machine.move_to(now + timedelta(days=500))
    Player().start(seed="dealt by the wrong clock")
    assert "Removed expired sessions: 0" in run("prune")
    time_machine.move_to(now)
    assert player.read(game) == game


def test_what_a_person_typed_is_never_pruned(player, friend, time_machine):
    typed = [player.start(deck=deck_for("on my table"))["id"], player.start(seed="Gran's birthday")["id"]]
    ok(friend.post("/reports", name=player.me()["name"]))
    time_machine.move_to(timezone.now() + timedelta(days=500))
    run("prune")
    assert (set(Game.objects.values_list("id", flat=True)), Report.objects.count()) == (set(typed), 1)


def test_a_finished_race_is_pruned_once_its_last_player_has_gone(player, friend, time_machine):
    path = f"/races/{ok(player.post('/races', time_limit=1))['id']}"
    ok(friend.post(f"{path}/join"))
    ok(player.post(f"{path}/start"))
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    assert ok(player.get(path))["status"] == "finished"
    for leaving, removed in ((player, 0), (friend, 1)):
        leaving.delete("/me")
        assert f"Removed finished races with no player left: {removed}" in run("prune")
    assert not Race.objects.exists()


@pytest.mark.parametrize("card_moved", [False, True])
def test_an_old_race_is_pruned_only_if_nobody_moved_a_card(player, friend, time_machine, card_moved):
    path = f"/races/{ok(player.post('/races'))['id']}"
    ok(friend.post(f"{path}/join"))
    ok(player.post(f"{path}/start"))
    time_machine.move_to(timezone.now() + timedelta(days=40))
    Game.objects.filter(pk=ok(player.get(path))["game"]).update(card_moves=card_moved)
    run("prune")
    assert (Race.objects.count(), Game.objects.count()) == ((1, 2) if card_moved else (0, 0))


def test_too_few_days_are_refused(db):
    with pytest.raises(CommandError, match="--days"):
        run("prune", "--days", "0")


def test_resetting_a_nickname(player, friend):
    ok(player.patch("/me", name="Rude Word"))
    ok(friend.patch("/me", name="Polite"))
    output = run("reset_nickname", " rude  word")
    assert player.me()["name"] in output
    assert "Rude" not in output
    assert friend.me()["name"] == "Polite"
    with pytest.raises(CommandError, match="No player"):
        run("reset_nickname", "rude word")
