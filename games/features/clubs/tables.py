"""A club's tables: a day's results and a month's standings. Each is one query, whatever the club's size."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple, TypedDict

from games.core.store.modes import Count
from games.core.store.standing import State, state_from
from games.features.clubs.models import Member, MonthScore
from games.features.clubs.points import day_points, next_month
from games.features.daily import calendar
from games.features.daily.counting import BoardEntry, is_final, why_not_in_clubs
from games.features.daily.leaderboard import BoardRow
from games.features.daily.models import Attempt

NO_SCORE = (0, 0, 0)


class Person(NamedTuple):
    id: str
    player_id: int
    name: str
    joined_at: datetime


class ClubResultJson(BoardRow):
    """`game` is null until the caller may read it. `playing` means that the result can still change.

    `state` is how the game stands now.
    """

    member: str
    points: int
    playing: bool
    state: State
    game: str | None


class StandingJson(TypedDict):
    member: str
    rank: int
    name: str
    points: float
    played: int
    won: int
    you: bool


class Day(NamedTuple):
    results: list[ClubResultJson]
    finished: set[str]  # the members whose attempt is over, even if it moved no card
    absent: list[str]
    uncounted: dict[str, Count]


def people_of(club_id: str) -> list[Person]:
    """Oldest member first."""
    rows = Member.objects.filter(club_id=club_id).order_by("joined_at", "id").values_list(*Person._fields)
    return list(map(Person._make, rows))


def day_of(club_id: str, people: list[Person], day: date) -> Day:
    by_player = {person.player_id: person for person in people}
    players = Member.objects.filter(club_id=club_id).values("player")
    attempts = Attempt.objects.filter(player__in=players, date=day).order_by(
        "assisted", "-home", "card_moves", "first_move_at"
    )
    fields = (*BoardEntry._fields, "player", "seconds", "game", "game__status", "game__table")
    is_open, table, order = calendar.is_open(day), Day([], set(), [], {}), []
    for attempt in attempts.values_list(*fields, named=True):
        if not (person := by_player.get(attempt.player)):
            continue
        entry = BoardEntry(attempt.assisted, attempt.home, attempt.card_moves, attempt.unlisted)
        state = state_from(attempt.game__status, attempt.game__table)
        final = is_final(state, closed=not is_open)
        if state.is_over:
            table.finished.add(person.id)
        if why := why_not_in_clubs(entry, final):
            table.uncounted[person.id] = why
        elif entry.card_moves:
            order.append((entry.assisted, entry.home, entry.card_moves))
            result = ClubResultJson(
                member=person.id,
                rank=0,
                name=person.name,
                home=entry.home,
                card_moves=entry.card_moves,
                seconds=attempt.seconds,
                points=day_points(entry.home, entry.assisted),
                assisted=entry.assisted,
                playing=not final,
                state=state,
                game=attempt.game,
                you=False,
            )
            table.results.append(result)
    for row, rank in zip(table.results, ranks(order), strict=True):
        row["rank"] = rank
    present = {*table.uncounted, *(row["member"] for row in table.results)}
    table.absent.extend(
        each.id
        for each in people
        if each.id not in present and (is_open or each.joined_at < calendar.opens_at(day))
    )
    return table


def standings_of(club_id: str, people: list[Person], month: date) -> list[StandingJson]:
    """A month lists those who had joined before it ended everywhere."""
    stored = MonthScore.objects.filter(member__club_id=club_id, month=month)
    scores = {row[0]: row[1:] for row in stored.values_list("member", "points", "played", "won")}
    next_began = calendar.opens_at(next_month(month))
    rows = [
        StandingJson(member=each.id, rank=0, name=each.name, points=points, played=played, won=won, you=False)
        for each in people
        if each.id in scores or each.joined_at < next_began
        for points, played, won in [scores.get(each.id, NO_SCORE)]
    ]
    rows.sort(key=lambda row: -row["points"])
    for row, rank in zip(rows, ranks([row["points"] for row in rows]), strict=True):
        row["rank"] = rank
    return rows


def ranks(best_first: Sequence[object]) -> Iterator[int]:
    """Ties share a rank."""
    rank = 0
    for place, result in enumerate(best_first):
        if not place or result != best_first[place - 1]:
            rank = place + 1
        yield rank
