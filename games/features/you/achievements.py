"""Twelve achievements, each for a win that shows one good habit. An `id` is stored, so it never changes."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.core.store.models import Game
from games.features.you.plays import Play, plays_of
from games.rules.deal import NO_SEED
from games.rules.line import Line
from games.rules.moves import COLUMNS
from games.web.errors import Message


class Win(NamedTuple):
    game: Game
    plays: list[Play]

    def places_made_for(self, sources: str) -> int:
        """How often a waste card is built on a column, and the next card move puts cards from a source on it."""
        return sum(
            first.from_waste and second.move[0] in sources and second.covered == first.cards[0]
            for first, second in pairwise(self.plays)
        )


class Achievement(NamedTuple):
    id: str
    name: Message
    how: Message
    why: Message
    is_earned: Callable[[Win], bool]


def _longest_series(facts: Iterable[bool]) -> int:
    return max((len(list(series)) for is_true, series in groupby(facts) if is_true), default=0)


def _looked_first(win: Win) -> bool:
    earlier = list(takewhile(lambda play: not play.from_waste, win.plays))
    turns = sum(play.turns for play in win.plays[: len(earlier) + 1])
    return turns * win.game.draw >= len(win.plays[0].before.talon)


def _dug_down(win: Win) -> bool:
    follows = (one.from_waste and two.from_waste and not two.turns for one, two in pairwise(win.plays))
    return win.game.draw > 1 and 1 + _longest_series(follows) >= 4


def _never_undid(win: Win) -> bool:
    """An undo adds an entry to the log, and takes a move off the line."""
    return win.game.version == sum(play.turns + 1 for play in win.plays)


ACHIEVEMENTS = (
    Achievement(
        "wrap",
        _("Round the corner"),
        _("Put a King on an Ace in a column."),
        _("The ranks run in a circle, and this is the easiest move to miss."),
        lambda win: any(play.covered and play.cards[0][0] == "K" for play in win.plays),
    ),
    Achievement(
        "look_first",
        _("Window shopping"),
        _("Turn the whole stock before you take a card from the waste."),
        _("Passes are free, and then you know all 34 cards before you choose."),
        _looked_first,
    ),
    Achievement(
        "make_room",
        _("Make room"),
        _("Build with a waste card, and put the reserve’s card on it next."),
        _("The best reason to build is to free the reserve."),
        lambda win: win.places_made_for("r") >= 1,
    ),
    Achievement(
        "reserve_first",
        _("Reserve first"),
        _("Empty the reserve with no more than 15 cards home."),
        _("The stock comes round again. A reserve card waits for every card above it."),
        lambda win: any(not play.after.reserve and play.after.home <= 15 for play in win.plays),
    ),
    Achievement(
        "chain",
        _("Chain reaction"),
        _("Take a card off the reserve in each of five card moves in a row."),
        _("Each column that you empty draws a reserve card too."),
        lambda win: _longest_series(play.shortens_reserve for play in win.plays) >= 5,
    ),
    Achievement(
        "whole_column",
        _("Removal van"),
        _("Move a column of six cards or more."),
        _("A column moves whole, so only its first card has to fit."),
        lambda win: any(len(play.cards) >= 6 for play in win.plays),
    ),
    Achievement(
        "bridges",
        _("Bridge builder"),
        _("Three times, build with a waste card and put another column on it next."),
        _("Joining two columns frees a place for a new card."),
        lambda win: win.places_made_for(COLUMNS) >= 3,
    ),
    Achievement(
        "four_bases",
        _("Firm foundations"),
        _("Start all four foundations with no more than six cards home."),
        _("Until its base card is home, a whole suit has to wait."),
        lambda win: any(all(play.after.foundations) and play.after.home <= 6 for play in win.plays),
    ),
    Achievement(
        "no_undo",
        _("No looking back"),
        _("Win with no undo."),
        _("Thinking before you move saves moves: one that you undo still counts."),
        _never_undid,
    ),
    Achievement(
        "few_moves",
        _("Light touch"),
        _("Win in 65 card moves or fewer."),
        _("Every card that you build with covers another. Build only for a reason."),
        lambda win: win.game.card_moves <= 65,
    ),
    Achievement(
        "dig_down",
        _("Dig down"),
        _("At draw 2 or 3, play four waste cards in a row without turning the stock."),
        _("Taking a waste card uncovers one that was out of reach."),
        _dug_down,
    ),
    Achievement(
        "draw_three",
        _("The real thing"),
        _("Win at draw 3."),
        _("Each card that you take regroups the next pass, so you learn to plan ahead."),
        lambda win: win.game.draw == 3,
    ),
)


def achieved_in(game: Game) -> list[str]:
    """The ids of all that this win shows.

    The coach would do the thinking, a typed deck can be stacked, and other rules make the moves mean something else.
    """
    if game.assisted or game.seed == NO_SEED or not game.rule_set.is_classic:
        return []
    win = Win(game, list(plays_of(game.opening(), Line.from_text(game.line))))
    return [each.id for each in ACHIEVEMENTS if each.is_earned(win)]
