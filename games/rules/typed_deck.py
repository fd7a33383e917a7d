"""Reads a deck as people type it, or as Solvitaire writes it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from games.rules.cards import Pile
from games.rules.deal import RESERVE_SIZE, checked_deck
from games.rules.errors import BadDeck, gettext_noop

LONGEST_TEXT = 10_000
FEWEST_IN_A_LIST = 3  # of cards. Fewer could be a word, such as "as".

_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")
_RANK_LETTERS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_RANK, _SUIT = "(1[0-3]?|[2-9ATJQK])", "([CDHS])"
_CARD, _SUIT_FIRST = re.compile(_RANK + _SUIT), re.compile(_SUIT + _RANK)
_WORD = re.compile(r"[^\W_]+")
_SPACED_CARD = re.compile(rf"\b{_RANK}[ \t,;-]+{_SUIT}\b")
_LINE_NUMBER = re.compile(r"^[ \t]*[0-9]+[.):][ \t]+", re.MULTILINE)
_ESCAPED_SUIT = re.compile(r"\\u(266[0-7])")  # as JSON writes one
_LOST_SUIT = re.compile(rf"\b{_RANK}[?\ufffd]", re.IGNORECASE)
_OPENING_PILES = {"reserve": RESERVE_SIZE, "foundations": 1, "tableau piles": 4, "waste": 0}


def read_deck(text: str) -> Pile:
    """The deck in the order of dealing. `BadDeck` says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise BadDeck({gettext_noop("That is too long for a deck: the limit is 10,000 characters."): ()})
    text = _without_unseen(text).strip()
    if _LOST_SUIT.search(text):
        message = gettext_noop(
            "The suits were lost when this was saved. Save it as UTF-8, or write C, D, H and S."
        )
        raise BadDeck({message: ()})
    text = _LINE_NUMBER.sub("", _ESCAPED_SUIT.sub(lambda code: chr(int(code[1], 16)), text))
    cards = _solvitaire_cards(text) if text.startswith("{") else _cards_in(text)
    if not cards:
        raise BadDeck({gettext_noop("There are no cards. Give all 52, such as 10D, TD or 10♦."): ()})
    return checked_deck(cards)


def looks_like_cards(text: str) -> bool:
    words = _words(_without_unseen(text)[:LONGEST_TEXT])
    cards = sum(len(_CARD.findall(word)) for word in words if not _CARD.sub("", word))
    return cards >= FEWEST_IN_A_LIST and 2 * cards > len(words)


def _without_unseen(text: str) -> str:
    """A byte order mark, or the mark that makes a suit an emoji, is not part of a card."""
    characters = unicodedata.normalize("NFKC", text)
    return "".join(each for each in characters if unicodedata.category(each) not in ("Cf", "Mn"))


def _words(text: str) -> list[str]:
    return _WORD.findall(_SPACED_CARD.sub(r"\1\2", text.upper().translate(_SUIT_LETTERS)))


def _cards_in(text: str) -> list[str]:
    """A word that is not made of cards is kept as it is, so that the error can name it."""
    cards = []
    for word in _words(text):
        if not _CARD.sub("", word):
            cards += [_RANK_LETTERS.get(rank, rank) + suit for rank, suit in _CARD.findall(word)]
        elif not _SUIT_FIRST.sub("", word):
            cards += [_RANK_LETTERS.get(rank, rank) + suit for suit, rank in _SUIT_FIRST.findall(word)]
        else:
            cards.append(word)
    return cards


def _solvitaire_cards(text: str) -> list[str]:
    """Its piles run from bottom to top, so the stock's last card is turned first."""
    try:
        deal = json.loads(text)
        piles = {name: list(_flat(deal.get(name, []))) for name in (*_OPENING_PILES, "stock")}
    except (ValueError, RecursionError):
        raise BadDeck(
            {gettext_noop("That starts like Solvitaire's JSON, but is not valid JSON."): ()}
        ) from None
    wrong = [name for name, size in _OPENING_PILES.items() if len(piles[name]) != size]
    if not wrong and any(len(list(_flat(column))) != 1 for column in deal["tableau piles"]):
        wrong = ["tableau piles"]
    if wrong:
        message = gettext_noop(
            "That is not the start of a Canfield game, which has 13 cards in the reserve, 1 on a foundation, "
            "1 in each of 4 columns and none in the waste. Check: %(cards)s."
        )
        raise BadDeck({message: wrong})
    return [*piles["reserve"], *piles["foundations"], *piles["tableau piles"], *reversed(piles["stock"])]


def _flat(pile: Any) -> Iterator[str]:
    if isinstance(pile, list):
        for each in pile:
            yield from _flat(each)
    else:
        yield from _cards_in(str(pile))
