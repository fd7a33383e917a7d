"""Reading about the daily deal. `POST /games` plays it."""

from datetime import date as Date  # noqa: N812 - `date` is a route's parameter here
from typing import Literal, TypedDict

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.daily import calendar, services, streak
from games.daily.board import BoardView, board_view, tally
from games.daily.models import DailyDeal
from games.players.identity import Visitor, visitor
from games.store.models import Game
from games.web.address import site_url
from games.web.errors import Invalid
from games.web.routes import Route

DATE = OpenApiParameter("date", OpenApiTypes.DATE, "path")


class DailyView(TypedDict):
    """`game` is the id of the caller's ranked game, and `win` of their first win of this deal."""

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


class DayView(TypedDict):
    """`game` is the unfinished ranked attempt if there is one, else the latest win, else the latest game.

    `late` says that the deal was won only after its board had closed. `streak` says that the day is in a streak.
    """

    date: str
    draw: int
    status: Literal["won", "playing", "played"] | None
    late: bool
    streak: bool
    game: str | None


class MonthView(TypedDict):
    days: list[DayView]


class Daily(Route):
    @extend_schema(summary="Read about a date's deal", parameters=[DATE], responses=DailyView)
    def get(self, request: Request, date: str) -> Response:
        day, who = services.begun_date(date), visitor(request)
        game = services.ranked_game(who.player_id, day) if who else None
        wins = (
            Game.objects.filter(player_id=who.player_id, daily=day, status="won")
            if who
            else Game.objects.none()
        )
        plan, counted = calendar.plan_for(day), tally(day)
        return Response(
            DailyView(
                date=date,
                url=f"{site_url(request)}/daily/{date}",
                draw=DailyDeal.objects.filter(date=day).values_list("draw", flat=True).first() or plan.draw,
                difficulty=str(plan.difficulty),
                open=calendar.is_open(day),
                opens_at=calendar.opens_at(day).isoformat(),
                closes_at=calendar.closes_at(day).isoformat(),
                players=counted.ahead[-1],
                winners=counted.chart[52],
                game=game.id if game else None,
                win=wins.order_by("played_at").values_list("id", flat=True).first(),
            )
        )


class Board(Route):
    @extend_schema(summary="Read a date's board", parameters=[DATE], responses=BoardView)
    def get(self, request: Request, date: str) -> Response:
        who = visitor(request)
        return Response(board_view(services.begun_date(date), who.player_id if who else None))


class Month(Route):
    @extend_schema(
        summary="List a month's deals that have begun, and how you did",
        operation_id="daily_month",
        parameters=[OpenApiParameter("month", description="Like 2027-01. The default is the newest.")],
        responses=MonthView,
    )
    def get(self, request: Request) -> Response:
        try:
            first = calendar.parse_date(request.GET.get("month", f"{calendar.newest_date():%Y-%m}") + "-01")
        except ValueError:
            raise Invalid(_("That is not a month. Write it like 2027-01.")) from None
        offsets = range(31 if calendar.has_begun(first) else 0)
        days = [first + offset * calendar.DAY for offset in offsets]
        days = [day for day in days if day.month == first.month and calendar.has_begun(day)]
        return Response(MonthView(days=_day_views(days, visitor(request))))


def _day_views(days: list[Date], who: Visitor | None) -> list[DayView]:
    games = list(Game.objects.filter(player_id=who.player_id, daily__in=days)) if who else []
    games.sort(key=lambda game: (game.ranked and game.playing, game.status == "won", game.played_at))
    return [_day_view(day, [game for game in games if game.daily == day]) for day in days]


def _day_view(day: Date, games: list[Game]) -> DayView:
    """The last of the games is the one to show."""
    wins = [game for game in games if game.status == "won"]
    view = DayView(
        date=day.isoformat(),
        draw=calendar.plan_for(day).draw,
        status=None,
        late=bool(wins) and all(game.played_at >= calendar.closes_at(day) for game in wins),
        streak=any(streak.counts(day, game.started_at) for game in wins),
        game=None,
    )
    if games:
        game = games[-1]
        view["status"] = "won" if game.status == "won" else "playing" if game.playing else "played"
        view["game"] = game.id
    return view
