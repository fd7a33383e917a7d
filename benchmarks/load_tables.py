"""Printing results as Markdown tables."""

from statistics import quantiles


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))


def percentile_ms(delays: list[float], percent: int) -> float:
    return 1000 * quantiles(delays, n=100, method="inclusive")[percent - 1]
