"""Quick searches on one guess at the face-down cards, for the fair player."""

from games.solver.cardset import Words, count
from games.solver.compiled import compiled
from games.variants import beam as beams
from games.variants.moves import list_moves, state_after
from games.variants.state import Setup, State

ONE_TURN = -1  # in place of a move
WIN = 1000
CREDIT_A_CARD = 2  # home, if no win is found. It makes the best of a lost game.


@compiled
def moves_of(setup: Setup, state: State, moves: Words) -> int:
    """`list_moves`, for Python to call."""
    return list_moves(setup, state, moves)


@compiled
def score_moves(setup: Setup, beam: beams.Beam, state: State, moves: Words, scores: Words) -> int:
    """Search after each move, and write its score. Return the node count."""
    nodes = 0
    for index in range(len(moves)):
        if moves[index] == ONE_TURN:
            turned = min(count(state.talon), state.turned + setup.deal.draw)
            following = State(state.columns, state.home, state.talon, state.reserve, turned, state.redeals)
        else:
            following = state_after(setup, state, int(moves[index]))
        beams.start(setup, beam, following)
        won = beams.advance(setup, beam, 1 << 40, 0, False) == beams.WON
        scores[index] = WIN if won else CREDIT_A_CARD * beam.progress[beams.MOST_HOME]
        nodes += beam.progress[beams.NODES]
    return int(nodes)
