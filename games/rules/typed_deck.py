"""Finds the deal in what a person typed or saved: JSON, a share link, or a list of cards."""

import json
import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from games.rules.card_list import COMMENT, PILES, SEVERAL_DEALS, looks_like_cards, read_list
from games.rules.cards import Pile
from games.rules.deal import deck_for, tidy_seed
from games.rules.errors import BadDeck, BadSeed, gettext_noop
from games.rules.rule_sets import CLASSIC, RULE_SETS

LONGEST_TEXT = 30_000  # An exported game has its log.

_LINK = re.compile(r'\?(?=(?:[^\s?#]*[&;])?(?:seed|deck)=)([^\s#<>"\]]*)')
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_NO_DEAL = gettext_noop("That has neither a deck nor a seed. A deal that is still secret cannot be copied.")


class TypedDeal(NamedTuple):
    deck: Pile
    draw: int | None = None  # Only a link or JSON can give the draw and the rules.
    rules: str | None = None


def read_deal(text: str) -> TypedDeal:
    """`BadDeck` says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise BadDeck({gettext_noop("That is too long for a deck: the limit is 30,000 characters."): ()})
    return _in_json(text) or _in_link(text) or TypedDeal(_read_cards(text))


def _read_cards(text: str) -> Pile:
    """JSON may write a suit as `\\u2660`, and a line's end as `\\n`."""
    text = _ESCAPES.sub(lambda codes: json.loads(f'"{codes[0]}"'), text)
    return read_list(re.sub(r"\\[nrt]", " ", text))


def _in_link(text: str) -> TypedDeal | None:
    text = COMMENT.sub("", text.replace("\r", "\n"))
    # A chat may have stuck punctuation on the address.
    queries = {query.rstrip(").,;!?'").replace("&amp;", "&") for query in _LINK.findall(text)}
    if not queries:
        if re.fullmatch(r"https?://\S+", text.strip()):
            raise BadDeck({_NO_DEAL: ()})
        return None
    if len(queries) > 1 or looks_like_cards(_LINK.sub("", text)):
        raise BadDeck({SEVERAL_DEALS: ()})
    query = dict(parse_qsl(queries.pop()))
    return _deal(read_list(query["deck"]) if "deck" in query else _seeded(query.get("seed", "")), query)


def _in_json(text: str) -> TypedDeal | None:
    """Our own JSON, or Solvitaire's. Any other is read as a list, since its punctuation does no harm."""
    if "{" not in text or not re.search(r'"(deck|seed)"\s*:|tableau piles', text):
        return None
    start = text.index("{")
    rows = text[start:].rstrip().rstrip(",]")  # A row that is cut from an export has punctuation around it.
    deals: list[dict[str, Any]] = []

    def note(each: dict[str, Any]) -> dict[str, Any]:
        if each.keys() & {"deck", "seed", "tableau piles"}:
            deals.append(each)
        return each

    try:
        json.loads(f"[{rows}]", object_hook=note)
    except (ValueError, RecursionError) as error:
        line = text.count("\n", 0, start) + getattr(error, "lineno", 1)
        raise BadDeck({gettext_noop("That is not valid JSON. Check line %(cards)s."): [str(line)]}) from None
    if len(deals) != 1 or looks_like_cards(text[:start]):
        raise BadDeck({SEVERAL_DEALS if deals else _NO_DEAL: ()})
    [deal] = deals
    if "tableau piles" in deal:
        return TypedDeal(_solvitaire_deck(deal["tableau piles"], text))
    if deal.get("deck") and "reserve" not in deal:  # Beside a reserve, the deck is the stock.
        table = deal["table"] if isinstance(deal.get("table"), dict) else {}
        return _deal(_read_cards(_fields("deck", text)), table | deal)
    if deal.get("seed") and deal.keys() <= {"seed", "draw", "rules"}:  # Another program's seed is not ours.
        return _deal(_seeded(str(deal["seed"])), deal)
    if "deck" in deal and not deal["deck"]:
        raise BadDeck({_NO_DEAL: ()})
    return None


def _fields(names: str, text: str) -> str:
    """Only these fields of the JSON, each on the line that it was on, for an error to name."""
    value = r'"[^"]*"|\[(?:[^:{]|\{[^{}]*\})*\]'
    return "".join(re.findall(rf'"(?:{names})"\s*:\s*(?:{value})|\n', text))


def _solvitaire_deck(columns: object, text: str) -> Pile:
    """Its piles run from bottom to top, so the stock's last card is turned first."""
    deck = _read_cards(_fields("reserve|foundations|tableau piles|stock|waste", text))
    if isinstance(columns, list) and (len(columns) != 4 or not all(columns)):
        sizes = [str(len(column) if isinstance(column, list) else 1) for column in columns[:4]]
        raise BadDeck({PILES["columns"][1]: sizes})
    stock = PILES["stock"][0]
    return deck[:-stock] + deck[-stock:][::-1]


def _seeded(seed: str) -> Pile:
    try:
        return deck_for(tidy_seed(seed))
    except BadSeed as error:
        raise BadDeck({str(error): ()}) from None


def _deal(deck: Pile, given: dict[str, Any]) -> TypedDeal:
    draw, rules = given.get("draw"), given.get("rules")
    rule_set = CLASSIC if rules is None else RULE_SETS.get(str(rules).lower())
    if not rule_set:
        raise BadDeck({gettext_noop("The rules must be one of: %(cards)s."): list(RULE_SETS)})
    draws = [str(each) for each in rule_set.draws]
    if draw is not None and str(draw) not in draws:
        raise BadDeck({gettext_noop("With those rules, the draw must be one of: %(cards)s."): draws})
    return TypedDeal(deck, None if draw is None else int(draw), None if rules is None else rule_set.name)
