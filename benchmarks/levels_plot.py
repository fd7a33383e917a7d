"""The difficulty curve as an SVG picture."""

from collections.abc import Iterator
from itertools import groupby
from statistics import mean

from benchmarks.svg import GRID, INK, heading, text
from games.features.levels.catalogue import LEVELS, draw_of

Rates = dict[int, list[float]]  # for each level, the win rate of each deal

WIDTH, HEIGHT = 800, 480
LEFT, RIGHT, TOP, BOTTOM = 68, 776, 116, 420
STEP = (RIGHT - LEFT) / len(LEVELS)
RANDOM_INK, CASUAL_INK, CAREFUL_INK = "#4a5a8c", "#b3431e", "#17694f"
TITLE = "Simulated win rate by level"


def plot(random: Rates, casual: Rates, careful: Rates) -> str:
    parts = [
        *heading(WIDTH, HEIGHT, TITLE, "Computer players, not people, on fresh plays of every shipped deal."),
        *axes(),
        spread(casual),
        *curve(careful, CAREFUL_INK, label_shift=-11),
        *curve(random, RANDOM_INK, label_shift=20),
        # At level 1, this label would cover the careful player's.
        *curve(casual, CASUAL_INK, label_shift=-11, first_label=2),
        text(x_of(9), y_of(0.66), "Careful player", size=15, ink=CAREFUL_INK),
        text(x_of(7), y_of(0.48), "Casual player", size=15, ink=CASUAL_INK),
        text(x_of(7.3), y_of(0.42), "shaded from hardest to easiest deal", size=12, ink=CASUAL_INK),
        text(x_of(2.2), y_of(0.22), "Random player", size=15, ink=RANDOM_INK),
        "</svg>\n",
    ]
    return "\n".join(parts)


def axes() -> Iterator[str]:
    for draw, group in groupby(LEVELS, draw_of):
        levels = list(group)
        left, width = x_of(levels[0] - 0.5) + 2, STEP * len(levels) - 4
        yield f'<rect x="{left:.1f}" y="72" width="{width:.1f}" height="20" rx="4" fill="#eef1ec"/>'
        yield text(left + width / 2, 86, f"Draw {draw}")
    for percent in range(0, 101, 20):
        y = y_of(percent / 100)
        yield f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="{GRID}"/>'
        yield text(LEFT - 10, y + 4, f"{percent}%", anchor="end")
    for level in LEVELS:
        yield text(x_of(level), BOTTOM + 32, str(level), ink=INK)
    yield text(LEFT - 10, BOTTOM + 32, "Level", ink=INK, anchor="end")


def spread(rates: Rates) -> str:
    easiest = [point(level, max(rates[level])) for level in LEVELS]
    hardest = [point(level, min(rates[level])) for level in reversed(LEVELS)]
    return f'<polygon points="{" ".join(easiest + hardest)}" fill="{CASUAL_INK}" opacity=".13"/>'


def curve(rates: Rates, ink: str, label_shift: int, first_label: int = 1) -> Iterator[str]:
    means = {level: mean(deals) for level, deals in rates.items()}
    points = " ".join(point(level, rate) for level, rate in means.items())
    yield f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="2.5"/>'
    for level, rate in means.items():
        yield f'<circle cx="{x_of(level):.1f}" cy="{y_of(rate):.1f}" r="4" fill="{ink}"/>'
        if level >= first_label:
            yield text(x_of(level), y_of(rate) + label_shift, f"{rate:.0%}", size=12, ink=ink)


def point(level: int, rate: float) -> str:
    return f"{x_of(level):.1f},{y_of(rate):.1f}"


def x_of(level: float) -> float:
    return LEFT + (level - 0.5) * STEP


def y_of(rate: float) -> float:
    return BOTTOM - rate * (BOTTOM - TOP)
