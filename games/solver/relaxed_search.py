"""Tries to prove that a position is lost by searching the relaxed game."""

from games.solver.compiled import jitable
from games.solver.deadlock import is_deadlocked
from games.solver.low_cards import with_low_cards_pooled
from games.solver.open_twins import after_forced_choices
from games.solver.position import Deal, Position
from games.solver.relaxed import add_relaxed_moves, after_relaxed, is_nearly_won, relaxed_position
from games.solver.stack import (
    LOST,
    UNDECIDED,
    WON,
    SearchStack,
    backtrack,
    key_at,
    next_move,
    position_at,
    push_position,
)
from games.solver.transpositions import NOT_FOUND, Key, TranspositionTable, key_of, look_up, scramble, store


@jitable
def search_relaxed(
    deal: Deal,
    position: Position,
    transpositions: TranspositionTable,
    stack: SearchStack,
    budget: int,
    pooled: bool = False,
) -> tuple[int, int]:
    """Return the relaxed game's outcome and the node count. Only LOST proves anything about the real game."""
    position, depth, nodes = relaxed_position(deal, position, pooled), -1, 0
    while nodes < budget:
        nodes += 1
        position = after_forced_choices(with_low_cards_pooled(position) if pooled else position)
        if not is_deadlocked(position.columns):
            key = _key_of(position, pooled)
            known = WON if is_nearly_won(position, pooled) else look_up(transpositions, key)
            if known == WON:
                for earlier in range(depth + 1):
                    store(transpositions, key_at(stack, earlier), WON, nodes - stack.entered[earlier])
                return WON, nodes
            if known == NOT_FOUND:
                depth += 1
                push_position(stack, depth, position, key, nodes)
                add_relaxed_moves(deal, position, stack, depth, pooled)

        depth = backtrack(transpositions, stack, depth, nodes)
        if depth < 0:
            return LOST, nodes
        position = after_relaxed(deal, position_at(stack, depth), next_move(stack, depth), pooled)
    return UNDECIDED, nodes


@jitable
def _key_of(position: Position, pooled: bool) -> Key:
    """The two games share no entries, and in the pooled game it matters how far the stock is turned."""
    key = key_of(position, True)
    salt = scramble(position.turned + 1) if pooled else 0
    return Key(key.bucket ^ salt, key.fingerprint ^ salt)
