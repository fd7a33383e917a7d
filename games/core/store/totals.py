"""A player's totals. Reading them takes the same time however many games the player has.

Older games are summed in `Totals` rows and marked `in_totals`. Newer games are added on each read, so a move does not
have to write any totals. If a marked game is played again, it is first subtracted and unmarked.
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, QuerySet

from games.core.players import services as players
from games.core.store.models import Game, Kind, Status, Totals
from games.rules.rule_sets import RULE_SETS
from games.web.db.batches import in_batches, next_batch

NEWEST_LEFT_OUT = 20  # the newest games are likely to be played again
MOST_LEFT_OUT = 100


class Outcome(NamedTuple):
    """The fields of a game that the totals depend on."""

    rules: str
    draw: int
    status: str
    assisted: bool
    home: int
    card_moves: int
    ms: int

    @property
    def kind(self) -> Kind:
        return Kind(self.rules, self.draw)


def totals_of(player_id: int | None) -> dict[Kind, Totals]:
    if player_id is None:
        return _by_kind([])
    stored = Totals.objects.filter(player_id=player_id).order_by("rules", "draw")
    while True:
        before = list(stored.values())
        newer = _outcomes(Game.objects.filter(player_id=player_id, in_totals=False))
        if list(stored.values()) == before:  # otherwise the totals changed between the reads, so read again
            break
    totals = _by_kind(Totals(**row) for row in before)
    for game in newer:
        _count(totals[game.kind], game, 1)
    return totals


def add_older_games(player_id: int) -> None:
    """Add one batch to the totals if more than MOST_LEFT_OUT games are left out. Never call this in a transaction."""
    if _left_out().filter(player_id=player_id)[MOST_LEFT_OUT:].exists():
        _add_batch(player_id)


def add_all_older_games() -> None:
    """Catch up on games that were not dealt one at a time, such as those from a merge or an earlier release."""
    behind = Game.objects.filter(in_totals=False).values("player").annotate(games=Count("*"))
    for row in list(behind.filter(games__gt=MOST_LEFT_OUT)):
        in_batches(partial(_add_batch, row["player"]))


def _left_out() -> QuerySet[Game]:
    """Competing games are never added, so ending a contest does not have to lock any totals."""
    return Game.objects.filter(in_totals=False, competing=False).order_by("-started_at")


@transaction.atomic
def _add_batch(player_id: int) -> bool:
    players.lock_existing(player_id)
    games = next_batch(_left_out().filter(player_id=player_id), skip=NEWEST_LEFT_OUT)
    if games is None:
        return False
    add(player_id, games)
    games.update(in_totals=True)
    return True


def add(player_id: int, games: QuerySet[Game]) -> None:
    """Add games to the totals. The caller must lock the player and the games, and set `in_totals`."""
    _change(player_id, _outcomes(games), 1)


def take_out(game: Game) -> None:
    """Subtract a game, in the transaction that unmarks it. A won game cannot be played on, so bests do not change."""
    _change(game.player_id, [Outcome(*(getattr(game, name) for name in Outcome._fields))], -1)


def _outcomes(games: QuerySet[Game]) -> list[Outcome]:
    return [Outcome(*row) for row in games.values_list(*Outcome._fields)]


def _by_kind(rows: Iterable[Totals]) -> dict[Kind, Totals]:
    stored = {Kind(row.rules, row.draw): row for row in rows}
    kinds = (Kind(rules.name, draw) for rules in RULE_SETS.values() for draw in rules.draws)
    return {kind: stored.get(kind) or Totals(**kind._asdict(), cards_home=[0] * 53) for kind in kinds}


def _change(player_id: int, games: list[Outcome], sign: int) -> None:
    totals = _by_kind(
        Totals.objects.filter(player_id=player_id).select_for_update().order_by("rules", "draw")
    )
    for game in games:
        _count(totals[game.kind], game, sign)
    for kind in {game.kind for game in games}:
        totals[kind].player_id = player_id
        totals[kind].save()


def _count(totals: Totals, game: Outcome, sign: int) -> None:
    """A game counts as played from its first card move."""
    if not game.card_moves:
        return
    won = game.status == Status.WON
    totals.played += sign
    totals.won += sign * won
    totals.coached_played += sign * game.assisted
    totals.coached_won += sign * (won and game.assisted)
    totals.cards_home[game.home] += sign
    if won and not game.assisted:
        totals.best_seconds = _least(totals.best_seconds, game.ms // 1000)
        totals.fewest_card_moves = _least(totals.fewest_card_moves, game.card_moves)


def _least(best: int | None, new: int) -> int:
    return new if best is None else min(best, new)
