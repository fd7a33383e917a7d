"""Wins in a row at each rule set and draw. Each game is counted once, when it is won or lost, and is never recounted.

A game that has a card move counts as lost when it is resigned or runs out of time, when the player moves a card in a
new game of the same kind, or when it is stuck and the player deals another. Winning it afterwards counts as a new win.
An assisted win neither extends a streak nor ends it.
"""

from django.db.models import QuerySet
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game, Kind, Status, WinStreak
from games.core.store.standing import state_of


def streaks_of(player_id: int) -> dict[Kind, WinStreak]:
    return {Kind(streak.rules, streak.draw): _with_loss_counted(streak) for streak in _rows(player_id)}


def record_new_game(player_id: int, kind: Kind) -> None:
    """Create the streak's row now, so that a move never has to lock its player to insert one."""
    streaks = streaks_of(player_id)
    if kind not in streaks:
        WinStreak.objects.bulk_create(
            [WinStreak(player_id=player_id, **kind._asdict())], ignore_conflicts=True
        )
    for streak in streaks.values():
        if streak.game and state_of(streak.game).has_result:
            left = WinStreak.objects.filter(pk=streak.pk, game=streak.game)
            left.update(current=0, broken_at=timezone.now(), game=None)


def record_first_card_move(game: Game) -> None:
    """Called in the transaction of that move."""
    streak = WinStreak.objects.filter(player_id=game.player_id, rules=game.rules, draw=game.draw)
    if not streak.filter(game=None).update(game=game):
        streak.update(current=0, broken_at=game.played_at, game=game)


def record_win(game: Game) -> None:
    """Called in the transaction of the winning move."""
    for streak in (
        _rows(game.player_id).filter(rules=game.rules, draw=game.draw).select_for_update(of=["self"])
    ):
        if streak.game == game:
            streak.game = None
        _with_loss_counted(streak).current += not game.assisted
        streak.best = max(streak.best, streak.current)
        streak.save()


def merge(kept: Player, joining: Player) -> None:
    """Call this once both players' games belong to `kept`."""
    own = streaks_of(kept.pk)
    for kind, other in streaks_of(joining.pk).items():
        if streak := own.get(kind):
            _joined(streak, other).save()
        else:
            WinStreak.objects.filter(pk=other.pk).update(player=kept)


def cut_by_merge(one_id: int, other_id: int) -> list[tuple[Kind, int, int]]:
    """The streaks that merging these players would shorten, each with its length before and after."""
    own, cut = streaks_of(one_id), []
    for kind, other in streaks_of(other_id).items():
        if streak := own.get(kind):
            before = max(streak.current, other.current)
            if (after := _joined(streak, other).current) < before:
                cut.append((kind, before, after))
    return cut


def _joined(streak: WinStreak, other: WinStreak) -> WinStreak:
    """Changes `streak`, without saving it, to the wins since either player last lost."""
    # Track only the longer streak's game, so that a game merely tried on a new device cannot end it.
    begun = [each.game for each in (streak, other) if each.current == max(streak.current, other.current)]
    streak.game = max(filter(None, begun), key=lambda game: game.played_at, default=None)
    streak.broken_at = max(filter(None, (streak.broken_at, other.broken_at)), default=None)
    if streak.broken_at:
        games = Game.objects.filter(
            player__in=(streak.player_id, other.player_id), rules=streak.rules, draw=streak.draw
        )
        streak.current = games.filter(
            status=Status.WON, assisted=False, played_at__gte=streak.broken_at
        ).count()
    else:
        streak.current += other.current
    streak.best = max(streak.best, other.best, streak.current)
    return streak


def _rows(player_id: int) -> QuerySet[WinStreak]:
    return WinStreak.objects.filter(player_id=player_id).select_related("game")


def _with_loss_counted(streak: WinStreak) -> WinStreak:
    """End the streak if its game was resigned or ran out of time. That cannot change, so it can be saved later."""
    if streak.game and streak.game.status in (Status.RESIGNED, Status.ENDED):
        streak.current, streak.broken_at, streak.game = 0, streak.game.played_at, None
    return streak
