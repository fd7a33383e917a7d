"""The practice round of Racing Demon: how long it takes, who wins, and whether each rule comes up.

python -m benchmarks.demon_practice
"""

from collections.abc import Sequence
from random import Random
from statistics import mean, quantiles

from benchmarks.demon_computers import NEWCOMER
from games.bots.demon import practice
from games.bots.demon.computer import STRENGTHS, Habits
from games.bots.demon.simulation import Played, play_round
from games.rules import demon
from games.rules.demon import Round
from games.rules.moves import TURN, moving_cards

ROUNDS = 500
PLAYER, COMPUTER = 0, 1
RULES = ("Ace", "Rival's pile", "Column", "Stock", "Contested card")
PLAYERS = {
    "Newcomer": NEWCOMER,
    "Following every mark": NEWCOMER._replace(overlooks=0, notice_ms=0),
    "Half as slow again": NEWCOMER._replace(turn_ms=2400, card_move_ms=6000, notice_ms=6000),
    "As the medium computer": STRENGTHS["medium"],
}


def ready(state: Round, seat: int) -> set[str]:
    table = state.tables[seat]
    return {moving_cards(table, move)[0] for move in demon.home_moves(state.foundations, table)}


def rules_met(state: Round, played: Played) -> set[str]:
    """A card is contested if both seats could send it home, and one of them is then too late."""
    met = set()
    for seat, move, _ms in played.log:
        before, state = state, demon.play(state, seat, move)
        if ready(before, 1 - seat) - ready(state, 1 - seat) and state.out is None:
            met.add("Contested card")
        if seat != PLAYER or move == TURN:
            continue
        card = moving_cards(before.tables[seat], move)[0]
        if move[0] == "w":
            met.add("Stock")
        if move[1] != "f":
            met.add("Column")
        elif card[0] == demon.ACE:
            met.add("Ace")
        elif before.owners[demon.pile_for(before.foundations, card) or 0] == COMPUTER:
            met.add("Rival's pile")
    return met


def simulate(opening: Round, player: Habits, rounds: int) -> list[Played]:
    seats = (player, STRENGTHS[practice.STRENGTH])
    return [play_round(opening, seats, Random(number)) for number in range(rounds)]


def share_won(rounds: Sequence[Played]) -> float:
    """Both by going out and on points."""
    ends = [(each.end.out, [*map(demon.points, each.end.tables)]) for each in rounds]
    return mean(out == PLAYER and points[PLAYER] > points[COMPUTER] for out, points in ends)


def main() -> None:
    opening = practice.opening()
    print(f"Simulated: {ROUNDS} rounds for each player.\n")
    print(f"| Player | Seconds: 10%, median, 90% | Won | {' | '.join(RULES)} |")
    print("| --- |" + " ---: |" * (2 + len(RULES)))
    for name, player in PLAYERS.items():
        rounds = simulate(opening, player, ROUNDS)
        seconds = ", ".join(f"{ms / 1000:.0f}" for ms in quantiles([each.ms for each in rounds], n=10)[::4])
        met = [rules_met(opening, each) for each in rounds]
        shares = [share_won(rounds), *(mean(rule in each for each in met) for rule in RULES)]
        print(f"| {name} | {seconds} | {' | '.join(f'{share:.0%}' for share in shares)} |")


if __name__ == "__main__":
    main()
