"""When each date's deal opens and closes. A date is open while it is that date in any time zone."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.web.errors import Message

FIRST_DATE = date(2026, 1, 1)
DAY = timedelta(days=1)
EARLIEST_ZONE = timedelta(hours=14)
LATEST_ZONE = timedelta(hours=-12)


class Plan(NamedTuple):
    """A weekday's kind of deal. The simulated casual player's win rate must be from `hardest` to `easiest`.

    `games.bots.grading` works out from these two how often the other simulated players may win.
    """

    draw: int
    easiest: float
    hardest: float
    difficulty: Message


WEEK = (
    Plan(1, 1.0, 0.8, _("Gentle")),
    Plan(1, 0.7, 0.4, _("Easy")),
    Plan(2, 0.7, 0.45, _("Moderate")),
    Plan(2, 0.4, 0.2, _("Tricky")),
    Plan(3, 0.4, 0.2, _("Tough")),
    Plan(3, 0.18, 0.07, _("Hard")),
    Plan(3, 0.06, 0.01, _("Fiendish")),
)


def plan_for(day: date) -> Plan:
    return WEEK[day.weekday()]


def month_of(day: date) -> date:
    return day.replace(day=1)


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) - EARLIEST_ZONE


def closes_at(day: date) -> datetime:
    return datetime.combine(day + DAY, time(), UTC) - LATEST_ZONE


def newest_date() -> date:
    return (timezone.now() + EARLIEST_ZONE).date()


def oldest_open_date() -> date:
    return (timezone.now() + LATEST_ZONE).date()


def has_begun(day: date) -> bool:
    return FIRST_DATE <= day <= newest_date()


def is_open(day: date) -> bool:
    return has_begun(day) and timezone.now() < closes_at(day)


def open_dates() -> list[date]:
    oldest = oldest_open_date()
    return [oldest + offset * DAY for offset in range((newest_date() - oldest).days + 1)]


def last_closed_date() -> date | None:
    return day if has_begun(day := oldest_open_date() - DAY) else None
