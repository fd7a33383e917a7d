"""The points rule. The club's page states it in the same terms."""

from datetime import date, timedelta

from games.features.daily import calendar

WIN_POINTS, LEAST_FOR_A_WIN, COACHED_POINTS = 150, 60, 1
FEWEST_DAYS = 7  # so that one lucky day cannot win a month
DAYS_FOR_ONE_DROPPED = 7


def day_points(home: int, card_moves: int, assisted: bool) -> int:
    """A result that ranks higher on the daily leaderboard never scores less."""
    if assisted:
        return COACHED_POINTS
    return max(LEAST_FOR_A_WIN, WIN_POINTS - card_moves) if home == 52 else home


def month_points(best_first: bytes, missed: int) -> float:
    """The average of the days played and missed, without the worst one for each full week of them."""
    days = len(best_first) + missed
    counted = max(FEWEST_DAYS, days - days // DAYS_FOR_ONE_DROPPED)
    return round(sum(best_first[:counted]) / counted, 1)


def days_due(month: date, first_day: date, oldest_open: date) -> int:
    """A bit for each day of the month that is missed unless it was played: from `first_day` until the open dates."""
    start, end = max(month, first_day), min(next_month(month), oldest_open)
    return (1 << (end - month).days) - (1 << (start - month).days) if start < end else 0


def days_missed(due: int, played: int, ended: int) -> int:
    """Each argument has a bit for each day. Misses after an early day count too, or rejoining would pay."""
    since_first_played = ended & -(played & -played)
    return ((due | since_first_played) & ~played).bit_count()


def month_of(day: date) -> date:
    return day.replace(day=1)


def next_month(month: date) -> date:
    return month_of(month + timedelta(days=31))


def open_months() -> set[date]:
    return {month_of(calendar.oldest_open_date()), month_of(calendar.newest_date())}


def first_day_if_joining() -> date:
    """The first date that has not begun anywhere."""
    return calendar.newest_date() + calendar.DAY
