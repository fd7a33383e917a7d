import json

import pytest

from games.rules.deal import deck_for
from games.rules.errors import BadDeck
from games.rules.typed_deck import looks_like_cards, read_deck

DECK = deck_for("hello")
PLAIN = " ".join(DECK)
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def solvitaire(**changes):
    numbered = [{"T": "10", "A": "1", "K": "13"}.get(card[0], card[0]) + card[1].lower() for card in DECK]
    piles = {
        "tableau piles": [[card] for card in numbered[14:18]],
        "stock": numbered[:17:-1],
        "waste": [],
        "reserve": numbered[:13],
        "foundations": [numbered[13]],
    }
    return json.dumps(piles | changes)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower().replace("t", "10"),
        PLAIN.replace(" ", ""),
        PLAIN.replace("T", "10").replace(" ", ""),
        *(separator.join(DECK) for separator in (",", "; ", "\t", "\r\n", "-", "|", "\u00a0", "、", "_")),
        PLAIN.replace("T", "10").translate(SIGNS),
        " ".join(f"{card[0]} {card[1].translate(SIGNS)}\ufe0f" for card in DECK),
        " ".join(card[::-1] for card in DECK),
        f"\ufeff{PLAIN}\r\n",
        json.dumps(DECK),
        solvitaire(),
        "\ufeff" + solvitaire(foundations=[[], [DECK[13]], [], []]),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_deck_is_read_however_it_is_typed(text):
    assert read_deck(text) == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no cards"),
        (PLAIN[3:], f"Missing from the deck: {DECK[0]}"),
        (f"{PLAIN} 10♦", "more than once: TD"),
        (f"My deal: {PLAIN}", "Not a card: “MY”, “DEAL”"),
        (PLAIN.replace("TD", "14D"), "“14D”.*Missing from the deck: TD"),
        ("x" * 10_001, "10,000 characters"),
        ("{" + PLAIN, "not valid JSON"),
        ('{"stock":' + "[" * 4000 + "]" * 4000 + "}", "JSON|not the start"),
        (solvitaire(reserve=[]), "Check: reserve"),
        (solvitaire(**{"tableau piles": [DECK[14:16], [], [DECK[16]], [DECK[17]]]}), "Check: tableau piles"),
        (solvitaire(**{"tableau piles": " ".join(DECK[14:18])}), "Check: tableau piles"),
        (solvitaire(stock=None), "Not a card"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_wrong_deck_is_refused_with_the_cause(text, message):
    with pytest.raises(BadDeck, match=message):
        read_deck(text)


def test_a_list_of_cards_is_told_from_an_ordinary_seed():
    assert all(map(looks_like_cards, [PLAIN, "10♦ 2♣ K♠", "as,2s,3s", "AS2S3S"]))
    assert not any(map(looks_like_cards, ["hello", "as", "c1 c2 c3 c4", "as soon as it is as cold", "2027"]))


def test_spreadsheets_numbered_lines_and_escaped_json_are_read():
    deck = deck_for("hello")
    signs = [rank + "♣♦♥♠"["CDHS".index(suit)] for rank, suit in deck]
    texts = [
        "\r\n".join(map(",".join, deck)),
        " ".join(map("-".join, deck)),
        "\n".join(f"{number}. {card}" for number, card in enumerate(deck, 1)),
        json.dumps(signs),
    ]
    assert set(map(read_deck, texts)) == {deck}
    with pytest.raises(BadDeck, match="UTF-8"):
        read_deck(" ".join(signs).encode("cp1252", "replace").decode())
