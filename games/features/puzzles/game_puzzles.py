"""What became of each blunder in a reviewed game."""

from typing import TypedDict

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.store.long_lines import whole_line
from games.core.store.models import Game
from games.fair.findings import METHOD, Findings
from games.features.coach.models import Analysis
from games.features.puzzles import own
from games.features.puzzles.blunders import Draft, Unfit, drafts_from
from games.features.puzzles.models import OwnPuzzle


class BlunderJson(TypedDict):
    """`index` is as in the analysis. Either `puzzle` is an id, or `reason` and `why` say why there is none.

    `due` means that the puzzle is waiting to be solved now.
    """

    index: int
    puzzle: str | None
    due: bool
    reason: Unfit | None
    why: str | None


class GamePuzzlesJson(TypedDict):
    """`blunders` is empty until the game's line has been analysed."""

    blunders: list[BlunderJson]


def puzzles_of(game: Game) -> GamePuzzlesJson:
    stored = Analysis.objects.filter(game=game, line=whole_line(game).text(), method=METHOD).first()
    drafts = drafts_from(game, msgspec.convert(stored.findings, Findings)) if stored else []
    tables = [draft.table.text() for _choice, draft in drafts if isinstance(draft, Draft)]
    # The same blunder in an earlier game may have made the puzzle.
    made = {each.table: each for each in OwnPuzzle.objects.filter(player=game.player_id, table__in=tables)}
    allowed = set(own.allowed(game.player_id).filter(table__in=tables).values_list("pk", flat=True))
    blunders = []
    for choice, draft in drafts:
        if isinstance(draft, Unfit):
            blunders.append(_without_puzzle(choice.at, choice.number, draft))
        elif puzzle := made.get(draft.table.text()):
            blunders.append(
                _with_puzzle(choice.at, puzzle)
                if puzzle.pk in allowed
                else _without_puzzle(choice.at, choice.number, Unfit.CONTESTED)
            )
    return GamePuzzlesJson(blunders=blunders)


def _with_puzzle(index: int, puzzle: OwnPuzzle) -> BlunderJson:
    due = puzzle.due_at is not None and puzzle.due_at <= timezone.now()
    return BlunderJson(index=index, puzzle=puzzle.pk, due=due, reason=None, why=None)


def _without_puzzle(index: int, number: int, reason: Unfit) -> BlunderJson:
    texts = {
        Unfit.OTHER_RULES: _("Only blunders in classic games become puzzles."),
        Unfit.NO_WRONG_MOVE: _(
            "Turning the stock before move %(number)s makes no puzzle, since no card move there is a mistake."
        ),
        Unfit.NO_REASON: _(
            "Move %(number)s makes no puzzle, since the coach finds nothing on the table that shows why it is wrong."
        ),
        Unfit.CONTESTED: _("Puzzles from this game wait until nobody is competing on its deal."),
    }
    return BlunderJson(
        index=index, puzzle=None, due=False, reason=reason, why=texts[reason] % {"number": number}
    )
