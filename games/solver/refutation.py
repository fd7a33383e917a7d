"""Tries to prove that a position is lost by searching the relaxed game."""

from games.solver.compiled import inner
from games.solver.deadlock import is_deadlocked
from games.solver.generous import after_generous, is_hopeful, made_generous, offer_generous_moves
from games.solver.memory import UNSEEN, Memory, key_of, recall, remember
from games.solver.open_twins import settled
from games.solver.position import Deal, Position
from games.solver.trail import LOST, UNDECIDED, WON, Trail, enter, key_at, next_move, position_at


@inner
def search_generously(
    deal: Deal, position: Position, memory: Memory, trail: Trail, budget: int
) -> tuple[int, int]:
    """Return the relaxed game's outcome and the node count. Only LOST proves anything about the real game."""
    position, depth, nodes = made_generous(deal, position), -1, 0
    while nodes < budget:
        nodes += 1
        position = settled(position)
        if not is_deadlocked(position.columns):
            key = key_of(position, True)
            known = WON if is_hopeful(position) else recall(memory, key)
            if known == WON:
                for earlier in range(depth + 1):
                    remember(memory, key_at(trail, earlier), WON, nodes - trail.entered[earlier])
                return WON, nodes
            if known == UNSEEN:
                depth += 1
                enter(trail, depth, position, key, nodes)
                offer_generous_moves(deal, position, trail, depth)

        while depth >= 0 and not trail.untried[depth]:
            remember(memory, key_at(trail, depth), LOST, nodes - trail.entered[depth])
            depth -= 1
        if depth < 0:
            return LOST, nodes
        position = after_generous(deal, position_at(trail, depth), next_move(trail, depth))
    return UNDECIDED, nodes
