"""Reads 52 cards that are written out as text.

A list is a title, then cards, numbers and names of piles, then a footer. Only the cards are required. A number or
a pile can change the order, so an unknown word among the cards is an error: it might have changed the order too.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from games.rules.cards import ALL_CARDS, Pile
from games.rules.deal import DOUBLED, MISSING, MOST_QUOTES, NOT_A_CARD, RESERVE_SIZE
from games.rules.deck_words import FEWEST_IN_A_LIST, RANK_OF_NUMBER, Kind, Word, words_in
from games.rules.errors import BadDeck, Quote, gettext_noop

_NO_CARDS = gettext_noop("There are no cards. Give all 52, such as 10D, TD or 10♦.")
PILES = {  # in the order of dealing
    "reserve": (RESERVE_SIZE, gettext_noop("The reserve needs 13 cards, but has %(cards)s.")),
    "foundations": (1, gettext_noop("The foundations need 1 card in all, but have %(cards)s.")),
    "columns": (4, gettext_noop("The 4 columns need 1 card each, but have %(cards)s.")),
    "stock": (34, gettext_noop("The stock needs 34 cards, but has %(cards)s.")),
    "waste": (0, gettext_noop("The waste must be empty, but has %(cards)s.")),
}
_GERMAN_LETTERS = gettext_noop(
    "German B and D are not read as ranks, because D also means diamonds. Write J and Q, or Bube and Dame."
)
_OUT_OF_ORDER = gettext_noop(
    "The cards' numbers are out of order at %(cards)s. Correct them, or leave them out."
)

# In the letters of `Kind`: the rank comes first, the suit comes first, or either does.
_READINGS = [
    re.compile(rf"(?P<pair>{pair})|(?P<slip>{slip}|[rsx])|.")
    for pair, slip in (("[rla]s", "rx|[xn]s"), ("s[rla]", "s[xn]|xr"), ("[rla]s|s[rla]", "rx|sx"))
]
_NUMBERS = (Kind.LOW_NUMBER, Kind.NUMBER)
_NEARLY_A_CARD = re.compile(r"(10|[1-9atjqkb]).?")
_GERMAN_CARD = re.compile(r"b|[bd]\W*[cdhs♣♦♥♠]|[cdhs♣♦♥♠]\W*[bd]|b\W.*|.*\Wb", re.IGNORECASE)


def read_list(text: str) -> Pile:
    """The deck in the order of dealing. `BadDeck` says what is wrong, and where."""
    body, skipped = _without_title_and_footer(_without_notes(words_in(text)), text)
    words = max((_paired(body, reading) for reading in _READINGS), key=lambda each: len(set(_cards(each))))
    if not _cards(words):
        raise BadDeck({_NO_CARDS: ()})
    _check_cards(words, skipped, text)
    return tuple(card for pile in _piles(words) for card in _in_numbered_order(pile, words, text))


def looks_like_cards(text: str) -> bool:
    words = _paired(words_in(text), _READINGS[0])
    cards = [
        word for word in words if word.kind == Kind.CARD and not text[word.end - 1].isdigit()
    ]  # not "c1"
    return len(cards) >= FEWEST_IN_A_LIST and 2 * len(cards) > len(words)


def _cards(words: Sequence[Word]) -> list[str]:
    return [word.value for word in words if word.kind == Kind.CARD]


def _joined(words: Sequence[Word], kind: Kind, value: str = "") -> Word:
    return words[0]._replace(kind=kind, value=value, end=words[-1].end)


def _without_notes(words: list[Word]) -> list[Word]:
    """A spreadsheet with a row for each card may have columns of other text. Their numbers are kept."""
    if len({word.line for word in words if word.cell}) < len(ALL_CARDS):
        return words
    known = Counter(word.cell for word in words if word.kind != Kind.UNKNOWN)
    unknown = Counter(word.cell for word in words if word.kind == Kind.UNKNOWN)
    return [word for word in words if known[word.cell] > unknown[word.cell] or word.kind in _NUMBERS]


def _without_title_and_footer(words: list[Word], text: str) -> tuple[list[Word], list[Word]]:
    """The words that are left, and each phrase that was skipped. A phrase ends at a line's end or a colon."""
    phrases = [words[:1]] if words else []
    for before, word in pairwise(words):
        colon = before.kind not in _NUMBERS and re.search("[:：]", text[before.end : word.start])
        if colon or word.line != before.line:
            phrases.append([])
        phrases[-1].append(word)
    prose = [index for index, phrase in enumerate(phrases) if _is_prose(phrase)]
    neutral = (*_NUMBERS, Kind.DECK, Kind.PILE_IN_COMMENT)
    listed = [
        index
        for index, phrase in enumerate(phrases)
        if not _is_prose(phrase) and any(word.kind not in neutral for word in phrase)
    ]
    if not listed:
        return words, []
    start = max((index + 1 for index in prose if index < listed[0]), default=0)
    end = min((index for index in prose if index > listed[-1]), default=len(phrases))
    skipped = [_joined(phrases[index], Kind.UNKNOWN) for index in prose if not start <= index < end]
    return [word for phrase in phrases[start:end] for word in phrase], skipped


def _is_prose(phrase: Sequence[Word]) -> bool:
    kinds = Counter(word.kind for word in phrase)
    unknown = sum(word.kind == Kind.UNKNOWN and not _NEARLY_A_CARD.fullmatch(word.value) for word in phrase)
    return not kinds[Kind.PILE] and unknown >= max(1, kinds[Kind.CARD] + kinds[Kind.AS] + kinds[Kind.SUIT])


def _paired(words: Sequence[Word], reading: re.Pattern[str]) -> list[Word]:
    """A rank beside a suit becomes a card. A rank or a suit that is left over becomes unknown."""
    paired = []
    for match in reading.finditer("".join(word.kind for word in words)):
        found = words[match.start() : match.end()]
        if match["pair"]:
            rank, suit = sorted(found, key=lambda word: word.kind == Kind.SUIT)
            paired.append(
                _joined(found, Kind.CARD, RANK_OF_NUMBER.get(rank.value, rank.value[0]) + suit.value)
            )
        elif match["slip"]:
            paired.append(_joined(found, Kind.UNKNOWN))
        else:
            paired.append(found[0]._replace(kind=Kind.CARD) if found[0].kind == Kind.AS else found[0])
    return paired


def _quotes(wrong: Sequence[Word], counted: Sequence[Word], text: str) -> list[Quote]:
    return [
        Quote(text[word.start : word.end], word.line, 1 + sum(each.start < word.start for each in counted))
        for word in wrong[:MOST_QUOTES]
    ]


def _check_cards(words: Sequence[Word], skipped: Sequence[Word], text: str) -> None:
    cards = [word for word in words if word.kind == Kind.CARD]
    counts = Counter(_cards(cards))
    missing = [card.replace("T", "10") for card in ALL_CARDS if not counts[card]]
    doubled = sorted((card for card in cards if counts[card.value] > 1), key=lambda card: card.value)
    slips = [word for word in words if word.kind == Kind.UNKNOWN]
    if not slips and len(cards) < len(
        ALL_CARDS
    ):  # What passed for a number or a title may be a mistyped card.
        numbers = [word for word in words if word.kind in _NUMBERS]
        slips = numbers if 0 < len(numbers) <= len(missing) else list(skipped)
    unknown = _quotes(slips, cards + slips, text)
    faults: dict[str, Sequence[str | Quote]] = {NOT_A_CARD: unknown}
    if any(_GERMAN_CARD.fullmatch(quote.text) for quote in unknown):
        raise BadDeck({_GERMAN_LETTERS: (), **faults})
    faults |= {DOUBLED: _quotes(doubled, cards + slips, text), MISSING: missing}
    if any(faults.values()):
        raise BadDeck({message: named for message, named in faults.items() if named})


def _piles(words: Sequence[Word]) -> list[Sequence[Word]]:
    """The piles in the order of dealing, or all the words as one pile."""
    named = any(word.kind == Kind.PILE for word in words)
    piles = _by_pile(words, (Kind.PILE, Kind.DECK) if named else (Kind.PILE_IN_COMMENT,))
    sizes = {name: len(_cards(piles[name])) for name in PILES}
    faults = {message: [str(sizes[name])] for name, (size, message) in PILES.items() if sizes[name] != size}
    if faults and (named or _disagree(piles, _cards(words))):
        raise BadDeck(faults)
    return [words] if faults else [piles[name] for name in PILES]


def _disagree(piles: dict[str, list[Word]], cards: Sequence[str]) -> bool:
    """Whether comments name several piles, and one is not where the order of dealing has it."""
    dealt_to = dict(zip(cards, (name for name, (size, _) in PILES.items() for _ in range(size)), strict=True))
    named = {name: pile for name in PILES if (pile := _cards(piles[name]))}
    # A comment beside one card says nothing of the cards after it, unless they make up the pile.
    claims = [(name, pile if len(pile) == PILES[name][0] else pile[:1]) for name, pile in named.items()]
    return len(named) > 1 and any(dealt_to[card] != name for name, pile in claims for card in pile)


def _by_pile(words: Sequence[Word], labels: Collection[Kind]) -> dict[str, list[Word]]:
    """A label names the cards after it, the cards of a line that it ends, or a column of a spreadsheet."""
    piles = defaultdict(list)
    pile = ""
    headings: dict[int, str] = {}
    for _, group in groupby(words, lambda word: word.line):
        line = list(group)
        named = [word for word in line if word.kind in labels]
        if len({word.cell for word in named}) >= 4 and not _cards(line):
            headings = {word.cell: word.value for word in named}
        elif named and not (_cards(line[: line.index(named[0])]) and _cards(line[line.index(named[0]) :])):
            pile = named[0].value
        for word in line:
            if word.kind in labels:
                pile = word.value
            piles[headings.get(word.cell, pile)].append(word)
    return piles


def _in_numbered_order(pile: Sequence[Word], words: Sequence[Word], text: str) -> list[str]:
    """If each card has a number, the numbers decide. A few, such as a count or a date, say nothing."""
    cards = _cards(pile)
    numbers = [word for word in pile if word.kind in _NUMBERS]
    if len(cards) < 2 or 3 * len(numbers) < 2 * len(cards):
        return cards
    each = max(1, len(numbers) // len(cards))  # A row may have several numbers.
    series = [numbers[-each * len(cards) :][first::each] for first in reversed(range(each))]
    for places in ([int(number.value) for number in one] for one in series):
        if sorted(places) == list(range(min(places), min(places) + len(cards))):
            return [card for _, card in sorted(zip(places, cards, strict=True))]
    if wrong := [after for before, after in pairwise(series[-1]) if 1 < int(after.value) < int(before.value)]:
        counted = [word for word in words if word.kind == Kind.CARD]
        raise BadDeck({_OUT_OF_ORDER: _quotes(wrong[:1], counted, text)})
    return cards
