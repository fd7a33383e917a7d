"""Saves games. An update succeeds only if the game's revision is unchanged, and is then pushed to its sockets."""

import json
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.core.play import shown
from games.core.play.registry import mode_of
from games.core.play.serializers import GameJson, game_json
from games.core.store import streaks, totals
from games.core.store.models import Game, Kind, Status
from games.rules.cards import Pile
from games.rules.deal import NO_SEED, deck_for, lay_out
from games.rules.rule_sets import CLASSIC, RuleSet
from games.web.broadcast import push
from games.web.db.rows import update_one
from games.web.errors import NotFound


class RevisionConflict(Exception):
    """Someone else changed the game first. Read it again."""


def unsaved(seed: str, draw: int, cards: Pile = (), rules: RuleSet = CLASSIC, **fields: Any) -> Game:
    """`cards` is the deck. It is needed only if the deal has no seed."""
    cards = cards if seed == NO_SEED else deck_for(seed)
    return Game(
        seed=seed,
        draw=draw,
        rules=rules.name,
        deck="".join(cards),
        table=lay_out(cards, draw, rules).text(),
        **fields,
    )


def create(
    player_id: int, seed: str, draw: int, cards: Pile = (), rules: RuleSet = CLASSIC, **fields: Any
) -> Game:
    streaks.record_new_game(player_id, Kind(rules.name, draw))
    game = unsaved(seed, draw, cards, rules, player_id=player_id, **fields)
    game.assisted = shown.starts_assisted(game)
    show(player_id, game)
    game.save(force_insert=True)
    return game


def show(player_id: int, game: Game) -> None:
    """Call this before a player first gets to see a game. It marks any ranked attempt of theirs on the same deal."""
    if contests := shown.contests_shown_by(game):
        with transaction.atomic():
            for attempt in shown.record(player_id, game, contests):
                save(attempt, assisted=True)
                mode_of(attempt).after_change(attempt, {"assisted": False})


def save(game: Game, *, screen: str = "", **changes: Any) -> GameJson:
    """A socket that was opened with this `screen` is not pushed the change, because its page gets the answer."""
    changes["revision"] = game.revision + 1
    if not game.entered_at and (
        changes.get("card_moves") or changes.get("status", game.status) != Status.PLAYING
    ):
        changes["entered_at"] = timezone.now()
    if game.in_totals and changes.keys() & totals.Outcome._fields:
        changes["in_totals"] = False
        with transaction.atomic():
            _update(game, changes)
            totals.take_out(game)
    else:
        _update(game, changes)
    for name, value in changes.items():
        setattr(game, name, value)
    saved = game_json(game)
    text = json.dumps({"type": "game", "game": saved})
    push.send(
        "game", game.id, {"type": "snapshot", "revision": game.revision, "text": text, "screen": screen}
    )
    return saved


def _update(game: Game, changes: dict[str, Any]) -> None:
    if not update_one(Game, changes, id=game.id, revision=game.revision, in_totals=game.in_totals):
        raise RevisionConflict


def set_competing(games: Iterable[Game], competing: bool) -> None:
    """Hide or reveal the deal of games that the caller has locked."""
    for game in games:
        if game.competing != competing:
            save(game, competing=competing)


def reload(game: Game) -> Game:
    if found := Game.objects.filter(pk=game.pk).first():
        return found
    raise NotFound
