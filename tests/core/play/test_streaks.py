"""Wins in a row. What was earned stays earned, and the past does not change."""

import pytest

from tests.api import ok
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
STUCK_SEED, STUCK_DRAW, TO_STUCK = golden("stuck", 3)


def win(player, times=1):
    for _time in range(times):
        player.play(player.start(seed=SEED, draw=DRAW), WIN)


def begin(player):
    return player.play(player.start(seed=SEED, draw=DRAW), WIN[:60])


def get_stuck(player):
    game = player.play(player.start(seed=STUCK_SEED, draw=STUCK_DRAW), TO_STUCK)
    assert (game["stuck"], game["card_moves"] > 0) == (True, True)
    return game


def streak(player):
    stats = player.me()["stats"]["by_draw"][DRAW - 1]
    return stats["current_streak"], stats["best_streak"]


def test_a_game_that_was_left_changes_no_streak_afterwards(player):
    win(player, 2)
    left = begin(player)
    win(player, 2)
    assert streak(player) == (2, 2)
    left = player.play(left, "s")
    assert streak(player) == (2, 2)
    player.resign(left)
    assert streak(player) == (2, 2)


def test_winning_a_game_that_was_left_is_a_new_win(player):
    win(player, 2)
    left = begin(player)
    win(player, 2)
    player.play(left, WIN[60:])
    assert streak(player) == (3, 3)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_new_deal_after_getting_stuck_ends_the_streak(player, draw):
    win(player, 2)
    get_stuck(player)
    assert streak(player) == (2, 2), "undo may still save it"
    player.start(seed="another", draw=draw)
    assert streak(player) == (0, 2)


def test_looking_at_another_deal_ends_nothing(player):
    win(player, 2)
    game = begin(player)
    player.resign(player.play(player.start(seed="another"), "s"))
    player.play(game, WIN[60:])
    assert streak(player) == (3, 3)


def test_resigning_ends_the_streak_before_an_older_game_is_won(player):
    older = begin(player)
    win(player, 2)
    player.resign(begin(player))
    assert streak(player) == (0, 2)
    player.play(older, WIN[60:])
    assert streak(player) == (1, 2)


@pytest.mark.parametrize("swap", [False, True])
def test_linking_never_lowers_a_best(player, friend, swap):
    win(player)
    friend.resign(begin(friend))
    win(player)
    giver, taker = (friend, player) if swap else (player, friend)
    taker.redeem(giver.link("player"))
    assert streak(player) == (1, 2)


def test_linking_joins_two_unbroken_streaks(player, friend):
    win(player, 2)
    win(friend)
    friend.redeem(player.link("player"))
    assert streak(friend) == (3, 3)


def test_a_game_tried_on_a_new_device_does_not_end_the_streak(player, friend):
    win(player, 2)
    begin(friend)
    friend.redeem(player.link("player"))
    win(friend)
    assert streak(friend) == (3, 3)


def test_putting_a_game_away_changes_no_record(player):
    win(player)
    game, before = begin(player), player.me()
    ok(player.patch(f"/games/{game['id']}", put_away=True))
    assert player.me() == before
