"""Measures the delay from a tap to the screen, and the frame rate of animations, with the CPU slowed four times.

The baseline is the same table in the same run with nothing moving: taps on the empty background, and idle frames.
"""

from collections.abc import Callable
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.browser import SLOWDOWN, phones
from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play
from games.rules.table import Table
from tests.reference import GOLDEN_GAMES

SEED, DRAW = "win31", 1
TAPS = 60
TAP_EVERY_MS = 250
FELT = (195, 560)

# `moved` is read as the first frame after the touch begins; `ms` runs from the touch until that frame is painted.
RECORD = """() => {
    const table = document.querySelector("#table");
    window.record = { frames: [], taps: [] };
    requestAnimationFrame(function frame(time) { record.frames.push(time); requestAnimationFrame(frame); });
    const watch = (event) => {
        const { version } = table.dataset;
        requestAnimationFrame(() => {
            const moved = table.dataset.version !== version;
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => record.taps.push({ moved, ms: performance.now() - event.timeStamp });
            port2.postMessage(0);
        });
    };
    // The stock turns as the finger lands, and any other pile plays as it lifts.
    const stock = document.querySelector("[data-pile=stock]").getBoundingClientRect();
    const onStock = ({ x, y }) => x > stock.left && x < stock.right && y > stock.top && y < stock.bottom;
    addEventListener("pointerdown", (event) => onStock(event) && watch(event), true);
    addEventListener("pointerup", (event) => onStock(event) || watch(event), true);
}"""


def measure(page: Page, name: str, activity: Callable[[], None], idle_fps: float | None = None) -> float:
    page.evaluate("Object.assign(record, { frames: [], taps: [] })")
    activity()
    record = page.evaluate("record")
    gaps = [later - earlier for earlier, later in pairwise(record["frames"])]
    fps: float = 1000 * len(gaps) / sum(gaps)
    taps = [tap["ms"] for tap in record["taps"]]
    delay = f"{median(taps):.0f} / {quantiles(taps, n=20)[-1]:.0f}" if len(taps) > 1 else "–"
    moved = sum(tap["moved"] for tap in record["taps"])
    shown = f"{moved} of {len(taps)}" if moved else "–"
    print(f"| {name} | {fps:.1f} | {fps / (idle_fps or fps):.2f} | {delay} | {shown} |")
    return fps


def centre(page: Page, pile: str) -> tuple[float, float]:
    box = page.locator(f'[data-pile="{pile}"]').bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_all(page: Page, points: list[tuple[float, float]]) -> None:
    for point in points:
        page.touchscreen.tap(*point)
        page.wait_for_timeout(TAP_EVERY_MS)


def plain_taps(table: Table) -> list[str]:
    """Return only stock turns and waste moves that have one legal target, so that every tap makes one move."""
    moves: list[str] = []
    while len(moves) < TAPS:
        from_waste = [move for move in legal_moves(table) if move[0] == "w"]
        moves.append(from_waste[0] if len(from_waste) == 1 and moves[-1:] == [TURN] else TURN)
        table = play(table, moves[-1])
    return moves


def drag_about(page: Page) -> None:
    x, y = centre(page, "1")
    page.mouse.move(x, y)
    page.mouse.down()
    for _ in range(3):
        page.mouse.move(x + 250, y + 300, steps=30)
        page.mouse.move(x, y, steps=30)
    page.mouse.move(x + 30, FELT[1])


def open_game(page: Page, moves: list[str]) -> None:
    taught = {"preferences": {"taught": ["base", "column", "refill", "wrap"]}}
    page.request.patch("/api/v1/me", data=taught)
    game = page.request.post("/api/v1/games", data={"seed": SEED, "draw": DRAW}).json()
    if moves:
        page.request.post(f"/api/v1/games/{game['id']}/moves", data={"version": 0, "moves": moves})
    page.goto(f"/games/{game['id']}")
    page.locator("[data-live]").wait_for()
    page.wait_for_timeout(1500)
    page.evaluate(RECORD)


def main() -> None:
    winning = next(game for game in GOLDEN_GAMES if (game["seed"], game["draw"]) == (SEED, DRAW))[
        "moves"
    ].split()
    print(f"The table at 390×844, CPU slowed {SLOWDOWN}×, a tap every {TAP_EVERY_MS} ms.\n")
    print(
        "| Doing | Frames a second | Ratio to idle | Touch to paint, median / p95 ms | Moved by the next frame |"
    )
    print("| --- | --- | --- | --- | --- |")
    with phones() as new_phone:
        phone = new_phone()
        page = phone.page
        phone.slow_down()
        open_game(page, [])
        points = [centre(page, "stock" if move == TURN else "waste") for move in plain_taps(deal(SEED, DRAW))]
        idle = measure(page, "Idle: tapping bare felt", lambda: tap_all(page, [FELT] * 20))
        measure(page, "Playing", lambda: tap_all(page, points), idle)
        measure(page, "Dragging", lambda: drag_about(page), idle)
        page.mouse.up()

        def finish() -> None:
            page.keyboard.press("a")
            page.locator(".celebrating").wait_for()

        open_game(page, winning[:-45])
        measure(page, "The automatic finish", finish, idle)
        measure(page, "The win", lambda: page.wait_for_timeout(6000), idle)


if __name__ == "__main__":
    main()
