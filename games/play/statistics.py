"""A player's statistics. All but the streaks are read from the games, so nothing is ever counted twice."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from games.rules.deal import DRAWS
from games.store.models import Game, WinStreak
from games.store.streaks import streaks_of

DECK_PRICE = 50
PAID_PER_CARD = 5


class Record(TypedDict):
    played: int
    won: int


class DrawStats(Record):
    """Streaks and bests count only wins without the coach. `cards_home[n]` counts games with n cards home."""

    draw: int
    win_rate: float
    coached_won: int
    current_streak: int
    best_streak: int
    best_seconds: int | None
    fewest_card_moves: int | None
    cards_home: list[int]


class Stats(Record):
    """A game is played from its first card move. `coached` is the part that was assisted. `tally` is not money."""

    win_rate: float
    coached: Record
    tally: int
    by_draw: list[DrawStats]


class Outcome(NamedTuple):
    draw: int
    status: str
    assisted: bool
    home: int
    card_moves: int
    ms: int


def stats_of(player_id: int | None) -> Stats:
    played = Game.objects.filter(player_id=player_id, card_moves__gt=0) if player_id else Game.objects.none()
    games = [Outcome(*row) for row in played.values_list(*Outcome._fields)]
    streaks = streaks_of(player_id) if player_id else {}
    return Stats(
        **_record(games),
        win_rate=_win_rate(games),
        coached=_record([game for game in games if game.assisted]),
        tally=sum(PAID_PER_CARD * game.home - DECK_PRICE for game in games),
        by_draw=[
            _draw_stats(draw, [game for game in games if game.draw == draw], streaks.get(draw) or WinStreak())
            for draw in DRAWS
        ],
    )


def _record(games: Sequence[Outcome]) -> Record:
    return Record(played=len(games), won=sum(game.status == "won" for game in games))


def _win_rate(games: Sequence[Outcome]) -> float:
    return _record(games)["won"] / len(games) if games else 0.0


def _draw_stats(draw: int, games: list[Outcome], streak: WinStreak) -> DrawStats:
    own_wins = [game for game in games if game.status == "won" and not game.assisted]
    cards_home = [0] * 53
    for game in games:
        cards_home[game.home] += 1
    return DrawStats(
        **_record(games),
        draw=draw,
        win_rate=_win_rate(games),
        coached_won=_record(games)["won"] - len(own_wins),
        current_streak=streak.current,
        best_streak=streak.best,
        best_seconds=min((game.ms // 1000 for game in own_wins), default=None),
        fewest_card_moves=min((game.card_moves for game in own_wins), default=None),
        cards_home=cards_home,
    )
