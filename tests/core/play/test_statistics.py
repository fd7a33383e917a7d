from games.core.store.models import Game
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
CARD_MOVES = sum(move != "s" for move in WIN)


def play(player, moves):
    return player.play(player.start(seed=SEED, draw=DRAW), moves)


def test_a_game_with_no_card_move_is_not_played(player):
    player.resign(play(player, "s s"))
    stats = player.me()["stats"]
    assert (stats["played"], stats["tally"], stats["win_rate"]) == (0, 0, 0)


def test_statistics_by_draw(player):
    play(player, WIN)
    play(player, WIN)
    left = play(player, WIN[:60])
    assert player.me()["stats"]["by_draw"][2]["current_streak"] == 2
    play(player, WIN)
    stats = player.me()["stats"]
    three = stats["by_draw"][2]
    assert (stats["played"], stats["won"], stats["win_rate"]) == (4, 3, 0.75)
    assert stats["tally"] == 5 * (3 * 52 + left["table"]["home"]) - 4 * 50
    assert (three["current_streak"], three["best_streak"], three["fewest_card_moves"]) == (1, 2, CARD_MOVES)
    assert (three["cards_home"][52], sum(three["cards_home"]), stats["by_draw"][0]["played"]) == (3, 4, 0)


def test_coached_wins_are_counted_apart(player):
    game = play(player, WIN[:-1])
    Game.objects.update(assisted=True)
    player.play(game, WIN[-1:])
    stats = player.me()["stats"]
    three = stats["by_draw"][2]
    assert stats["coached"] == {"played": 1, "won": 1}
    assert (three["coached_won"], three["best_streak"], three["best_seconds"]) == (1, 0, None)


def test_undo_and_redo_improve_nothing(player):
    game = play(player, WIN[:-1])
    before = player.me()["stats"]
    game = player.play(game, ["undo", "redo"] * 20)
    assert player.me()["stats"] == before
    player.play(game, WIN[-1:])
    assert player.me()["stats"]["by_draw"][2]["fewest_card_moves"] == CARD_MOVES + 20
