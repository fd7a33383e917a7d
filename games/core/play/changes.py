"""Everything that changes a game: moves, resigning, and asking the coach."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction

from games.core.play import saving, shown
from games.core.play.errors import GameOver, GameTooLong, IllegalMoveInRequest, Stale
from games.core.play.registry import Saved, features, mode_of
from games.core.play.serializers import GameJson, game_json
from games.core.players import services as players
from games.core.store import clock, log, long_lines, streaks
from games.core.store.models import Game, LinePage, LogPage, Status
from games.core.store.standing import state_of
from games.rules.errors import IllegalMove
from games.rules.history import UNDO
from games.rules.moves import TURN


class Change(NamedTuple):
    fields: dict[str, Any]
    full_page: LogPage | None = None
    most_home: int = 0
    line_pages: Sequence[LinePage] = ()
    screen: str = ""  # the screen that made it, and so needs no push


# A Plan computes a change from the game's current state. It returns None if there is nothing to do.
Plan = Callable[[Game, datetime], Change | None]


def make_moves(
    game: Game, version: int, moves: list[str], ms: list[float] | None = None, screen: str = ""
) -> Mapping[str, object]:
    def plan(game: Game, now: datetime) -> Change | None:
        if version != game.version:
            if [entry.move for entry in log.read(game, version, len(moves))] == moves:
                return None  # the client sent the same request again
            raise Stale(game_json(game))
        if not game.playing:
            raise GameOver
        mode_of(game).check_turn(game, now)
        if version + len(moves) > log.LONGEST_LOG:
            raise GameTooLong
        entries = clock.timed_entries(game, moves, ms, now, mode_of(game).uses_server_clock)
        return _moved(game, entries, now)._replace(screen=screen)

    return _change(game, plan)


def _moved(game: Game, entries: list[log.Entry], now: datetime) -> Change:
    paged, most_home = long_lines.PagedHistory(game, [entry.move for entry in entries]), game.home
    for index, entry in enumerate(entries):
        try:
            paged.add(entry.move)
        except IllegalMove as reason:
            raise IllegalMoveInRequest(str(reason), index) from None
        if entry.move != UNDO:  # an undo brings no card home, and reading its table may cost a replay
            most_home = max(most_home, paged.history.table.home)
    history, (full_page, tail) = paged.history, log.extended(game, entries)
    fields = {
        "log_tail": tail,
        "version": game.version + len(entries),
        "table": history.table.text(),
        **paged.columns(),
        "home": history.table.home,
        "card_moves": history.card_moves,
        "ms": game.ms + sum(entry.ms for entry in entries),
        "played_at": now,
    }
    if game.advised_at and any(entry.move != TURN for entry in entries):
        fields["assisted"] = True
    if game.put_away_at:
        fields["put_away_at"] = None
    if history.table.won:
        fields |= _ending(game, Status.WON)
    return Change(fields, full_page, most_home, paged.new_pages)


def resign(game: Game) -> Mapping[str, object]:
    def plan(game: Game, now: datetime) -> Change | None:
        if game.status == Status.RESIGNED:
            return None  # the client sent the same request again
        if not game.playing:
            raise GameOver
        return Change({"played_at": now, **_ending(game, Status.RESIGNED)})

    return _change(game, plan)


def put_away(game: Game, wanted: bool) -> Mapping[str, object]:
    def plan(game: Game, now: datetime) -> Change | None:
        return None if bool(game.put_away_at) == wanted else Change({"put_away_at": now if wanted else None})

    return _change(game, plan)


def record_coaching(game: Game) -> None:
    """Mark the game as assisted. A stuck game is marked only if the player goes on to undo or move a card."""
    was_stuck = state_of(game).has_result

    def plan(game: Game, now: datetime) -> Change | None:
        if was_stuck and state_of(game).has_result:
            return _mark_if_played_on(game, now)
        return Change({"assisted": True}) if game.playing and not game.assisted else None

    _change(game, plan)


def record_line_seen(player_id: int, game: Game) -> None:
    """Record that the player saw a winning line. Their other games on this deal become assisted if they play on."""
    for other in shown.record_line(player_id, game):
        _change(other, _mark_if_played_on)


def _mark_if_played_on(game: Game, now: datetime) -> Change | None:
    return Change({"advised_at": now}) if game.playing and not (game.assisted or game.advised_at) else None


def _ending(game: Game, status: Status) -> dict[str, Any]:
    return {"status": status, "competing": game.competing and mode_of(game).stays_secret(game)}


def _change(game: Game, plan: Plan) -> Mapping[str, object]:
    def apply(game: Game, now: datetime) -> Saved:
        change = plan(game, now)
        return Saved(
            _commit(game, change) if change else game_json(game), change.most_home if change else None
        )

    while True:
        try:
            return mode_of(game).run_change(game, apply).json
        except saving.RevisionConflict:
            game = saving.reload(game)


def _commit(game: Game, change: Change) -> GameJson:
    mode = mode_of(game)
    changed = {name: value for name, value in change.fields.items() if value != getattr(game, name)}
    before = {name: getattr(game, name) for name in changed}
    won, first_card_move = changed.get("status") == Status.WON, before.get("card_moves") == 0
    followed = mode.needs_after_change(game, changed)
    # Most moves are a single statement, and SQLite is much quicker without a transaction around it.
    more_rows = change.full_page or change.line_pages or won or first_card_move or followed
    with transaction.atomic() if more_rows else nullcontext():
        if followed and "status" in changed:  # the mode may change the player's other rows
            players.lock_existing(game.player_id)
        saved = saving.save(game, screen=change.screen, **change.fields)
        if change.full_page:
            change.full_page.save()
        if change.line_pages:
            long_lines.save_pages(change.line_pages)
        if followed:
            mode.after_change(game, before)
        if first_card_move:
            streaks.record_first_card_move(game)
        if won:
            streaks.record_win(game)
            for feature in features():
                feature.after_win(game)
    return saved
