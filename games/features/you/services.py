"""Each win is checked once, and what it was first to earn is stored. Reading then needs none of a player's games."""

from django.db import transaction

from games.core.players import services as players
from games.core.store.models import Game
from games.features.levels.stars import stars_for
from games.features.you.achievements import achieved_in
from games.features.you.models import Award, UncheckedWin
from games.web.db.batches import in_batches

WINS_A_BATCH = 20  # each is replayed inside the transaction


def awards_of(player_id: int) -> dict[str, Award]:
    """The earliest award of each name."""
    return {award.name: award for award in Award.objects.filter(player_id=player_id).order_by("-at", "-pk")}


def star_names(game: Game) -> list[str]:
    """A name for each star of this win."""
    stars = stars_for(game.level, game.assisted, game.card_moves) if game.level else 0
    return [f"level_{game.level}_star_{number + 1}" for number in range(stars)]


def record_win(game: Game) -> None:
    """Call this in a transaction that has locked the game or its player, so that no merge moves it meanwhile."""
    if names := [*star_names(game), *achieved_in(game)]:
        earlier = Award.objects.filter(player_id=game.player_id, at__lte=game.played_at)
        held = set(earlier.values_list("name", flat=True))
        Award.objects.bulk_create(
            Award(player_id=game.player_id, game=game, name=name, at=game.played_at)
            for name in names
            if name not in held
        )


def check_old_wins() -> float:
    """A background task. It has work only after an upgrade, or when an old backup has been restored."""
    if UncheckedWin.objects.exists():
        in_batches(_check_batch)
    return 300.0


@transaction.atomic
def _check_batch() -> bool:
    owners = dict(UncheckedWin.objects.order_by("pk").values_list("pk", "game__player")[:WINS_A_BATCH])
    locked = players.lock_existing(*owners.values())
    # Read them again, since another process or a merge may have had them while this one waited for the locks.
    for row in UncheckedWin.objects.filter(pk__in=owners).select_related("game").order_by("pk"):
        if row.game.player_id in locked:
            record_win(row.game)
            row.delete()
    return bool(owners)
