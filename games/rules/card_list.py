"""Reads 52 cards that are written out as text.

A deck checks itself: it holds each card once, and each pile has its own size. So the text is split into words, and
the reading that gives a whole deck is taken. Only names of piles and numbers can change the order. Any other word is
ignored before or after the cards, and refused among them, where it might have changed the order too.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from games.rules.cards import ALL_CARDS, RANKS, Pile
from games.rules.deal import DOUBLED, MISSING, MOST_QUOTES, NOT_A_CARD, RESERVE_SIZE
from games.rules.errors import BadDeck, Quote, gettext_noop

_MOST_WORDS = 1_000
COMMENT = re.compile(r"(?:#\s|(?<!\S)(?:#(?!\d)|//)).*")  # but "#1" numbers a card
_UNSEEN = re.compile(
    "[\xad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3099\u309a\ufe00-\ufe0f\ufeff]"
)
SEVERAL_DEALS = gettext_noop("That has more than one deal. Give one at a time.")
PILES = {  # in the order of dealing
    "reserve": (RESERVE_SIZE, gettext_noop("The reserve needs 13 cards, but has %(cards)s.")),
    "foundations": (1, gettext_noop("The foundations need 1 card in all, but have %(cards)s.")),
    "columns": (4, gettext_noop("The 4 columns need 1 card each, but have %(cards)s.")),
    "stock": (34, gettext_noop("The stock needs 34 cards, but has %(cards)s.")),
    "waste": (0, gettext_noop("The waste must be empty, but has %(cards)s.")),
}
_NO_CARDS = gettext_noop("There are no cards. Give all 52, such as 10D, TD or 10♦.")
_TOO_MANY_WORDS = gettext_noop("That is too long for a deck: the limit is 1,000 words.")
_OUT_OF_ORDER = gettext_noop(
    "The cards' numbers are out of order at %(cards)s. Correct them, or leave them out."
)
_GERMAN_LETTERS = gettext_noop(
    "German B and D are not read as ranks, because D also means diamonds. Write J and Q, or Bube and Dame."
)

# Each kind of word is one letter, so that a regular expression can match a row of words. LOW is a number that can
# be a rank. AS is the ace of spades, or "ace" in Spanish. A HINT may name a pile, or may only be a remark.
CARD, RANK, SUIT, NUMBER, LOW, AS, PILE, HINT, FILLER, UNKNOWN = "crsnlaphfx"
_READINGS = [  # The rank comes first, the suit comes first, or either does. Among unknown words, "as" is English.
    re.compile(f"(?<=x)a(?=[nl]*x)|(?P<card>{card}|a)|(?P<slip>{slip}|[rs])|.")
    for card, slip in (("[rla]s", "rx|[xn]s"), ("s[rla]", "s[xn]|xr"), ("[rla]s|s[rla]", "[rs]x"))
]
_NAMES = {  # The first name in a group is its meaning. A name of two kinds has the first.
    RANK: "A ace ass エース, 2 two deuce zwei dos, 3 three drei tres, 4 four vier cuatro, 5 five funf fuenf cinco, "
    "6 six sechs seis, 7 seven sieben siete, 8 eight acht ocho, 9 nine neun nueve, T ten zehn diez, "
    "J jack knave bube jota ジャック, Q queen dame reina dama クイーン, K king konig koenig rey キング",
    SUIT: "C ♣ ♧ club clubs kreuz trebol treboles クラブ クローバー, S ♠ ♤ spade spades pik pica picas スペード, "
    "D ♦ ♢ diamond diamonds karo diamante diamantes ダイヤ ダイヤモンド, "
    "H ♥ ♡ ❤ heart hearts herz corazon corazones ハート",
    PILE: "reserve reserva リザーブ, foundations foundation base zielstapel basis fundacion fundaciones 組札 ベース, "
    "columns column col tableau spalte spalten columna columnas 列 場札, "
    "waste ablage descarte 捨て札, stock talon 山札",
    HINT: "stock deck pack hand draw mazo",
    FILLER: "of the and card cards pile piles rank suit value position index id empty none "
    "und karte karten leer de y carta cartas vacio の カード 枚 目 なし",
    AS: "AS",
}


class Word(NamedTuple):
    kind: str
    value: str
    line: int
    start: int  # in the text
    end: int


def _plain(character: str) -> str:
    """Without case, accent or width, and still one character. An unseen mark becomes nothing."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKD", character).lower())
    return character if len(seen) > 1 else seen


_MEANINGS = {
    "".join(map(_plain, name)): (kind, group.split()[0])
    for kind, groups in reversed(_NAMES.items())
    for group in groups.split(",")
    for name in group.split()
}
_MEANINGS |= {str(number): (LOW, rank) for number, rank in enumerate(RANKS, 1)}
_MEANINGS |= {  # Unicode's playing cards have a knight between the jack and the queen.
    chr(0x1F0A1 + 16 * row + column + (column > 10)): (CARD, rank + suit)
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate(RANKS)
}
_SIGNS = "♣♧♦♢♥♡❤♠♤"
_RANK, _SUIT = r"((?:1[0-3]|[1-9])(?!\d)|[atjqk])", f"([cdhs{_SIGNS}])"
_LONG_NAMES = "|".join(sorted(filter(re.compile(r"\D\D").match, _MEANINGS), key=len, reverse=True))
_WORD = re.compile(rf"{_LONG_NAMES}|(?:{_RANK}{_SUIT}|{_SUIT}{_RANK})(?![a-z]$)|[0-9]{{1,20}}|[a-z][a-z?]?|.")
_PILE_NAMES = "|".join(name for name, (kind, _) in _MEANINGS.items() if kind in (PILE, HINT))
_PILE_NAME = re.compile(f"(?<![a-z])(?:{_PILE_NAMES})(?![a-z])")
_COUNT = r"\d\d? ?(?:cards|karten|cartas|枚(?!目))"  # It does not number a card.
_RUN = re.compile(rf"{_COUNT}|((?:[^\W_]|[{_SIGNS}🂡-🃞?\ufffd]|['’](?=s ))+)")
_GERMAN_CARD = re.compile(rf"b|[bd]\W*{_SUIT}|{_SUIT}\W*[bd]|b\W.*|.*\Wb", re.IGNORECASE)


def read_list(text: str) -> Pile:
    """The deck in the order of dealing. `BadDeck` says what is wrong, and where."""
    text, words = _split(text)
    if len(words) > _MOST_WORDS:
        raise BadDeck({_TOO_MANY_WORDS: ()})
    readings = [_paired(words, reading) for reading in _READINGS]
    words = max(readings, key=lambda each: len(set(_cards(each))))
    if not _cards(words):
        raise BadDeck({_NO_CARDS: ()})
    if len({_cards(each) for each in readings if sorted(_cards(each)) == sorted(ALL_CARDS)}) > 1:
        raise BadDeck({SEVERAL_DEALS: ()})
    words = _with_labels_first(words)
    _check_cards(words, text)
    return tuple(card for pile in _piles(words) for card in _in_numbered_order(pile, words, text))


def looks_like_cards(text: str) -> bool:
    """Many cards, or at least three and little else. A seed such as "c1" does not count."""
    text, words = _split(text)
    words = _paired(words, _READINGS[-1])
    cards = sum(not text[card.end - 1].isdigit() for card in _only(words, CARD))
    return cards >= RESERVE_SIZE or (cards >= 3 and 2 * cards > len(words))


def _only(words: list[Word], *kinds: str) -> list[Word]:
    return [word for word in words if word.kind in kinds]


def _cards(words: list[Word]) -> Pile:
    return tuple(word.value for word in _only(words, CARD))


def _split(text: str) -> tuple[str, list[Word]]:
    """The text without unseen marks, and its words. Punctuation only separates them."""
    plain = {ord(character): _plain(character) for character in set(text)}
    text = text.translate({code: None for code, letter in plain.items() if not letter})
    return text, list(islice(_words(text.translate(plain)), _MOST_WORDS + 1))


def _words(text: str) -> Iterator[Word]:
    start = 0
    for number, line in enumerate(text.splitlines(keepends=True), 1):
        cut = comment.start() if (comment := COMMENT.search(line)) else len(line)
        for run in _RUN.finditer(line, 0, cut):
            yield from _words_in_run(run[1] or "", number, start + run.start())
        if comment and (pile := _PILE_NAME.search(line, cut)):  # The rest of a comment is ignored.
            yield Word(HINT, _MEANINGS[pile[0]][1], number, start + pile.start(), start + pile.end())
        start += len(line)


def _words_in_run(run: str, line: int, start: int) -> list[Word]:
    """Words need no space between them, as in `7STC` or `ハートの6`."""
    words = []
    for found in islice(_WORD.finditer(run), _MOST_WORDS + 1):
        if rank := found[1] or found[4]:
            kind, value = CARD, _MEANINGS[rank][1] + _MEANINGS[found[2] or found[3]][1]
        elif found[0].isdecimal():
            kind, value = _MEANINGS.get(found[0].lstrip("0"), (NUMBER, ""))
        else:
            kind, value = _MEANINGS.get(found[0], (UNKNOWN, ""))
        words.append(Word(kind, value, line, start + found.start(), start + found.end()))
    if _only(words, UNKNOWN) and len(_cards(words)) < 10:  # In a long row of cards, the slip alone is quoted.
        return [Word(UNKNOWN, "", line, start, start + len(run))]
    return words


def _paired(words: list[Word], reading: re.Pattern[str]) -> list[Word]:
    """A rank beside a suit becomes a card. A rank or a suit that is left over becomes unknown."""
    words = [word for word in words if word.kind != FILLER]
    paired = []
    for match in reading.finditer("".join(word.kind for word in words)):
        found = words[match.start() : match.end()]
        word = found[0]._replace(end=found[-1].end)
        if match["card"]:
            rank, suit = sorted((found[0], found[-1]), key=lambda each: each.kind == SUIT)
            word = word._replace(kind=CARD, value=rank.value[0] + suit.value[-1])
        paired.append(word._replace(kind=UNKNOWN) if match["slip"] else word)
    return paired


def _with_labels_first(words: list[Word]) -> list[Word]:
    """A line's only label names all its cards. Hints are labels, unless they say nothing new, as in "My deck"."""
    hints = {hint.line: hint.value for hint in _only(words, HINT)}
    dealt_to = zip(_only(words, CARD), (name for name in PILES for _ in range(PILES[name][0])), strict=False)
    agree = {(card.line, name) for card, name in dealt_to if card.line in hints} == hints.items()
    if not _only(words, PILE) and (agree or len(set(hints.values())) < 2):
        return [word for word in words if word.kind != HINT]
    words = [word._replace(kind=PILE) if word.kind == HINT else word for word in words]
    labels = Counter(label.line for label in _only(words, PILE))
    return sorted(words, key=lambda word: (word.line, word.kind != PILE or labels[word.line] > 1))


def _quotes(wrong: list[Word], counted: list[Word], text: str) -> list[Quote]:
    return [
        Quote(text[word.start : word.end], word.line, 1 + sum(each.start < word.start for each in counted))
        for word in wrong[:MOST_QUOTES]
    ]


def _check_cards(words: list[Word], text: str) -> None:
    cards, counts = _only(words, CARD), Counter(_cards(words))
    missing = [card.replace("T", "10") for card in ALL_CARDS if not counts[card]]
    doubled = sorted((card for card in cards if counts[card.value] > 1), key=lambda card: card.value)
    first, last = words.index(cards[0]), words.index(cards[-1])
    first = max((index for index in range(first) if words[index].kind == PILE), default=first)
    slips = _only(words[first:last], UNKNOWN)
    if len(_only(words, PILE)) > len(cards):  # If a label is left over, each label may follow its card.
        slips += _only(words[last:], PILE)
    if not slips and len(cards) < len(ALL_CARDS):  # What passed for a number or a title may be a card.
        numbers = _only(words, NUMBER, LOW)
        slips = numbers if 0 < len(numbers) <= len(missing) else _only(words, UNKNOWN)
    unknown = _quotes(slips, cards + slips, text)
    if any(_GERMAN_CARD.fullmatch(quote.text) for quote in unknown):
        raise BadDeck({_GERMAN_LETTERS: (), NOT_A_CARD: unknown})
    if unknown or doubled or missing:
        twice = _quotes(doubled, cards + slips, text)
        faults: dict[str, list[Quote] | list[str]] = {NOT_A_CARD: unknown, DOUBLED: twice, MISSING: missing}
        raise BadDeck({message: named for message, named in faults.items() if named})


def _piles(words: list[Word]) -> list[list[Word]]:
    """The piles in the order of dealing, or all the words as one pile."""
    if not _only(words, PILE):
        return [words]
    piles, name = defaultdict(list), ""
    for word in words:
        name = word.value if word.kind == PILE else name
        piles[name].append(word)
    sizes = {name: len(_cards(piles[name])) for name in PILES}
    if faults := {text: [str(sizes[name])] for name, (size, text) in PILES.items() if sizes[name] != size}:
        raise BadDeck(faults)
    return [piles[name] for name in PILES]


def _in_numbered_order(pile: list[Word], words: list[Word], text: str) -> Pile:
    """If each card has its own number, the numbers decide. Any other numbers among the cards must rise."""
    cards = _only(pile, CARD)
    if len(cards) < 2:
        return _cards(pile)
    numbers = _only(pile, NUMBER, LOW)
    among = [number for number in numbers if cards[0].line <= number.line <= cards[-1].line]
    if len(among) == len(cards) - 1:  # Each number has its own line, so one is above or below the cards.
        among = numbers
    places = [int("".join(map(_plain, text[number.start : number.end]))) for number in among]
    if places and sorted(places) == list(range(min(places), min(places) + len(cards))):
        return tuple(card for _, card in sorted(zip(places, _cards(pile), strict=True)))
    for number, (before, after) in zip(among[1:], pairwise(places), strict=True):
        if after < before:
            raise BadDeck({_OUT_OF_ORDER: _quotes([number], _only(words, CARD), text)})
    return _cards(pile)
