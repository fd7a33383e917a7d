"""Render the app icons and the chat preview from the cards: python -m scripts.artwork.posters"""

import shutil

from playwright.sync_api import sync_playwright

from scripts.artwork.cards import IMAGES, sheets

FELT = "#14543c"  # flat, since a gradient makes a PNG several times larger


def fan(cards: list[str], x: float, y: float, scale: float, step: float, reach: int) -> str:
    """Cards spread about a point `reach` below them, the middle one centred on x, y."""
    turns = [(index - (len(cards) - 1) / 2) * step for index in range(len(cards))]
    spread = "".join(
        f'<g transform="rotate({turn} 0 {reach})" filter="drop-shadow(0 1px 2px #0007)">'
        f'<use href="#card-{card}" x="-50" y="-70" width="100" height="140"/></g>'
        for card, turn in zip(cards, turns, strict=True)
    )
    return f'<g transform="translate({x} {y}) scale({scale})">{spread}</g>'


def app_icon(corner: int, scale: float) -> str:
    """A launcher cuts its own shape out of a maskable icon, so that one is square, with smaller cards."""
    ground = f'<rect width="512" height="512" rx="{corner}" fill="{FELT}"/>'
    return f'<svg viewBox="0 0 512 512">{ground}{fan(["back", "KH"], 256, 252, scale, 15, 150)}</svg>'


def preview() -> str:
    return f"""<svg viewBox="0 0 1200 630"><rect width="1200" height="630" fill="{FELT}"/>
    <g fill="none" stroke="#e6c574"><rect x="22" y="22" width="1156" height="586" rx="10" stroke-width="3"/>
    <rect x="31" y="31" width="1138" height="568" rx="5"/></g>
    {fan(["back", "JS", "QH", "KC", "AD"], 600, 202, 1.9, 7, 760)}
    <g text-anchor="middle" font-family="Noto Serif, Georgia, serif">
    <text x="607" y="506" font-size="88" font-weight="600" letter-spacing="14" fill="#fbf6e6">CANFIELD</text>
    <text x="600" y="560" font-size="30" fill="#e6c574">The casino patience of the 1890s</text>
    </g></svg>"""


POSTERS = {
    "icon-192.png": (192, 192, app_icon(112, 2.6)),
    "icon-512.png": (512, 512, app_icon(112, 2.6)),
    "icon-maskable.png": (512, 512, app_icon(0, 1.9)),
    "apple-touch-icon.png": (180, 180, app_icon(0, 2.6)),
    "preview.png": (1200, 630, preview()),
}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (width, height, drawing) in POSTERS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f'<body style="margin:0">{drawing}{sheets()["cards.svg"]}')
            page.screenshot(path=IMAGES / name, omit_background=True)
