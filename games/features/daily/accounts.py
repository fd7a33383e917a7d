"""What a merge or a deletion does to a player's attempts."""

from collections import defaultdict
from datetime import date

from django.db.models import F

from games.core.play import saving, shown
from games.core.players.models import Player
from games.core.store import standing
from games.core.store.models import Game, Status
from games.core.store.modes import ModeName
from games.features.daily import calendar
from games.features.daily.models import Attempt
from games.features.daily.services import announce_leaderboards_of, relist
from games.web.broadcast import push
from games.web.db.rows import update_one


def dropped_by_merge(*player_ids: int) -> list[Attempt]:
    """Return the attempts that a merge would unrank: on each date, all but the first on the board, or else dealt."""
    by_date = defaultdict[date, list[Attempt]](list)
    rows = Attempt.objects.filter(player_id__in=player_ids).select_related("game")
    for attempt in rows.order_by("date", "game__started_at", "pk"):
        by_date[attempt.date].append(attempt)
    dropped = []
    for attempts in by_date.values():
        kept = standing.first_entered(each.game for each in attempts if each.card_moves) or attempts[0].game
        dropped += [each for each in attempts if each.game != kept]
    return dropped


def spoiled_by_merge(*player_ids: int) -> list[Game]:
    """Return the attempts that would stay ranked in a merge, but become assisted."""
    dropped = [attempt.pk for attempt in dropped_by_merge(*player_ids)]
    return shown.spoiled(
        player_ids, Game.objects.filter(attempt__player__in=player_ids).exclude(pk__in=dropped)
    )


def merge(kept: Player, joining: Player) -> None:
    """Called once both players' games belong to `kept`."""
    ranked = Attempt.objects.filter(player__in=[kept, joining]).values("game")
    # Lock these games, so that no move is saved in them meanwhile.
    list(Game.objects.filter(pk__in=ranked).select_for_update(no_key=True).values_list("pk"))
    dropped = [attempt.pk for attempt in dropped_by_merge(kept.pk, joining.pk)]
    Game.objects.filter(pk__in=dropped).update(ranked=False, revision=F("revision") + 1)
    Attempt.objects.filter(pk__in=dropped).delete()
    for game_id in dropped:
        push.recheck("game", game_id)
    joining.attempts.update(player=kept)
    for game in spoiled_by_merge(kept.pk):
        update_one(Attempt, {"assisted": True}, game=game.id)
        saving.save(game, assisted=True)
    unfinished = kept.attempts.filter(game__status=Status.PLAYING, date__in=calendar.open_dates()).values(
        "date"
    )
    games = kept.games.select_for_update(no_key=True)
    saving.set_competing(games.filter(daily__in=unfinished, competing=False), True)
    saving.set_competing(
        games.filter(competing=True, mode=ModeName.DAILY).exclude(daily__in=unfinished), False
    )
    relist(kept)


def delete_attempts(player: Player) -> bool:
    """Return whether there were any."""
    announce_leaderboards_of(player.pk)
    return bool(player.attempts.all().delete()[0])
