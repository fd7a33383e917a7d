"""Plays and rates the simulated players' games, and keeps every rated choice, so that a fit can be tried again."""

import argparse
from collections.abc import Sequence
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from games.core.solving.difficulty import Difficulty
from games.core.solving.grading import graded_among
from games.fair.strength.choices import RatedChoice, rated_choices, sums_of
from games.fair.strength.estimate import Sums
from games.rules.deal import DRAWS, deal
from games.solver.steps import run_to_end
from scripts.coach.players import Simulated

ANY = "any"
KINDS = list(product(DRAWS, (ANY, *map(str, Difficulty))))
ROUND = [*KINDS, (3, ANY), (3, ANY)]  # the usual kind of game gets three times as many
SAMPLES = 200
GRADED_DEALS = 3  # of each kind in a round. They are slow to find, so players share them.


class Played(NamedTuple):
    draw: int
    difficulty: str
    won: bool
    choices: list[RatedChoice]


class Record(NamedTuple):
    """A player's rated games, and the results of other games, on random draw-3 deals."""

    games: list[Played]
    results: list[bool]

    @property
    def win_rate(self) -> float:
        return sum(self.results) / len(self.results)

    def of_kind(self, draw: int, difficulty: str) -> list[Played]:
        return [game for game in self.games if (game.draw, game.difficulty) == (draw, difficulty)]


@cache
def graded_seed(luck: str, draw: int, difficulty: str) -> str:
    batches = ([f"{luck} {batch} {number}" for number in range(100)] for batch in count())
    return next(seed for seeds in batches for seed in run_to_end(graded_among(seeds, draw, difficulty, 1)))


def play_round(player: Simulated, luck: str, shared_luck: str) -> Record:
    games = []
    for number, (draw, difficulty) in enumerate(ROUND):
        seed = f"{luck} {number}" if difficulty == ANY else graded_seed(shared_luck, draw, difficulty)
        moves, won = player.play(deal(seed, draw), f"{luck} {number}")
        games.append(Played(draw, difficulty, won, run_to_end(rated_choices(deal(seed, draw), moves, True))))
    seeds = (f"{luck} trial {number}" for number in range(player.trials))
    return Record(games, [player.play(deal(seed, 3), seed)[1] for seed in seeds])


def play_missing(players: Sequence[Simulated], number: int, path: Path) -> None:
    """Add to the file a line for each player who has not yet played this round."""
    path.touch()
    done = {(name, each) for name, each, _ in _lines(path)}
    for index, player in enumerate(players):
        if (player.name, number) not in done:
            shared = f"strength {players[0].name} {number} {index % GRADED_DEALS}"
            record = play_round(player, f"strength {player.name} {number}", shared)
            with path.open("ab") as file:
                file.write(msgspec.json.encode([player.name, number, record]) + b"\n")


def records_for_command(
    players: Sequence[Simulated], usual_rounds: int, description: str | None
) -> dict[Simulated, Record]:
    """Read the command line, and play the rounds that it asks for."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=int, default=usual_rounds)
    parser.add_argument(
        "--keep", type=Path, help="a file that keeps the games, until the coach's scores change"
    )
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = given.keep or Path(folder) / "games.jsonl"
        for number in range(given.rounds):
            play_missing(players, number, path)
        rounds = [(name, record) for name, number, record in _lines(path) if number < given.rounds]
    return {
        player: Record(
            [game for name, record in rounds if name == player.name for game in record.games],
            [won for name, record in rounds if name == player.name for won in record.results],
        )
        for player in players
    }


def samples(games: Sequence[Played], size: int, rng: Random) -> list[list[Sums]]:
    """Random sets of different games. There are none if the games are too few."""
    sums = [sums_of(game.draw, game.choices) for game in games]
    return [rng.sample(sums, size) for _ in range(SAMPLES if size <= len(sums) else 0)]


def _lines(path: Path) -> list[tuple[str, int, Record]]:
    return msgspec.json.Decoder(tuple[str, int, Record]).decode_lines(path.read_bytes())
