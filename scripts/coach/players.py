"""Families of simulated players, from hopeless to nearly as strong as the coach. None sees a face-down card."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, Player, games
from games.fair.options import Option, first_option, options_of
from games.fair.scores import ClassicTrial
from games.fair.view import is_fully_known
from games.rules.moves import Move
from games.rules.outlook import has_dead_column
from games.rules.table import Table
from games.solver.solve import solve_within

ENDGAME_NODES = 3000

Choose = Callable[[Table, Random], Option | None]  # None stops the game
Play = Callable[
    [Table, str], tuple[list[Move], bool]
]  # from a table and some luck: the moves, and whether they won


class Simulated(NamedTuple):
    family: str
    name: str
    play: Play
    trials: int  # how many games a round adds to the count of its true win rate. Quick players get more.


def whole_game(player: Player) -> Play:
    def play(table: Table, luck: str) -> tuple[list[Move], bool]:
        game = next(games(player, table, luck))
        return game.moves, game.won

    return play


def move_by_move(choose: Choose) -> Play:
    def play(table: Table, luck: str) -> tuple[list[Move], bool]:
        rng, moves = Random(luck), []
        while not table.won and not has_dead_column(table) and (option := choose(table, rng)):
            table = option.after(table)
            moves += option.moves
        return moves, table.won

    return play


def bot(player: Player) -> Choose:
    def choose(table: Table, rng: Random) -> Option | None:
        moves = next(games(player, table, str(rng.random()), knows_stock=True)).moves
        return first_option(moves) if set(moves) - {"s"} else None

    return choose


def any_option(table: Table, rng: Random) -> Option | None:
    return rng.choice(options_of(table) or [None])


def searcher(by_network: bool, narrow: Callable[[list[Option]], list[Option]] = list) -> Choose:
    """Uses one half of the coach: its network's plans, or one round of shuffles. `narrow` is what it notices."""

    def choose(table: Table, rng: Random) -> Option | None:
        options = narrow(options_of(table))
        safe = [option for option in options if option.is_safe(table)]
        if safe or len(options) < 2:
            return next(iter(safe or options), None)
        if is_fully_known(table):
            line = solve_within(table, ENDGAME_NODES).moves
            return first_option(line) if line and first_option(line) in options else options[0]
        trial = ClassicTrial(table, options, str(rng.random()), deep=False)
        if not by_network:
            trial.play_round()
        return options[
            int((trial.fixed if by_network else trial.results[: trial.shuffles].sum(axis=0)).argmax())
        ]

    return choose


def mixed(usual: Choose, other: Choose, share: float) -> Choose:
    return lambda table, rng: (other if rng.random() < share else usual)(table, rng)


def by_stage(early: Choose, late: Choose) -> Choose:
    return lambda table, rng: (early if len(table.reserve) > 8 else late)(table, rng)


def stop(_table: Table, _rng: Random) -> None:
    return None


def home_first(options: list[Option]) -> list[Option]:
    return [option for option in options if option.goes_home and not option.turns] or options


def near_first(options: list[Option]) -> list[Option]:
    return [option for option in options if option.turns <= 3] or options


PLANNER, SAMPLER = searcher(by_network=True), searcher(by_network=False)

# The curve is fitted on these.
FITTED = (
    Simulated("aimless", "random", whole_game(RANDOM), 200),
    Simulated("aimless", "hasty", whole_game(HASTY), 200),
    Simulated("lookahead", "1 move ahead", whole_game(Player("", 1)), 200),
    Simulated("lookahead", "3 moves ahead", whole_game(CAREFUL), 200),
    Simulated("lookahead", "5 moves ahead", whole_game(Player("", 5)), 100),
    Simulated("planner", "planner", move_by_move(PLANNER), 20),
    Simulated("planner", "planner, 10% random", move_by_move(mixed(PLANNER, any_option, 0.1)), 20),
    Simulated("planner", "planner, 30% random", move_by_move(mixed(PLANNER, any_option, 0.3)), 20),
    Simulated("quitter", "planner who quits", move_by_move(mixed(PLANNER, stop, 0.008)), 20),
)
# The fit never sees these. The benchmark reports on them.
HELD_OUT = (
    Simulated("casual", "casual", whole_game(CASUAL), 200),
    Simulated("casual", "casual, 40% careful", move_by_move(mixed(bot(CASUAL), bot(CAREFUL), 0.4)), 40),
    Simulated("sampler", "sampler", move_by_move(SAMPLER), 20),
    Simulated("sampler", "sampler, 25% casual", move_by_move(mixed(SAMPLER, bot(CASUAL), 0.25)), 20),
    Simulated("blinkered", "sends cards home at once", move_by_move(searcher(False, home_first)), 20),
    Simulated("blinkered", "looks three turns ahead", move_by_move(searcher(True, near_first)), 20),
    Simulated(
        "tiring", "sampler, then 2 moves ahead", move_by_move(by_stage(SAMPLER, bot(Player("", 2)))), 20
    ),
)
