"""Inlines every `<use>` in a sprite sheet. Otherwise a browser builds a shadow tree for each whenever a card shows."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element


def flattened(sheet: str) -> list[str]:
    """Return the sheet's symbols, with no references between them."""
    root = ElementTree.fromstring(sheet)
    parts = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    symbols = [_inlined(symbol, parts) for symbol in root.iter("symbol")]
    return [ElementTree.tostring(symbol, encoding="unicode").replace(" />", "/>") for symbol in symbols]


def _inlined(element: Element, parts: dict[str, Element]) -> Element:
    if element.tag == "use":
        return _in_place_of(element, parts)
    copy = Element(element.tag, element.attrib)
    for child in element:
        drawn = _inlined(child, parts)
        drawn.attrib.pop("id", None)
        copy.extend(drawn if drawn.tag == "g" and not drawn.attrib else [drawn])
    return copy


def _in_place_of(use: Element, parts: dict[str, Element]) -> Element:
    given = dict(use.attrib)
    part = _inlined(parts[given.pop("href")[1:]], parts)
    x, y, width, _height = (given.pop(name, "0") for name in ("x", "y", "width", "height"))
    steps = [given.pop("transform", ""), f"translate({x} {y})" if (x, y) != ("0", "0") else ""]
    if part.tag == "symbol":
        part.tag = "g"
        steps.append(f"scale({float(width) / float(part.attrib.pop('viewBox').split()[2]):.3g})")
    steps.append(part.attrib.pop("transform", ""))
    part.attrib = {**given, **part.attrib}  # a part's own attributes override inherited ones
    if transform := " ".join(filter(None, steps)):
        part.set("transform", transform)
    return part
