import json
import random
import re
import unicodedata
from contextlib import suppress

import pytest

from games.rules.card_list import looks_like_cards
from games.rules.cards import ALL_CARDS, RANKS, SUITS
from games.rules.deal import deck_for
from games.rules.errors import BadDeck
from games.rules.typed_deck import read_deal

DECK = deck_for("hello")
PLAIN = " ".join(DECK)
LINES = "\n".join(DECK)
LINK = "https://example.org/?seed=hello"
NUMBERS = "2 3 4 5 6 7 8 9 10"
ENGLISH = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King", "Clubs Diamonds Hearts Spades"
LETTERS = f"A {NUMBERS} J Q K", "C D H S"
SIGNS = LETTERS[0], "♣ ♦ ♥ ♠"
LABELS = [
    ("Reserve", "Foundation", "Columns", "Stock"),
    ("Reserve (13 cards)", "Base card", "Tableau", "Draw pile"),
    ("Reserve", "Zielstapel", "Spalten", "Talon"),
    ("Reserva", "Fundación", "Columnas", "Mazo"),
    ("リザーブ", "組札", "列", "山札"),
]


def spelling(form, ranks, suits):
    return {
        rank + suit: form.format(r=rank_name, s=suit_name)
        for rank, rank_name in zip(RANKS, ranks.split(), strict=True)
        for suit, suit_name in zip(SUITS, suits.split(), strict=True)
    }


SPELLINGS = [
    {card: card for card in ALL_CARDS},
    *(spelling(form, *LETTERS) for form in ("{r}{s}", "{s}{r}", "{r} {s}", "{s}-{r}", "{r},{s}", '"{r}{s}"')),
    *(spelling(form, *SIGNS) for form in ("{r}{s}", "{s} {r}", "{r}{s}\ufe0f")),
    *(spelling(form, f"1 {NUMBERS} 11 12 13", "C D H S") for form in ("{r}{s}", "{s} {r}")),
    *(spelling(form, *ENGLISH) for form in ("{r} of {s}", "{r}Of{s}", "{s}_{r}")),
    spelling("{s}-{r}", f"Ass {NUMBERS} Bube Dame König", "Kreuz Karo Herz Pik"),
    spelling("{r} de {s}", f"As {NUMBERS} Jota Reina Rey", "tréboles diamantes corazones picas"),
    spelling("{s}の{r}", f"エース {NUMBERS} ジャック クイーン キング", "クラブ ダイヤ ハート スペード"),
    {card: unicodedata.lookup(name) for card, name in spelling("PLAYING CARD {r} OF {s}", *ENGLISH).items()},
]


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text)


def piles_of(cards):
    return cards[:13], cards[13:14], cards[14:18], cards[18:]


def shuffled(items, luck):
    items = list(items)
    return luck.sample(items, len(items))


def separated(cards, luck):
    return luck.choice([" ", ", ", ";", "\t", "\n", " | ", "\u00a0", "、", "-", "/"]).join(cards)


def numbered(cards, luck):
    form = luck.choice(
        ["{} {}", "{},{}", "{}.{}", "{}) {}", "#{}: {}", "{:02}\t{}", "{1};{0}", "Card {}: {}"]
    )
    rows = [form.format(*row) for row in enumerate(cards, luck.choice([0, 1]))]
    return "\n".join(luck.choice([rows, shuffled(rows, luck)]))


def labelled(cards, luck):
    form = luck.choice(["{}: {}", "{}\n{}", "[{}]\n{}\n"])
    piles = zip(luck.choice(LABELS), piles_of(cards), strict=True)
    return "\n".join(form.format(name, separated(pile, luck)) for name, pile in shuffled(piles, luck))


def labelled_by_comments(cards, luck):
    form = luck.choice(["# The {}, as dealt\n{}", "{1}  // {0}"])
    piles = zip(LABELS[0], piles_of(cards), strict=True)
    return "\n".join(form.format(name, " ".join(pile)) for name, pile in shuffled(piles, luck))


def row_for_each_card(cards, luck):
    names = [name for name, pile in zip(LABELS[0], piles_of(cards), strict=True) for _ in pile]
    form = luck.choice(["{0},{1},{2}", "{1};{0};{2}", "{0}\t{2}\t{1}"])
    return "\n".join(shuffled((form.format(n + 1, names[n], card) for n, card in enumerate(cards)), luck))


def written(deck, luck):
    names = luck.choice(SPELLINGS)
    layout = luck.choice([separated, numbered, labelled, labelled_by_comments, row_for_each_card])
    title = luck.choice(["", "No.,Card\n", "Ann's deal, as of 5 May 2027\n\n", "# not 2S\n", "My deck:\n"])
    footer = luck.choice(["", "\n", "\nTotal: 52", "\n\nSent from my phone", " # the last"])
    text = title + layout([names[card] for card in deck], luck) + footer
    text = luck.choice([str, str, str.lower, str.upper])(text)
    return luck.choice(["", "\ufeff"]) + text.replace("\n", luck.choice(["\n", "\r\n", "\r"]))


def test_random_decks_in_random_styles_are_read_back():
    luck = random.Random(1)
    for _ in range(400):
        deck = tuple(shuffled(ALL_CARDS, luck))
        text = written(deck, luck)
        assert read_deal(text) == (deck, None, None), text


def test_a_damaged_list_is_refused_or_still_gives_its_deal():
    luck = random.Random(2)
    for _ in range(300):
        text = written(DECK, luck)
        at = luck.randrange(len(text))
        text = text[:at] + luck.choice(["", *'X?1SA#"\\\n\ud800']) + text[at + 1 :]
        with suppress(BadDeck):
            assert read_deal(text).deck == DECK, text


def solvitaire(**changes):
    cards = [{"T": "10", "A": "1", "K": "13"}.get(card[0], card[0]) + card[1].lower() for card in DECK]
    piles = {
        "tableau piles": [[card] for card in cards[14:18]],
        "stock": cards[:17:-1],
        "waste": [],
        "reserve": cards[:13],
        "foundations": [cards[13]],
    }
    return json.dumps(piles | changes)


def with_labels(reserve, foundation, columns, stock):
    columns = "".join(f"Column {number}: {card}\n" for number, card in list(enumerate(columns, 1))[::-1])
    return f"Reserve: {' '.join(reserve)}\nBase: {foundation[0]}\n{columns}Stock: {' '.join(stock)}"


@pytest.mark.parametrize(
    "text",
    [
        "".join(DECK),
        "".join(DECK).replace("T", "10"),
        "".join(card[::-1] for card in DECK),
        "".join(SPELLINGS[-1][card] for card in DECK),
        " ".join(card[:: (-1) ** number] for number, card in enumerate(DECK)),
        full_width(f"# deal\n{PLAIN}".replace("T", "10")),
        f"My deal: {PLAIN}",
        f"What he has is as follows:\n{PLAIN}",
        f"(See {LINK}).",
        with_labels(*piles_of(DECK)) + "\n# end of the deck",
        json.dumps([{"card": card, "position": n} for n, card in list(enumerate(DECK))[::-1]], indent=1),
        f"Draw 3\n{with_labels(*piles_of(DECK))}\nWaste: empty\nDraw 3",
        LINES.replace("AC", "AC # top of the reserve").replace("7H", "7H # base"),
        f"# from {LINK}2\n{PLAIN}",
        with_labels(*piles_of(DECK)),
        json.dumps(DECK),
        json.dumps([spelling("{r}{s}", *SIGNS)[card] for card in DECK]),
        json.dumps([SPELLINGS[-1][card] for card in DECK]),
        json.dumps({"cards": [{"suit": suit, "rank": rank} for rank, suit in DECK]}, indent=1),
        json.dumps({"deck": DECK}),
        json.dumps({"deck": LINES, "note": "AS was bent"}),
        json.dumps({"seed": " Hello"}),
        json.dumps({"seed": 7, "cards": DECK}),
        json.dumps(dict(zip(("reserve", "foundation", "columns", "stock"), piles_of(DECK), strict=True))),
        str({"deck": list(DECK)}),
        solvitaire(),
        json.dumps(json.loads(solvitaire()), indent=2),
        "\ufeff" + solvitaire(foundations=[[], [DECK[13]], [], []]),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_deck_is_read_however_it_is_saved(text):
    assert read_deal(text) == (DECK, None, None)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}&draw=2&rules=casino",
        f"{LINK}&amp;draw=2&amp;rules=casino",
        f"Try this (https://example.org/?draw=2&deck={''.join(DECK)}&rules=Casino).",
        "<https://example.org/?seed=+HELL%4F&draw=2&rules=casino>",
        json.dumps({"rules": "casino", "seed": None, "deck": DECK, "table": {"draw": 2, "stock": ["AS"]}})
        + "],",
    ],
    ids=range(5),
)
def test_a_link_or_a_game_also_gives_its_draw_and_rules(text):
    assert read_deal(text) == (DECK, 2, "casino")


PILE_AFTER_CARD = [
    {"card": card, "pile": name.lower()}
    for name, pile in zip(LABELS[0], piles_of(DECK), strict=True)
    for card in pile
]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no cards"),
        (PLAIN.replace("TH", ""), "Missing from the deck: 10H."),
        (f"{PLAIN}\n10♦", "more than once: “TD” (line 1, card 11), “10♦” (line 2, card 53)."),
        (LINES.replace("QC", "Q?"), "Not a card: “Q?” (line 3, card 3). Write"),
        (PLAIN.replace("QC", "ｑｘ"), "“ｑｘ” (line 1, card 3)"),
        (PLAIN.replace("QC", "Queen of clbs"), "“Queen of clbs” (line 1, card 3)"),
        (LINES.replace("7S", "sevn of spds"), "“sevn” (line 1, card 1)"),
        ("".join(DECK).replace("QC", "QX"), "“QX” (line 1, card 3)"),
        (PLAIN.replace("TD", "14D"), "“14D” (line 1, card 11)"),
        (PLAIN.replace("TD", "10"), "“10” (line 1, card 11)"),
        (json.dumps({"id": 1, "deck": DECK}, indent=1).replace("QC", "QX"), "“QX” (line 6, card 3)"),
        *(
            (" ".join(spelling(form, f"A {NUMBERS} B D K", suits).values()), "German B and D")
            for form, suits in (
                ("{r}{s}", LETTERS[1]),
                ("{s}{r}", SIGNS[1]),
                ("{s} {r}", "Kreuz Karo Herz Pik"),
            )
        ),
        (with_labels(*piles_of(DECK)).replace("Reserve", "Reserve (top first)"), "“top” (line 1, card 1)"),
        (with_labels(DECK[:12], DECK[12:13], DECK[13:17], DECK[17:]), "reserve needs 13 cards, but has 12."),
        (f"Stock: {PLAIN}", "stock needs 34 cards, but has 52."),
        ("\n".join(f"{n % 50 + 2} {card}" for n, card in enumerate(DECK)), "order at “2” (line 51, card 51)"),
        ("\n".join(f"{n or ''} {card}" for n, card in list(enumerate(DECK))[::-1]), "out of order"),
        (
            f"{DECK[13]}\n# Reserve\n{PLAIN[:38]}\n# Columns\n{PLAIN[42:53]}\n# Stock\n{PLAIN[54:]}",
            "need 1 card",
        ),
        ("x" * 30_001, "30,000 characters"),
        ('{\n"deck": ["AS" "2S"]}', "not valid JSON. Check line 2."),
        ('{"deck":' + "[" * 14_000 + "]" * 14_000 + "}", "JSON"),
        ('{"seed": null, "deck": null}', "still secret"),
        ("https://example.org/challenge#abc", "neither a deck nor a seed"),
        (f"{LINK} {LINK}2", "more than one deal"),
        (f"{LINK}2\n{PLAIN}", "more than one deal"),
        (json.dumps([{"deck": DECK}, {"deck": ALL_CARDS}]), "more than one deal"),
        (LINK + "o" * 64, "1 to 64 characters"),
        (f"{LINK}&rules=vegas", "one of: classic, relaxed"),
        (f"{LINK}&rules=rainbow&draw=3", "draw must be one of: 1."),
        (solvitaire(**{"tableau piles": [DECK[14:16], [], [DECK[16]], [DECK[17]]]}), "but have 2, 0, 1, 1."),
        (solvitaire(stock=None), "Missing from the deck"),
        (solvitaire().replace('"', "'"), "not valid JSON"),
        (" ".join(f"{rank}?" for rank, _ in DECK), "There are no cards. Give all 52"),
        ("AS " * 1001, "1,000 words"),
        ("\n".join(f"{card},bent" for card in DECK), "“bent” (line 1, card 2)"),
        (f"Stock,Reserve,Foundation,Columns\n{PLAIN}", "reserve needs 13 cards, but has 0."),
        ("Deal 13\n" + "\n".join(f"{suit} {rank}" for rank, suit in ALL_CARDS), "more than one deal"),
        (f"{LINK}2\n" + "\n".join(f"{n}. {card}" for n, card in enumerate(DECK)), "more than one deal"),
        (PLAIN + '\n{"seed": "other"}', "more than one deal"),
        (json.dumps({"seed": 7, "cards": [{"card": card, "face": "up"} for card in DECK]}), "“face”"),
        (json.dumps({"deck": PILE_AFTER_CARD}, indent=1), "“stock” (line 209, card 53)"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_wrong_deck_is_refused_with_the_cause_and_the_place(text, message):
    with pytest.raises(BadDeck, match=re.escape(message)):
        read_deal(text)


def test_a_list_of_cards_is_told_from_an_ordinary_seed():
    assert all(map(looks_like_cards, [PLAIN, "10♦ 2♣ K♠", "as,2s,3s", "AS2S3S"]))
    assert not any(map(looks_like_cards, ["hello", "as", "c1 c2 c3 c4", "as soon as it is as cold", "2027"]))
