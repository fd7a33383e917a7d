"""For a table that cannot be won: looks for the line that brings the most cards home. It proves nothing."""

from games.rules.deal import deal as deal_for
from games.rules.moves import TURN, Move
from games.rules.table import Table
from games.solver.cardset import KINDS, Words, count
from games.solver.compiled import compiled
from games.solver.encoding import decode, encode, spell_out
from games.solver.greedy import greedy_line
from games.solver.memory import memory
from games.solver.move_ordering import add_moves
from games.solver.position import Deal, Position, after
from games.solver.simplify import simplify_line
from games.solver.stack import SearchStack, move_taken, next_move, position_at, push_position
from games.solver.steps import Steps
from games.solver.transpositions import NOT_FOUND, TranspositionTable, key_of, look_up, scramble, store

ATTEMPTS = 40
NODES_AN_ATTEMPT = 3000


def most_home(table: Table) -> Steps[tuple[Move, ...]]:
    """The line ends with a move home, and is empty if no card was found that can go home."""
    if max(map(len, table.columns)) > KINDS:  # the search cannot describe such a column
        return greedy_line(table)
    deal, position = encode(table)
    best: list[tuple[int, Move]] = []
    most = table.home
    for shuffle in range(ATTEMPTS):
        space = memory.space
        home, length, finished = _attempt(
            deal, position, memory.fresh_transpositions(), space.stack, space.line, most, shuffle
        )
        if home > most:
            most, best = home, decode(space.line[:length])
        if finished:
            break
        yield
    return tuple(move for taps, card_move in best for move in (*[TURN] * taps, card_move))


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    next(most_home(deal_for("warm up", 1)), None)


@compiled
def _attempt(
    deal: Deal,
    start: Position,
    transpositions: TranspositionTable,
    stack: SearchStack,
    line: Words,
    most: int,
    shuffle: int,
) -> tuple[int, int, bool]:
    """Try to beat `most`. Return the cards home, the length of the line, and whether every position was seen."""
    position, depth, length = start, -1, 0
    for nodes in range(NODES_AN_ATTEMPT):
        if count(position.home) > most:
            most, length = count(position.home), depth + 1
            for index in range(length):
                line[index] = move_taken(stack, index)
        key = key_of(position, False)
        tried = look_up(transpositions, key)
        if tried == NOT_FOUND or position.reach & ~tried:
            store(transpositions, key, position.reach, 1)
            depth += 1
            push_position(stack, depth, position, key, nodes)
            add_moves(deal, position, stack, depth, scramble(shuffle * key.fingerprint))
        while depth >= 0 and not stack.untried[depth]:
            depth -= 1
        if depth < 0:
            break
        position = after(deal, position_at(stack, depth), next_move(stack, depth))
    length = simplify_line(deal, start, line, length)
    spell_out(deal, start, line, length)
    return most, length, depth < 0
