"""Scores options on shuffles of the face-down cards. All options share each shuffle, which cancels much of the luck."""

from typing import NamedTuple

from games.fair.frontier import Frontier
from games.fair.search import search_shuffle
from games.solver.cardset import Words
from games.solver.compiled import compiled, jitable
from games.solver.position import Deal, read_position
from games.solver.relaxed_search import search_relaxed
from games.solver.stack import LOST, WON, SearchStack
from games.solver.transpositions import TranspositionTable, scramble

FULL_SCORE = 1000


class Scoring(NamedTuple):
    """How one option is searched on one shuffle, and what the result is worth."""

    nodes: int
    last_moment_win: int  # the score of a win at the last node; a quicker one is worth more, up to FULL_SCORE
    relaxed_nodes: int  # for the relaxed game, which is searched if the real one is still undecided
    relaxed_win: int
    undecided: int


@compiled
def score_shuffles(
    deal: Deal,
    starts: Words,
    scoring: Scoring,
    luck: int,
    frontier: Frontier,
    transpositions: TranspositionTable,
    stack: SearchStack,
    scores: Words,
) -> int:
    """Fill `scores`, which has a row for each shuffle and a column for each start. Return the node count.

    A start is a row that holds a position. This reorders `deal.reserve`. Each shuffle is rotated before the next is
    made, so every face-down card comes first equally often. It uses one search number of `transpositions` for each
    row of `scores`, counting up.
    """
    hidden, nodes = len(deal.reserve) - 2, 0
    for row in range(len(scores)):
        if row % hidden:
            _rotate(deal.reserve, hidden)
        else:
            luck = _shuffle(deal.reserve, hidden, luck)
        luck = scramble(luck + 1)
        table = TranspositionTable(transpositions.words, transpositions.search + row)
        for index in range(len(starts)):
            following = read_position(starts[index], 0)
            outcome, spent = search_shuffle(deal, following, frontier, scoring.nodes, luck)
            nodes += spent + 1
            if outcome == WON:
                score = FULL_SCORE - (FULL_SCORE - scoring.last_moment_win) * 3 * spent // (
                    2 * spent + scoring.nodes
                )
            elif outcome == LOST:
                score = 0
            else:
                outcome, spent = search_relaxed(deal, following, table, stack, scoring.relaxed_nodes)
                nodes += spent
                score = scoring.relaxed_win if outcome == WON else 0 if outcome == LOST else scoring.undecided
            scores[row, index] = score
    return nodes


@jitable
def _shuffle(reserve: Words, hidden: int, luck: int) -> int:
    """The face-down cards are items 1 to `hidden`. Return the next state of `luck`."""
    for last in range(hidden, 1, -1):
        luck = scramble(luck + 1)
        other = 1 + (luck >> 8 & 0xFFFFFFFF) % last
        reserve[last], reserve[other] = reserve[other], reserve[last]
    return luck


@jitable
def _rotate(reserve: Words, hidden: int) -> None:
    for index in range(1, hidden):
        reserve[index], reserve[index + 1] = reserve[index + 1], reserve[index]
