"""A player's collection, and what one game added to it, as JSON."""

from datetime import date
from typing import TypedDict

from games.core.store.models import Game, Status
from games.features.daily.trophies import TrophyJson, trophies_of, trophy_earned_by
from games.features.levels.catalogue import LEVELS
from games.features.levels.services import stars_of
from games.features.levels.stars import STAR_MOVES
from games.features.you.achievements import ACHIEVEMENTS, Achievement
from games.features.you.models import Award
from games.features.you.services import awards_of, star_names


class AchievementJson(TypedDict):
    """`game` is the id of the first win that earned it. It and `earned_at` are null until there is one.

    Only an unassisted win counts, under the classic rules, on a deal that was not given as a deck.
    """

    id: str
    name: str
    how: str
    why: str
    game: str | None
    earned_at: str | None


class CollectionJson(TypedDict):
    """`stars` has a number from 0 to 3 for each level. `trophies` has today's month and each one with a win."""

    stars: list[int]
    trophies: list[TrophyJson]
    achievements: list[AchievementJson]


class EarnedStars(TypedDict):
    """This win is worth `stars`, of which `new` were not held before it. The level now has `best`."""

    stars: int
    new: int
    best: int
    star_moves: int


class EarnedJson(TypedDict):
    """What this game was the first to earn. `level` is null unless it won a level."""

    level: EarnedStars | None
    trophy: TrophyJson | None
    achievements: list[AchievementJson]


def collection_json(player_id: int, today: date) -> CollectionJson:
    awards, stars = awards_of(player_id), stars_of(player_id)
    return CollectionJson(
        stars=[stars.get(level, 0) for level in LEVELS],
        trophies=trophies_of(player_id, today),
        achievements=[_achievement_json(each, awards.get(each.id)) for each in ACHIEVEMENTS],
    )


def earned_json(game: Game) -> EarnedJson:
    if game.status != Status.WON:
        return EarnedJson(level=None, trophy=None, achievements=[])
    own = {name: award for name, award in awards_of(game.player_id).items() if award.game_id == game.id}
    level = None
    if game.level:
        stars = star_names(game)
        level = EarnedStars(
            stars=len(stars),
            new=len(own.keys() & stars),
            best=stars_of(game.player_id).get(game.level, len(stars)),
            star_moves=STAR_MOVES[game.level],
        )
    return EarnedJson(
        level=level,
        trophy=trophy_earned_by(game),
        achievements=[_achievement_json(each, own[each.id]) for each in ACHIEVEMENTS if each.id in own],
    )


def _achievement_json(achievement: Achievement, award: Award | None) -> AchievementJson:
    return AchievementJson(
        id=achievement.id,
        name=str(achievement.name),
        how=str(achievement.how),
        why=str(achievement.why),
        game=award.game_id if award else None,
        earned_at=award.at.isoformat() if award else None,
    )
