"""Reading `Accept-Encoding`."""

from django.http import HttpRequest


def accepts(request: HttpRequest, encoding: str) -> bool:
    """Whether the header names this encoding, or `*`, with a quality above 0."""
    items = request.headers.get("Accept-Encoding", "").lower().replace(" ", "").split(",")
    qualities = {name: quality for name, _, quality in (item.partition(";q=") for item in items)}
    try:
        return float(qualities.get(encoding, qualities.get("*", "0")) or 1) > 0
    except ValueError:
        return False
