"""Asking the coach, and marking the games that it has helped."""

from games.coach.hint import HintJson, hint_for
from games.coach.review import ReviewJson, review_of
from games.errors import GameOver
from games.play import access, changes
from games.players.identity import Caller


def hint(caller: Caller, game_id: str) -> HintJson:
    game = access.to_do(caller.visitor, game_id, "hint")
    if not game.playing:
        raise GameOver
    answer = hint_for(game, caller.requester)
    changes.record_coaching(game)  # after the search, so that a busy solver does not mark the game
    return answer


def review(caller: Caller, game_id: str, with_lines: bool) -> ReviewJson:
    game = access.to_do(caller.visitor, game_id, "review")
    answer = review_of(game, caller.requester)
    changes.record_coaching(game)
    if not with_lines:
        answer["better"] = answer["finish"] = None
    if caller.player_id and (answer["better"] or answer["finish"]):
        changes.record_line_seen(caller.player_id, game)
    return answer
