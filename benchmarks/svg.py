"""What the docs' plots share."""

INK, MUTED, GRID = "#1f2a26", "#5a6660", "#d9ddd8"


def heading(width: int, height: int, title: str, subtitle: str) -> list[str]:
    """The start of a picture. The caller adds `</svg>`."""
    return [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        ' font-family="system-ui, sans-serif">',
        f"<title>{title}</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="#fff"/>',
        text(24, 36, title, size=20, ink=INK, anchor="start"),
        text(24, 58, subtitle, anchor="start"),
    ]


def text(x: float, y: float, words: str, size: int = 13, ink: str = MUTED, anchor: str = "middle") -> str:
    look = f'font-size="{size}" fill="{ink}" text-anchor="{anchor}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {look}>{words}</text>'
