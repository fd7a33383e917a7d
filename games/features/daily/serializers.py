"""A date's deal and a month's calendar, as JSON."""

from datetime import date
from typing import Literal, NotRequired, TypedDict

from games.core.play import shown
from games.core.players.identity import Visitor
from games.core.store.models import Game, Status
from games.core.store.modes import Count
from games.core.store.standing import State, state_of
from games.features.daily import calendar, services, streak
from games.features.daily.deals import difficulty_of
from games.features.daily.leaderboard import leaderboard_for
from games.features.daily.models import DailyDeal
from games.features.daily.par import ParJson
from games.features.daily.trophies import TrophyJson, trophy_json


class DailyJson(TypedDict):
    """`game` is the id of the caller's ranked game, and `win` of their first win of this deal.

    `par` is null until the caller's ranked attempt is over or the leaderboard has closed. `unlisted` says why that
    attempt is not on the leaderboard: the caller is a `bot`, or the operator has `hidden` them or `removed` it.

    `shown` means that the caller has not begun their ranked attempt but has seen the deal, so it will be `assisted`.
    `last_closed` is the latest date whose leaderboard has closed. `difficulty` is empty if the deal does not have
    its weekday's difficulty.
    """

    date: str
    url: str
    draw: int
    difficulty: str
    open: bool
    opens_at: str
    closes_at: str
    players: int
    winners: int
    game: str | None
    win: str | None
    par: ParJson | None
    unlisted: Count | None
    shown: bool
    last_closed: str | None


class DayJson(TypedDict):
    """`game` is the unfinished ranked attempt if there is one, else the latest win, else the latest game.

    `late` means that the deal was won only after its leaderboard closed. `streak` means that the day counts towards a
    streak.
    """

    date: str
    draw: int
    status: Literal["won", "playing", "played"] | None
    state: State | None
    late: bool
    streak: bool
    game: str | None


class MonthJson(TypedDict):
    """A month with no deal has no `trophy`."""

    days: list[DayJson]
    trophy: NotRequired[TrophyJson]


def daily_json(day: date, who: Visitor | None, site_url: str, par: ParJson | None) -> DailyJson:
    game = services.ranked_game(who.player_id, day) if who else None
    wins = (
        Game.objects.filter(player_id=who.player_id, daily=day, status=Status.WON)
        if who
        else Game.objects.none()
    )
    plan, counted = calendar.plan_for(day), leaderboard_for(day)
    return DailyJson(
        date=day.isoformat(),
        url=f"{site_url}/daily/{day.isoformat()}",
        draw=DailyDeal.objects.filter(date=day).values_list("draw", flat=True).first() or plan.draw,
        difficulty=difficulty_of(day),
        open=calendar.is_open(day),
        opens_at=calendar.opens_at(day).isoformat(),
        closes_at=calendar.closes_at(day).isoformat(),
        players=counted.ahead[-1],
        winners=counted.chart[52],
        game=game.id if game else None,
        win=wins.order_by("played_at").values_list("id", flat=True).first(),
        par=par,
        unlisted=services.why_unlisted(who.player_id, day) if who else None,
        shown=bool(who and not game and calendar.is_open(day) and shown.was_shown(who.player_id, str(day))),
        last_closed=str(closed) if (closed := calendar.last_closed_date()) else None,
    )


def month_json(first: date, who: Visitor | None) -> MonthJson:
    days = [first + offset * calendar.DAY for offset in range(31 if calendar.has_begun(first) else 0)]
    days = [day for day in days if day.month == first.month and calendar.has_begun(day)]
    if not days:
        return MonthJson(days=[])
    games = list(Game.objects.filter(player_id=who.player_id, daily__in=days)) if who else []
    games.sort(key=lambda game: (game.ranked and game.playing, game.status == Status.WON, game.played_at))
    return MonthJson(
        days=[_day_json(day, [game for game in games if game.daily == day]) for day in days],
        trophy=trophy_json(first, len({game.daily for game in games if game.status == Status.WON})),
    )


def _day_json(day: date, games: list[Game]) -> DayJson:
    """The last of the games is the one to show."""
    wins = [game for game in games if game.status == Status.WON]
    view = DayJson(
        date=day.isoformat(),
        draw=calendar.plan_for(day).draw,
        status=None,
        state=None,
        late=bool(wins) and all(game.played_at >= calendar.closes_at(day) for game in wins),
        streak=any(streak.counts(day, game.started_at) for game in wins),
        game=None,
    )
    if games:
        game = games[-1]
        view["status"] = "won" if game.status == Status.WON else "playing" if game.playing else "played"
        view["game"], view["state"] = game.id, state_of(game)
    return view
