"""The table: the position of every card in a game."""

from typing import NamedTuple, Self

from games.rules.cards import SUITS, Card, Pile, pile_of, rank_above
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet


class Table(NamedTuple):
    """Piles run from bottom to top.

    Turning never reorders the stock and waste, so they are kept as one `talon`, in the order of turning:
    its first `turned` cards are the waste.
    """

    base: str
    draw: int
    foundations: tuple[int, ...]  # cards home in each of SUITS
    columns: tuple[Pile, ...]
    reserve: Pile
    talon: Pile
    turned: int
    rules: RuleSet = CLASSIC
    redeals: int | None = None  # how many are left

    @property
    def waste(self) -> Pile:
        return self.talon[: self.turned]

    @property
    def stock(self) -> Pile:
        return self.talon[self.turned :][::-1]

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.home == 52

    def foundation(self, suit: str) -> Pile:
        count = self.foundations[SUITS.index(suit)]
        return tuple(rank_above(self.base, step) + suit for step in range(count))

    def next_home(self, suit: str) -> Card:
        """Return the next card that this suit's foundation needs."""
        return rank_above(self.base, self.foundations[SUITS.index(suit)]) + suit

    def text(self) -> str:
        """Base, draw, cards home per suit, columns, reserve, waste and stock (next card first), split by `/`.

        Unless the rules are classic, their name and the redeals follow.
        """
        columns = ",".join("".join(column) for column in self.columns)
        piles = ("".join(pile) for pile in (self.reserve, self.waste, self.talon[self.turned :]))
        text = "/".join((self.base, str(self.draw), ",".join(map(str, self.foundations)), columns, *piles))
        if self.rules.is_classic:
            return text
        return f"{text}/{self.rules.name}/{'' if self.redeals is None else self.redeals}"

    @classmethod
    def from_text(cls, text: str) -> Self:
        base, draw, foundations, columns, reserve, waste, stock, *more = text.split("/")
        rules, redeals = more or (CLASSIC.name, "")
        return cls(
            base=base,
            draw=int(draw),
            foundations=tuple(map(int, foundations.split(","))),
            columns=tuple(map(pile_of, columns.split(","))),
            reserve=pile_of(reserve),
            talon=pile_of(waste + stock),
            turned=len(waste) // 2,
            rules=RULE_SETS[rules],
            redeals=int(redeals) if redeals else None,
        )
