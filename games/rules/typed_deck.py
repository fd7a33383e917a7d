"""Finds the deal in what a person typed or saved: a share link, JSON, or a list of cards."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from games.rules.card_list import PILES, looks_like_cards, read_list
from games.rules.cards import Pile
from games.rules.deal import deck_for, tidy_seed
from games.rules.deck_words import COMMENT
from games.rules.errors import BadDeck, BadSeed, gettext_noop
from games.rules.rule_sets import CLASSIC, RULE_SETS

LONGEST_TEXT = 30_000  # An exported game has its log.

_LINK = re.compile(r"\?((?:[^\s?#<>\"\]&]*&)*?(?:seed|deck)=[^\s#<>\"\]]*)")
_SOLVITAIRE = ("reserve", "foundations", "tableau piles", "stock", "waste")
_FIELD = re.compile(rf'"(deck|seed|draw|rules|{"|".join(_SOLVITAIRE)})"\s*:\s*')
_NO_DEAL = gettext_noop("That has neither a deck nor a seed. A deal that is still secret cannot be copied.")


class TypedDeal(NamedTuple):
    deck: Pile
    draw: int | None = None  # Only a link or JSON can give the draw and the rules.
    rules: str | None = None


class _Field(NamedTuple):
    name: str
    value: Any
    start: int  # of the value
    end: int


def read_deal(text: str) -> TypedDeal:
    """`BadDeck` says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise BadDeck({gettext_noop("That is too long for a deck: the limit is 30,000 characters."): ()})
    return _in_json(text) or _in_link(text) or TypedDeal(read_list(text))


def _require_one(deals: Iterable[object]) -> None:
    if len(set(map(str, deals))) > 1:
        raise BadDeck({gettext_noop("That has more than one deal. Give one at a time."): ()})


def _in_link(text: str) -> TypedDeal | None:
    words = [word for line in text.splitlines() for word in COMMENT.sub("", line).split()]
    queries = [dict(parse_qsl(query)) for word in words for query in _LINK.findall(word)]
    if not queries:
        if re.fullmatch(r"https?://\S+", text.strip()):
            raise BadDeck({_NO_DEAL: ()})
        return None
    _require_one((query.get("deck"), query.get("seed")) for query in queries)
    query = queries[0]
    deck = read_list(query["deck"]) if "deck" in query else _deck_of_seed(query.get("seed", ""))
    if looks_like_cards(rest := " ".join(word for word in words if not _LINK.search(word))):
        _require_one([deck, read_list(rest)])
    # A chat may have stuck punctuation on the address.
    draw, rules = (re.split(r"\W", query.get(name, ""))[0] or None for name in ("draw", "rules"))
    return _checked_deal(deck, draw, rules)


def _in_json(text: str) -> TypedDeal | None:
    """Fields are read wherever they are, since a row that is cut from an export is not valid JSON."""
    fields = list(_fields(text))
    names = {field.name for field in fields}
    if "tableau piles" in names:
        return TypedDeal(_solvitaire_deck([field for field in fields if field.name in _SOLVITAIRE], text))
    if any(field.name == "reserve" and isinstance(field.value, list | str) for field in fields):
        return None  # labelled piles
    decks = [field for field in fields if field.name == "deck" and field.value]
    if not decks and ("seed" not in names or looks_like_cards(text)):  # A seed beside cards is not ours.
        return None
    found = decks or [field for field in fields if field.name == "seed" and field.value is not None]
    if not found:
        raise BadDeck({_NO_DEAL: ()})
    _require_one(field.value for field in found)
    deck = read_list(_only(found[:1], text)) if decks else _deck_of_seed(str(found[0].value))
    return _checked_deal(deck, _nearest("draw", found[0], fields), _nearest("rules", found[0], fields))


def _fields(text: str) -> Iterator[_Field]:
    end = 0
    while key := _FIELD.search(text, end):
        try:
            value, end = json.JSONDecoder().raw_decode(text, key.end())
        except (ValueError, RecursionError) as error:
            line = error.lineno if isinstance(error, json.JSONDecodeError) else _line_of(key.start(), text)
            raise BadDeck(
                {gettext_noop("That is not valid JSON. Check line %(cards)s."): [str(line)]}
            ) from None
        yield _Field(key[1], value, key.end(), end)


def _line_of(index: int, text: str) -> int:
    return text.count("\n", 0, index) + 1


def _only(fields: list[_Field], text: str) -> str:
    """The fields as labelled text. Each is on the line that it was on, for an error to name."""
    kept, end = "", 0
    for field in fields:
        kept += "\n" * text.count("\n", end, field.start)
        kept += f" {field.name.split()[0]}: {text[field.start : field.end]}"
        end = field.end
    return kept


def _nearest(name: str, beside: _Field, fields: list[_Field]) -> Any:
    named = [field for field in fields if field.name == name]
    return min(named, key=lambda field: abs(field.start - beside.start)).value if named else None


def _solvitaire_deck(piles: list[_Field], text: str) -> Pile:
    """Its piles run from bottom to top, so the stock's last card is turned first."""
    deck = read_list(_only(piles, text))
    columns = next(pile.value for pile in piles if pile.name == "tableau piles")
    if isinstance(columns, list) and (len(columns) != 4 or not all(columns)):
        sizes = [str(len(column) if isinstance(column, list) else 1) for column in columns[:4]]
        raise BadDeck({PILES["columns"][1]: sizes})
    stock = PILES["stock"][0]
    return deck[:-stock] + deck[-stock:][::-1]


def _deck_of_seed(seed: str) -> Pile:
    try:
        return deck_for(tidy_seed(seed))
    except BadSeed as error:
        raise BadDeck({str(error): ()}) from None


def _checked_deal(deck: Pile, draw: object, rules: object) -> TypedDeal:
    rule_set = CLASSIC if rules is None else RULE_SETS.get(str(rules).lower())
    if not rule_set:
        raise BadDeck({gettext_noop("The rules must be one of: %(cards)s."): list(RULE_SETS)})
    draws = [str(each) for each in rule_set.draws]
    if draw is not None and str(draw) not in draws:
        raise BadDeck({gettext_noop("With those rules, the draw must be one of: %(cards)s."): draws})
    return TypedDeal(deck, None if draw is None else int(str(draw)), None if rules is None else rule_set.name)
