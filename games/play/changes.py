"""Everything that changes a game: moves, resigning, and asking the coach."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from games.daily import services as daily
from games.levels import services as levels
from games.players import services as players
from games.races.room import locked
from games.rules.errors import IllegalMove
from games.rules.history import UNDO
from games.rules.moves import TURN
from games.rules.table import Table
from games.store import clock, log, saving, seen_lines, streaks
from games.store.models import Game, LogPage
from games.store.view import GameView, game_view
from games.web.errors import GameOver, GameTooLong, IllegalEntry, NotFound, Refusal, Stale


class Change(NamedTuple):
    fields: dict[str, Any]
    full_page: LogPage | None = None
    most_home: int = 0


# Works out a change from the game as it stands, or None if there is nothing to do.
Plan = Callable[[Game, datetime], Change | None]


def make_moves(game: Game, version: int, moves: list[str], ms: list[float] | None = None) -> GameView:
    def plan(game: Game, now: datetime) -> Change | None:
        if version != game.version:
            if [entry.move for entry in log.read(game, version, len(moves))] == moves:
                return None  # a resend
            raise Stale(game_view(game))
        if not game.playing:
            raise GameOver
        if version + len(moves) > log.LONGEST_LOG:
            raise GameTooLong
        return _moved(game, clock.timed(game, moves, ms, now), now)

    return _change(game, plan)


def _moved(game: Game, entries: list[log.Entry], now: datetime) -> Change:
    history, most_home = game.history(), game.home
    for index, entry in enumerate(entries):
        try:
            history = history.after(entry.move)
        except IllegalMove as reason:
            raise IllegalEntry(str(reason), index) from None
        if entry.move != UNDO:  # which brings no card home, and whose table may cost a replay
            most_home = max(most_home, history.table.home)
    full_page, tail = log.extended(game, entries)
    fields = {
        "log_tail": tail,
        "version": game.version + len(entries),
        "table": history.table.text(),
        "line": history.line.text(),
        "undone": history.undone.text(),
        "home": history.table.home,
        "card_moves": history.card_moves,
        "ms": game.ms + sum(entry.ms for entry in entries),
        "played_at": now,
    }
    if game.advised_at and any(entry.move != TURN for entry in entries):
        fields["assisted"] = True
    if game.put_away_at:
        fields["put_away_at"] = None
    return Change(fields | (_ending(game, "won") if history.table.won else {}), full_page, most_home)


def resign(game: Game) -> GameView:
    def plan(game: Game, now: datetime) -> Change | None:
        if game.status == "resigned":
            return None  # a resend
        if not game.playing:
            raise GameOver
        return Change({"played_at": now, **_ending(game, "resigned")})

    return _change(game, plan)


def put_away(game: Game, wanted: bool) -> GameView:
    def plan(game: Game, now: datetime) -> Change | None:
        return None if bool(game.put_away_at) == wanted else Change({"put_away_at": now if wanted else None})

    return _change(game, plan)


def note_coaching(game: Game) -> None:
    """The coach has spoken about this game. A stuck one is already lost unless play goes on, so only that marks it."""
    was_stuck = game.stuck

    def plan(game: Game, now: datetime) -> Change | None:
        if was_stuck and game.stuck:
            return _mark_if_played_on(game, now)
        return Change({"assisted": True}) if game.playing and not game.assisted else None

    _change(game, plan)


def note_line_seen(player_id: int, game: Game) -> None:
    """The player's other games on this deal keep their place in the records, unless they are played on."""
    seen_lines.note(player_id, game)
    unmarked = Game.objects.filter(player_id=player_id, status="playing", assisted=False, advised_at=None)
    for other in unmarked.filter(deck=game.deck, draw=game.draw):
        _change(other, _mark_if_played_on)


def _mark_if_played_on(game: Game, now: datetime) -> Change | None:
    return Change({"advised_at": now}) if game.playing and not (game.assisted or game.advised_at) else None


def _ending(game: Game, status: str) -> dict[str, Any]:
    """A race keeps its deal secret until everyone is done. A ranked attempt needs that only while it lasts."""
    return {"status": status, "competing": game.competing and not game.ranked}


def _change(game: Game, plan: Plan) -> GameView:
    while True:
        try:
            if game.race and game.competing:
                return _change_in_race(game, plan)
            return _commit(game, plan(game, timezone.now()))
        except saving.Overtaken:
            game = _afresh(game)


def _change_in_race(game: Game, plan: Plan) -> GameView:
    """Under the race's lock, so that a move falls either wholly before the deadline or wholly after it."""
    with locked(game.race) as room:
        game = _afresh(game)
        try:
            change = plan(game, room.now)
        except Refusal as error:
            refusal = error  # raised below, so that a race that has just ended is still saved
        else:
            view = _commit(game, change)
            if change:
                room.note(game, max(change.most_home, game.home), len(Table.from_text(game.table).reserve))
            return game_view(_afresh(game)) if room.race.status == "finished" else view
    raise refusal


def _commit(game: Game, change: Change | None) -> GameView:
    if change is None:
        return game_view(game)
    won = change.fields.get("status") == "won"
    won_level = game.level if won else None
    first_card_move = bool(not game.card_moves and change.fields.get("card_moves"))
    changed = {name for name, value in change.fields.items() if value != getattr(game, name)}
    on_board = game.ranked and not changed.isdisjoint(daily.BOARD_FIELDS)
    # Most moves are a single statement, and SQLite is much quicker without a transaction around it.
    with transaction.atomic() if change.full_page or won or first_card_move or on_board else nullcontext():
        if won_level or (
            game.ranked and "status" in change.fields
        ):  # these change other rows of the player's
            players.hold(game.player_id)
        view = saving.save(game, **change.fields)
        if change.full_page:
            change.full_page.save()
        if won_level:
            levels.note_win(game, won_level)
        if on_board and game.daily:
            daily.note_change(game, game.daily, first_card_move)
        if first_card_move:
            streaks.note_first_card_move(game)
        if won:
            streaks.note_win(game)
    return view


def _afresh(game: Game) -> Game:
    if found := Game.objects.filter(pk=game.pk).first():
        return found
    raise NotFound
