"""The points rule, which the club's page states in one line. A month's points are the sum of its days."""

from datetime import date, timedelta

from games.features.daily import calendar
from games.features.daily.calendar import month_of

WIN_POINTS = 100


def day_points(home: int, assisted: bool) -> int:
    if assisted:
        return 0
    return WIN_POINTS if home == 52 else home


def next_month(month: date) -> date:
    return month_of(month + timedelta(days=31))


def open_months() -> set[date]:
    return {month_of(calendar.oldest_open_date()), month_of(calendar.newest_date())}
