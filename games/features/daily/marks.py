"""Warnings that opening something would mark a player's ranked attempt. `core/play/shown.py` has the rule."""

from collections.abc import Iterable
from datetime import date
from typing import TypedDict

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core.play import shown
from games.features.daily import accounts, calendar, services


class MarkJson(TypedDict):
    """The caller's ranked attempt at this `date` would be `assisted`, even if they have not begun it yet.

    `play_first` is the page on which to play that attempt first, or null if doing so would not help.
    """

    date: str
    message: str
    play_first: str | None


def marks_by_opening(player_id: int | None, contests: Iterable[str]) -> list[MarkJson]:
    text = _(
        "This is the daily deal of %(date)s. If you open it before you finish your ranked attempt, that attempt is "
        "marked as assisted, and ranks below all unassisted ones."
    )
    days = [day for day in map(date.fromisoformat, contests) if _can_lose(player_id, day)]
    return [_mark(day, text, f"/daily/{day}") for day in days]


def _can_lose(player_id: int | None, day: date) -> bool:
    if attempt := services.ranked_game(player_id or 0, day):
        return attempt.playing and not attempt.assisted
    return not shown.was_shown(player_id, str(day))


def marks_by_merge(*player_ids: int) -> list[MarkJson]:
    text = _(
        "One of the devices has seen the daily deal of %(date)s in another game. Once they are linked, your ranked "
        "attempt at it is marked as assisted, and ranks below all unassisted ones."
    )
    days = {game.daily for game in accounts.spoiled_by_merge(*player_ids) if game.daily}
    for day in calendar.open_dates():
        not_begun = not any(services.ranked_game(each, day) for each in player_ids)
        if not_begun and sum(shown.was_shown(each, str(day)) for each in player_ids) == 1:
            days.add(day)
    return [_mark(day, text, None) for day in sorted(days)]


def _mark(day: date, text: str, play_first: str | None) -> MarkJson:
    return MarkJson(date=str(day), message=text % {"date": date_format(day)}, play_first=play_first)
