"""A player's statistics."""

from typing import TypedDict

from games.core.store.models import Kind, Totals, WinStreak
from games.core.store.streaks import streaks_of
from games.core.store.totals import totals_of
from games.rules.rule_sets import CLASSIC, RULE_SETS

DECK_PRICE = 50
PAID_PER_CARD = 5


class Record(TypedDict):
    played: int
    won: int


class DrawStats(Record):
    """Streaks and bests count only unassisted wins. `cards_home[n]` counts games with n cards home."""

    draw: int
    win_rate: float
    coached_won: int
    current_streak: int
    best_streak: int
    best_seconds: int | None
    fewest_card_moves: int | None
    cards_home: list[int]


class RuleSetStats(Record):
    """A game counts as played from its first card move. `coached` counts the assisted games.

    `tally` is the casino score: 5 for each card home, less 50 for each game. No money is involved.
    """

    win_rate: float
    coached: Record
    tally: int
    by_draw: list[DrawStats]


class Stats(RuleSetStats):
    """The fields are for classic games. `by_rules` has the same for each other rule set that has been played."""

    by_rules: dict[str, RuleSetStats]


def stats_of(player_id: int | None) -> Stats:
    totals, streaks = totals_of(player_id), streaks_of(player_id) if player_id else {}
    stats = {
        name: _rule_set_stats([each for kind, each in totals.items() if kind.rules == name], streaks)
        for name in RULE_SETS
    }
    classic = stats.pop(CLASSIC.name)
    return Stats(**classic, by_rules={name: each for name, each in stats.items() if each["played"]})


def _rule_set_stats(totals: list[Totals], streaks: dict[Kind, WinStreak]) -> RuleSetStats:
    played, won = sum(each.played for each in totals), sum(each.won for each in totals)
    cards_home = sum(home * games for each in totals for home, games in enumerate(each.cards_home))
    return RuleSetStats(
        played=played,
        won=won,
        win_rate=won / played if played else 0.0,
        coached=Record(
            played=sum(each.coached_played for each in totals), won=sum(each.coached_won for each in totals)
        ),
        tally=PAID_PER_CARD * cards_home - DECK_PRICE * played,
        by_draw=[
            _draw_stats(each, streaks.get(Kind(each.rules, each.draw)) or WinStreak()) for each in totals
        ],
    )


def _draw_stats(totals: Totals, streak: WinStreak) -> DrawStats:
    return DrawStats(
        played=totals.played,
        won=totals.won,
        draw=totals.draw,
        win_rate=totals.won / totals.played if totals.played else 0.0,
        coached_won=totals.coached_won,
        current_streak=streak.current,
        best_streak=streak.best,
        best_seconds=totals.best_seconds,
        fewest_card_moves=totals.fewest_card_moves,
        cards_home=totals.cards_home,
    )
