import pytest

from games.core.store.models import Game
from games.features.levels.catalogue import LEVELS, draw_of, seeds_of
from games.features.levels.grades import short_win
from games.features.levels.stars import STAR_MOVES
from games.rules.deal import deal
from games.rules.moves import TURN, play_all
from tests.api import ok

MOST = STAR_MOVES[1]


def count(moves):
    return sum(move != TURN for move in moves)


def win(player, card_moves=0, assisted=False):
    """Wins level 1 by a short line, and undoes and redoes a card move until it has made this many."""
    game = player.start(level=1)
    Game.objects.filter(pk=game["id"]).update(assisted=assisted)
    moves = short_win(1, game["seed"], MOST)
    after = next(index for index, move in enumerate(moves) if move != TURN) + 1
    return player.play(game, moves[:after] + ["undo", "redo"] * (card_moves - count(moves)) + moves[after:])


def stars(player):
    return ok(player.get("/levels"))["levels"][0]["stars"]


def earned(player, game):
    level = ok(player.get(f"/games/{game['id']}/earned"))["level"]
    return level["stars"], level["new"], level["best"]


def test_the_stars_come_one_by_one_and_are_never_lost(player):
    listed = ok(player.get("/levels"))["levels"]
    assert [(each["stars"], each["star_moves"]) for each in listed] == [(0, STAR_MOVES[n]) for n in LEVELS]
    coached = win(player, assisted=True)
    assert (stars(player), earned(player, coached)) == (1, (1, 1, 1))
    one_over = win(player, MOST + 1)
    assert (stars(player), earned(player, one_over)) == (2, (2, 1, 2))
    just_within = win(player, MOST)
    assert (stars(player), earned(player, just_within)) == (3, (3, 1, 3))
    assert earned(player, win(player, assisted=True)) == (1, 0, 3)
    assert (stars(player), earned(player, one_over)) == (3, (2, 1, 3))


def test_a_short_coached_win_and_a_long_one_alone_do_not_add_up_to_three_stars(player, friend):
    win(player, assisted=True)
    win(friend, MOST + 1)
    friend.redeem(player.link("player"))
    assert stars(player) == 2


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_the_third_star_can_be_earned_on_every_deal(level):
    for seed in seeds_of(level):
        moves = short_win(level, seed, STAR_MOVES[level])
        assert count(moves) <= STAR_MOVES[level], seed
        assert play_all(deal(seed, draw_of(level)), moves).won, seed
