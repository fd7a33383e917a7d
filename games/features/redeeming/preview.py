"""What opening a link would do."""

from typing import TypedDict, cast

from games.core.play import secrecy, shown
from games.core.players.models import Player
from games.core.players.services import whose_name_stays
from games.core.store import streaks
from games.core.store.totals import totals_of
from games.features.challenges import services as challenges
from games.features.challenges.serializers import ResultJson, result_json
from games.features.daily.accounts import dropped_by_merge
from games.features.daily.marks import MarkJson, marks_by_merge, marks_by_opening
from games.features.links.models import Kind, Link
from games.features.races.creating import why_no_race_against


class CutStreak(TypedDict):
    """Wins in a row that a merge would shorten, because the other player has lost a game since they began."""

    rules: str
    draw: int
    before: int
    after: int


class DroppedResult(TypedDict):
    date: str
    home: int
    card_moves: int


class LinkPreview(TypedDict):
    """For a player link, `games` and `wins` are that player's, and `games_here` the caller's, under all rules.

    `merged_name` is the name after the merge.

    `dropped` lists the daily results that would be removed from their leaderboards if the players merged.

    `marks` lists the caller's ranked attempts that opening the link would make `assisted`.

    `result` and `daily` describe a challenge. `game` is the id of the caller's own game in it.

    `attempt` is the caller's ranked attempt at that daily deal, which would be entered if they accepted.
    """

    kind: Kind
    name: str
    yours: bool
    games: int
    wins: int
    games_here: int
    cut_streaks: list[CutStreak]
    merged_name: str | None
    dropped: list[DroppedResult]
    marks: list[MarkJson]
    result: ResultJson | None
    daily: str | None
    game: str | None
    attempt: ResultJson | None
    can_race: bool


def preview(link: Link, viewer_id: int | None) -> LinkPreview:
    merging = link.kind == "player"
    theirs = totals_of(link.player_id if merging else None).values()
    joining = Player.objects.filter(pk=viewer_id).first() if merging and viewer_id else None
    cut = streaks.cut_by_merge(link.player_id, joining.pk) if joining and joining != link.player else []
    dropped = dropped_by_merge(link.player_id, viewer_id) if merging and viewer_id else []
    challenger = link.game if link.kind == "challenge" else None
    own = challenges.own_game(viewer_id, challenger) if challenger and viewer_id else None
    attempt = challenges.ranked_attempt(viewer_id, challenger) if challenger and viewer_id else None
    return LinkPreview(
        kind=cast(Kind, link.kind),
        name=link.player.name,
        yours=link.player_id == viewer_id,
        games=sum(each.played for each in theirs),
        wins=sum(each.won for each in theirs),
        games_here=sum(each.played for each in totals_of(joining.pk if joining else None).values()),
        cut_streaks=[
            CutStreak(rules=kind.rules, draw=kind.draw, before=before, after=after)
            for kind, before, after in cut
        ],
        merged_name=whose_name_stays(link.player, joining or link.player).name if merging else None,
        dropped=[
            DroppedResult(date=each.date.isoformat(), home=each.home, card_moves=each.card_moves)
            for each in dropped
            if each.card_moves
        ],
        marks=_marks(link, viewer_id),
        result=result_json(challenger, viewer_id) if challenger else None,
        daily=challenger.daily.isoformat() if challenger and challenger.daily else None,
        game=own.id if own else None,
        attempt=result_json(attempt, viewer_id) if attempt else None,
        can_race=challenger is not None and why_no_race_against(challenger) is None,
    )


def _marks(link: Link, viewer_id: int | None) -> list[MarkJson]:
    if link.player_id == viewer_id:
        return []
    if link.kind == "player" or not link.game:
        return marks_by_merge(link.player_id, viewer_id) if viewer_id else []
    if link.kind == "challenge" and link.game.daily:
        return []  # it is played as the ranked attempt
    if viewer_id and secrecy.is_spoiler(viewer_id, link.game):
        return []  # it will not open
    return marks_by_opening(viewer_id, shown.contests_shown_by(link.game))
