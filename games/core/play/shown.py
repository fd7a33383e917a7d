"""What a player has been shown of a deal, and which of their games that makes `assisted`.

- A ranked attempt is assisted if, before it ended, its player was shown its deal in any other game: one of their own,
  at any draw and under any rules, or one that a link opened.
- Any game is assisted if the coach has shown its player a winning line for its deal and draw.

Deals are compared by `deal_key`, which ignores the face-down cards, so no answer here confirms a guess at them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable

from games.core.play.registry import mode_of, open_contests
from games.core.play.secrecy import OWN_GAME_FIRST
from games.core.players import services as players
from games.core.players.models import Player
from games.core.store.models import Game, SeenLine, ShownDeal, Status
from games.rules.cards import Pile, pile_of
from games.rules.deal import deck_for
from games.rules.same_deal import deal_key
from games.web.db.batches import next_batch
from games.web.errors import Forbidden


def contests_on(deck: Pile) -> list[str]:
    """The open contests that are played on this deal."""
    key = deal_key(deck)
    return [contest for contest, seed in open_contests().items() if deal_key(deck_for(seed)) == key]


def contests_shown_by(game: Game) -> list[str]:
    """The open contests whose deal this game shows."""
    if own := mode_of(game).contest_of(game):
        return [own] if own in open_contests() else []
    return contests_on(game.cards)


def record(player_id: int, game: Game, contests: Collection[str]) -> list[Game]:
    """Record that the game has shown the player these contests' deal. Return their attempts to mark, locked.

    Call this in a transaction. Locking the player keeps an attempt from starting unseen meanwhile.
    """
    players.lock(player_id)
    for contest in contests:
        if not ShownDeal.objects.filter(player_id=player_id, contest=contest, game=game.id).exists():
            ShownDeal.objects.create(player_id=player_id, contest=contest, game=game.id)
    competing = Game.objects.filter(player_id=player_id, competing=True)
    ids = [each.pk for each in competing if mode_of(each).contest_of(each) in contests]
    return spoiled([player_id], competing.filter(pk__in=ids).select_for_update(no_key=True))


def spoiled(player_ids: Collection[int], games: Iterable[Game]) -> list[Game]:
    """The ranked attempts, not yet marked, whose deal another game showed to one of these players before they ended."""
    unmarked = {game: mode_of(game).contest_of(game) for game in games if not game.assisted}
    showings = defaultdict(list)
    for row in ShownDeal.objects.filter(player_id__in=player_ids, contest__in=unmarked.values()):
        showings[row.contest].append(row)
    return [
        game
        for game, contest in unmarked.items()
        if contest
        and any(
            row.game != game.id and mode_of(game).ranked_play_outlasts(game, row.at)
            for row in showings[contest]
        )
    ]


def was_shown(player_id: int | None, contest: str) -> bool:
    """Whether any game has shown the player this contest's deal."""
    return ShownDeal.objects.filter(player_id=player_id or 0, contest=contest).exists()


def starts_assisted(game: Game) -> bool:
    """For a game that is not saved yet."""
    lines = SeenLine.objects.filter(player_id=game.player_id, key=deal_key(game.cards), draw=game.draw)
    return lines.exists() or bool(spoiled([game.player_id], [game]))


def record_line(player_id: int, game: Game) -> list[Game]:
    """Record that the player saw a winning line. Return their games that become assisted if they play on."""
    key = deal_key(game.cards)
    SeenLine.objects.get_or_create(player_id=player_id, deck=game.deck, draw=game.draw, defaults={"key": key})
    unmarked = Game.objects.filter(
        player_id=player_id, status=Status.PLAYING, draw=game.draw, assisted=False, advised_at=None
    )
    ids = [pk for pk, deck in unmarked.values_list("pk", "deck") if deal_key(pile_of(deck)) == key]
    return list(Game.objects.filter(pk__in=ids))


def refuse_where_no_mark_counts(player_id: int, deck: Pile) -> None:
    """Only a ranked attempt is marked `assisted`, so a player may not type in any other secret deal of theirs."""
    for game in Game.objects.filter(player_id=player_id, competing=True, status=Status.PLAYING):
        if not mode_of(game).contest_of(game) and deal_key(game.cards) == deal_key(deck):
            raise Forbidden(OWN_GAME_FIRST)


def move_some(kept: Player, joining: Player) -> bool:
    """Move one batch for a merge. Return False if none were left."""
    if (deals := next_batch(joining.shown_deals.all())) is not None:
        deals.update(player=kept)
        return True
    if (lines := next_batch(joining.seen_lines.all())) is None:
        return False
    copies = [SeenLine(player=kept, deck=line.deck, key=line.key, draw=line.draw) for line in lines]
    SeenLine.objects.bulk_create(copies, ignore_conflicts=True)
    lines.delete()
    return True
