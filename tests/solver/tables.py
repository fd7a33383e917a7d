"""Random tables that are small enough to search exhaustively."""

from games.rules.cards import ALL_CARDS, RANKS, SUITS, height, packs_on
from games.rules.deal import deal
from games.rules.moves import CARD_MOVES, play, why_illegal
from games.rules.outlook import is_dead
from games.rules.stock import turn, turnings
from games.rules.table import Table
from games.solver.solve import solve


def laid_out(random, most_cards):
    """The cards that are not home, dealt anyhow: short reserves, gaps, wraps, and the stock in mid-pass."""
    base = random.choice(RANKS)
    foundations, weights = [13] * 4, [random.random() ** 2 + 0.01 for _ in SUITS]
    for _ in range(random.randint(most_cards // 2, most_cards)):
        suit = random.choices(range(4), [w * bool(n) for w, n in zip(weights, foundations, strict=True)])[0]
        foundations[suit] -= 1
    cards = [card for card in ALL_CARDS if height(card, base) >= foundations[SUITS.index(card[1])]]
    random.shuffle(cards)
    # High cards in the columns and low ones out of reach make for close games.
    cards.sort(key=lambda card: height(card, base) + random.uniform(0, 25))

    with_gaps = random.random() < 0.15
    columns = [
        _column(random, cards, base) if cards and not (with_gaps and random.random() < 0.4) else ()
        for _ in range(4)
    ]
    random.shuffle(cards)
    in_reserve = random.randint(0, min(13, len(cards) * 2 // 3)) if all(columns) else 0
    reserve, talon = tuple(cards[:in_reserve]), tuple(cards[in_reserve:])
    turned = random.randint(0, len(talon))
    return Table(base, random.randint(1, 3), tuple(foundations), tuple(columns), reserve, talon, turned)


def _column(random, cards, base):
    column = (cards.pop(),)
    while random.random() < 0.5:
        fitting = [
            card for card in cards if packs_on(card, column[-1]) and not is_dead((*column, card), base)
        ]
        if not fitting:
            break
        cards.remove(fitting[0])
        column += (fitting[0],)
    return column


def off_a_winning_line(random, most_in_talon):
    """A real game, played well and then carelessly: all four suits are out, and the outcome is close."""
    line = ()
    while not line:
        table = deal(str(random.getrandbits(64)), random.randint(1, 3))
        line = solve(table, 0).moves
    for move in line:
        if len(table.talon) <= most_in_talon:
            break
        table = play(table, move)
    for _ in range(random.randint(1, 6)):
        following = [t for t in _following(table) if not any(is_dead(column, t.base) for column in t.columns)]
        covering_base = [t for t in following if _covered_bases(t) > _covered_bases(table)]
        table = random.choice(covering_base or following or [table])
    return turn(table, random.randint(0, 3)) if table.talon else table


def _following(table):
    return [
        play(turned, move)
        for taps, turned in enumerate(turnings(table))
        for move in CARD_MOVES
        if (move[0] == "w" or not taps) and why_illegal(turned, move) is None
    ]


def _covered_bases(table):
    return sum(card[0] == table.base for column in table.columns for card in column[:-1])
