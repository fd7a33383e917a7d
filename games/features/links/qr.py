"""QR codes, so that a phone can open a link."""

from urllib.parse import quote

import segno


def qr_code(url: str) -> str:
    """The QR code as an SVG document."""
    svg: str = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff")
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def qr_data_url(url: str) -> str:
    return "data:image/svg+xml," + quote(qr_code(url))
