"""Compose the card sprite sheets from the drawings in this folder: python -m scripts.artwork.cards"""

import re
from pathlib import Path

from games.rules.cards import ALL_CARDS, SUITS, Card, is_red
from scripts.artwork.flatten import flattened

HERE = Path(__file__).parent
IMAGES = HERE.parents[1] / "frontend" / "static" / "img"
COLOURS = {"C": "#191c22", "D": "#cc1f2b", "H": "#cc1f2b", "S": "#191c22"}
MIDDLE, SIDE_OFFSET = 50, 25

Point = tuple[float, float]

# For each rank: a pip's size, the heights of the side pairs, and the heights of the middle pips.
LAYOUTS: dict[str, tuple[int, tuple[float, ...], tuple[float, ...]]] = {
    "A": (50, (), (85.5,)),
    "2": (34, (), (63, 108)),
    "3": (27, (), (55.5, 85.5, 115.5)),
    "4": (28, (61, 110), ()),
    "5": (26, (57, 114), (85.5,)),
    "6": (25, (55.5, 85.5, 115.5), ()),
    "7": (23, (54.5, 85.5, 116.5), (70,)),
    "8": (23, (54.5, 85.5, 116.5), (70, 101)),
    "9": (21, (51, 74, 97, 120), (85.5,)),
    "T": (21, (51, 74, 97, 120), (62.5, 108.5)),
}


def drawings(name: str) -> str:
    """What a source file holds, without its wrapper and comments."""
    text = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", (HERE / name).read_text(encoding="utf-8"))
    return re.sub(r"\n+", "\n", text).strip()


def suit_symbol(suit: str) -> str:
    return f'<symbol id="suit-{suit}" viewBox="0 0 24 24"><use href="#{suit}" fill="currentColor"/></symbol>'


def outlines(suit: str, corners: list[Point], scale: float, paint: str) -> str:
    """One path for them all, because a browser builds each element again whenever the card changes pile."""
    found = re.search(rf'id="{suit}" d="M([\d.]+) ([\d.]+)([^"A-Z]+)"', drawings("signs.svg"))
    assert found, "After its first point, a suit's outline must have only relative steps."
    starts = ((x / scale + float(found[1]), y / scale + float(found[2])) for x, y in corners)
    steps = "".join(f"M{x:.1f} {y:.1f}{found[3]}" for x, y in starts)
    return f'<path {paint} transform="scale({scale:.4g})" d="{steps}"/>'


def pips(suit: str, size: int, *centres: Point) -> str:
    """Red pips get an inner line, so colour is not the only difference."""
    corners, scale = [(x - size / 2, y - size / 2) for x, y in centres], round(size / 24, 2)
    plain = outlines(suit, corners, scale, 'fill="currentColor"')
    if not is_red(f"A{suit}"):
        return plain
    inner = [(x + 4.56 * scale, y + (4.56 if suit == "D" else 4.3) * scale) for x, y in corners]
    pen = 'fill="none" stroke="var(--card-face,#fffefa)" stroke-width="1.4"'
    return plain + outlines(suit, inner, 0.62 * scale, pen)


def picture(card: Card) -> str:
    rank, suit = card[0], card[1]
    if rank not in LAYOUTS:
        pen = 'stroke="#26201e" stroke-linejoin="round" stroke-linecap="round"'
        return f'<use href="#halo"/><use href="#court-{card}" {pen}/>'
    size, pairs, singles = LAYOUTS[rank]
    spots: list[Point] = [(MIDDLE + side, y) for y in pairs for side in (-SIDE_OFFSET, SIDE_OFFSET)]
    spots += [(MIDDLE, y) for y in singles]
    return ('<use href="#wreath"/>' if rank == "A" else "") + pips(suit, size, *spots)


def card_symbol(card: Card) -> str:
    """Rank and suit stay within the top 32 and the left 55 units, which is all that a covered card shows."""
    rank, suit = card[0], card[1]
    return (
        f'<symbol id="card-{card}" viewBox="0 0 100 140"><g color="var(--suit-{suit},{COLOURS[suit]})">'
        f'<use href="#face"/><use href="#rank-{rank}" x="4.5" y="5" width="26.4" height="26.4"/>'
        f"{pips(suit, 23, (43.6, 18.4))}{picture(card)}</g></symbol>"
    )


def large_card_symbol(card: Card) -> str:
    """No picture and no frame: only the rank and the suit, as large as they can be."""
    rank, suit = card[0], card[1]
    return (
        f'<symbol id="card-{card}" viewBox="0 0 100 140"><g color="var(--suit-{suit},{COLOURS[suit]})">'
        f'<use href="#paper"/><use href="#rank-{rank}" x="2.5" y="2.5" width="29" height="29"/>'
        f'{pips(suit, 24, (43.5, 17))}<use href="#rank-{rank}" x="23" y="37" width="54" height="54"/>'
        f"{pips(suit, 42, (50, 115))}</g></symbol>"
    )


def sheets() -> dict[str, str]:
    """Only the first is part of a first visit."""
    shared = drawings("signs.svg") + "".join(map(suit_symbol, SUITS))
    usual = [
        drawings("signs.svg"),
        drawings("courts.svg"),
        *map(suit_symbol, SUITS),
        *map(card_symbol, ALL_CARDS),
    ]
    return {
        "cards.svg": sheet("".join(usual), ""),
        "large-cards.svg": sheet(shared + "".join(map(large_card_symbol, ALL_CARDS)), "card-[^b]"),
        "backs.svg": sheet(shared + drawings("backs.svg"), "back-"),
    }


def sheet(parts: str, wanted: str) -> str:
    """`wanted` is a pattern for the start of the symbols' ids."""
    lines = [
        # With display="none" a browser does not work out the style of all 52 cards as it loads the file.
        '<svg xmlns="http://www.w3.org/2000/svg"><!-- Made by scripts/artwork/cards.py --><defs display="none">',
        *(symbol for symbol in flattened(f"<svg>{parts}</svg>") if re.match(f'<symbol id="{wanted}', symbol)),
        "</defs></svg>\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    for name, text in sheets().items():
        (IMAGES / name).write_text(text, encoding="utf-8")
