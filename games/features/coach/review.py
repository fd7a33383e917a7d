"""Reviews a game to find the move that lost it."""

from time import monotonic
from typing import TypedDict

from games.core.store.long_lines import whole_line
from games.core.store.models import Game
from games.features.coach.judge import Judgement, judge
from games.rules.line import Line
from games.solver.answer import Verdict
from games.web.limits.rates import Requester

SECONDS_A_TABLE = 2.0
SECONDS_IN_ALL = 8.0
SECONDS_WHEN_LATE = 0.1


class ReviewJson(TypedDict):
    """`verdict` is about the current table, and `deal` is about the opening table.

    The game was provably winnable after its first `last_winnable` moves, and `better` wins from there. `losing_move` is
    the same number, or null if the solver could not decide the next table. If the current table can still be won,
    `finish` wins it.

    `line_withheld` means that this is the deal of a daily whose leaderboard is open, and that no move is proven to have
    lost the game. `better` and `finish` are then null.
    """

    moves: list[str]
    verdict: Verdict
    deal: Verdict
    losing_move: int | None
    last_winnable: int | None
    better: list[str] | None
    finish: list[str] | None
    line_withheld: bool


def review_of(game: Game, requester: Requester, seconds_a_table: float = SECONDS_A_TABLE) -> ReviewJson:
    moves, tables = list(whole_line(game)), {0: game.opening()}
    deadline = monotonic() + SECONDS_IN_ALL
    judged: dict[int, Judgement] = {}

    def verdict_after(count: int) -> Verdict:
        if count not in judged:
            seconds = seconds_a_table if monotonic() < deadline else SECONDS_WHEN_LATE
            start = max(known for known in tables if known <= count)
            tables[count] = Line.of(moves[start:count]).played_from(tables[start])
            judged[count] = judge(game, tables[count], seconds, requester)
        return judged[count].verdict

    if verdict_after(len(moves)) == "winnable":
        return ReviewJson(
            moves=moves,
            verdict="winnable",
            deal="winnable",
            losing_move=None,
            last_winnable=len(moves),
            better=None,
            finish=list(judged[len(moves)].moves) or None,
            line_withheld=False,
        )
    # A lost table never leads to a winnable one, so a binary search finds the last winnable table.
    winnable, doubtful = (0 if verdict_after(0) == "winnable" else -1), len(moves)
    while doubtful - winnable > 1 and verdict_after(0) != "lost":
        middle = (winnable + doubtful) // 2
        if verdict_after(middle) == "winnable":
            winnable = middle
        else:
            doubtful = middle
    found = winnable >= 0
    return ReviewJson(
        moves=moves,
        verdict="lost" if any(each.verdict == "lost" for each in judged.values()) else "unknown",
        deal="winnable" if found else verdict_after(0),
        losing_move=winnable if found and verdict_after(doubtful) == "lost" else None,
        last_winnable=winnable if found else None,
        better=list(judged[winnable].moves) if found else None,
        finish=None,
        line_withheld=False,
    )
