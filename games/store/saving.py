"""Writing games. Every change is conditional on the revision that it was worked out from, and is then pushed."""

import json
from collections.abc import Iterable
from typing import Any

from django.db import transaction

from games.broadcast import push
from games.rules.deal import deck_for, lay_out
from games.store import seen_lines, streaks, totals
from games.store.models import Game
from games.store.view import GameView, game_view
from games.web.rows import update_one


class Overtaken(Exception):
    """Someone else changed the game first. Read it again."""


def create(player_id: int, seed: str, draw: int, **fields: Any) -> Game:
    cards = deck_for(seed)
    deck = "".join(cards)
    streaks.note_new_game(player_id, draw)
    return Game.objects.create(
        player_id=player_id,
        seed=seed,
        draw=draw,
        deck=deck,
        table=lay_out(cards, draw).text(),
        assisted=seen_lines.has_seen(player_id, deck, draw),
        **fields,
    )


def save(game: Game, **changes: Any) -> GameView:
    changes["revision"] = game.revision + 1
    if game.in_totals and changes.keys() & totals.Outcome._fields:
        changes["in_totals"] = False
        with transaction.atomic():
            _update(game, changes)
            totals.take_out(game)
    else:
        _update(game, changes)
    for name, value in changes.items():
        setattr(game, name, value)
    view = game_view(game)
    push.send("game", game.id, {"type": "snapshot", "text": json.dumps({"type": "game", "game": view})})
    return view


def _update(game: Game, changes: dict[str, Any]) -> None:
    if not update_one(Game, changes, id=game.id, revision=game.revision, in_totals=game.in_totals):
        raise Overtaken


def set_competing(games: Iterable[Game], competing: bool) -> None:
    """Hide or reveal the deal of games that the caller has locked."""
    for game in games:
        if game.competing != competing:
            save(game, competing=competing)
