"""Asking the coach, and marking the games that it has helped."""

from games.core.play import access, changes, shown
from games.core.play.errors import GameOver
from games.core.players.identity import Caller
from games.core.store.models import Game
from games.features.coach.advice import AdviceJson, advice_for
from games.features.coach.analysis import AnalysisJson, analysis_of
from games.features.coach.hint import HintJson, hint_for
from games.features.coach.rated_games import rate_reviewed
from games.features.coach.review import ReviewJson, review_of
from games.features.coach.side_lines import table_after
from games.rules.moves import Move
from games.rules.table import Table


def hint(caller: Caller, game_id: str) -> HintJson:
    game = _game_in_play(caller, game_id)
    answer = hint_for(game, caller.requester)
    changes.record_coaching(game)  # after the search, so that a busy solver does not mark the game
    return answer


def advice(caller: Caller, game_id: str, line: list[Move] | None, follow: int | None) -> AdviceJson:
    if line is None:
        game = _game_in_play(caller, game_id)
        table = Table.from_text(game.table)
    else:
        game = access.to_do(caller.visitor, game_id, "review")
        table = table_after(game, line)
    answer = advice_for(game, table, follow, caller.requester)
    changes.record_coaching(game)
    return answer


def analysis(caller: Caller, game_id: str) -> AnalysisJson:
    game = access.to_do(caller.visitor, game_id, "review")
    answer = analysis_of(game, caller.requester)
    changes.record_coaching(game)
    rate_reviewed(game, caller.requester)
    return answer


def review(caller: Caller, game_id: str, with_lines: bool) -> ReviewJson:
    game = access.to_do(caller.visitor, game_id, "review")
    answer = review_of(game, caller.requester)
    changes.record_coaching(game)
    answer["line_withheld"] = answer["losing_move"] is None and bool(shown.contests_shown_by(game))
    if answer["line_withheld"] or not with_lines:
        answer["better"] = answer["finish"] = None
    if caller.player_id and (answer["better"] or answer["finish"]):
        changes.record_line_seen(caller.player_id, game)
    return answer


def _game_in_play(caller: Caller, game_id: str) -> Game:
    game = access.to_do(caller.visitor, game_id, "hint")
    if not game.playing:
        raise GameOver
    return game
