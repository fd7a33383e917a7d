"""Tables from simulated games, and what the rules engine says is on offer at them."""

from itertools import count

from games.bots.game import CAREFUL, CASUAL, games
from games.rules.deal import deal
from games.rules.moves import legal_moves, moving_cards, play
from games.rules.stock import turnings


def played_tables(name):
    """The table after each card move of one game after another, at every draw."""
    for number in count():
        table = deal(f"{name} {number}", 1 + number % 3)
        yield table
        for move in next(games(CAREFUL if number % 4 == 0 else CASUAL, table, name)).moves:
            table = play(table, move)
            if move != "s" and not table.won:
                yield table


def offered(table):
    """Each legal card move, with the fewest turns of the stock that it needs: (moves, card, table afterwards)."""
    return [
        (["s"] * turns + [move], moving_cards(turned, move)[0], play(turned, move))
        for turns, turned in enumerate(turnings(table))
        for move in legal_moves(turned)
        if move != "s" and (move[0] == "w" or not turns)
    ]


def reshuffled(table, random):
    hidden = table.reserve[:-1]
    return table._replace(reserve=(*random.sample(hidden, len(hidden)), *table.reserve[-1:]))
