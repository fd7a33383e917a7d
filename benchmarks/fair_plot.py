"""Stated chances against the share of games won, as an SVG picture with a panel for each draw."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.svg import GRID, INK, MUTED, heading, text

WIDTH, HEIGHT = 860, 380
LEFT, TOP, SIDE, SPACE = 76, 100, 216, 56
POINT_INK = "#17694f"
TOLERANCE = 0.05


class Fifth(NamedTuple):
    """The choices whose stated chance was in one fifth of the scale."""

    stated: float
    won: float
    margin: float  # of a 95% interval
    games: int


def plot(fifths: dict[int, list[Fifth]]) -> str:
    subtitle = (
        "Each fifth of the scale, with its 95% interval. The band is 5 points either side of a true chance."
    )
    parts = heading(WIDTH, HEIGHT, "How often the fair player wins from a stated chance", subtitle)
    parts.append(f'<g transform="rotate(-90 24 {TOP + SIDE / 2})">{text(24, TOP + SIDE / 2, "Won")}</g>')
    for index, (draw, points) in enumerate(fifths.items()):
        parts += panel(LEFT + index * (SIDE + SPACE), draw, points)
    return "\n".join([*parts, "</svg>\n"])


def panel(left: int, draw: int, points: list[Fifth]) -> Iterator[str]:
    def at(stated: float, won: float) -> str:
        return f"{left + stated * SIDE:.1f},{TOP + (1 - min(max(won, 0), 1)) * SIDE:.1f}"

    yield text(left + SIDE / 2, TOP - 12, f"Draw {draw}", size=15, ink=INK)
    yield text(left + SIDE / 2, TOP + SIDE + 42, "Stated chance")
    for percent in range(0, 101, 20):
        share = percent / 100
        yield f'<path d="M{at(0, share)}L{at(1, share)}M{at(share, 0)}L{at(share, 1)}" stroke="{GRID}"/>'
        yield text(left - 6, TOP + (1 - share) * SIDE + 4, f"{percent}%", size=11, anchor="end")
        yield text(left + share * SIDE, TOP + SIDE + 18, f"{percent}%", size=11)
    band = ((0, 0), (0, TOLERANCE), (1 - TOLERANCE, 1), (1, 1), (1, 1 - TOLERANCE), (TOLERANCE, 0))
    yield f'<polygon points="{" ".join(at(*corner) for corner in band)}" fill="{MUTED}" opacity=".2"/>'
    for stated, won, margin, _ in points:
        interval = f"M{at(stated, won - margin)}L{at(stated, won + margin)}"
        yield f'<path d="{interval}" stroke="{POINT_INK}" stroke-width="2"/>'
        x, y = at(stated, won).split(",")
        yield f'<circle cx="{x}" cy="{y}" r="4" fill="{POINT_INK}"/>'
