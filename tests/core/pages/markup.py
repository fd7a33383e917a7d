"""Reads a page as a tree, with the standard library alone."""

import json
from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

VOID = {"meta", "link", "input", "img", "br", "hr"}


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, dict(attrs))
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def html_of(response, status=200):
    assert response.status_code == status
    reader = _Reader()
    reader.feed(response.content.decode().strip())
    return reader.tree.close()


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def boot_of(html):
    return json.loads(html.find(".//script[@id='boot']").text)


def cards_in(element):
    symbols = (use.get("href").partition("#")[2] for use in element.iter("use"))
    return tuple(symbol.removeprefix("card-") for symbol in symbols if symbol.startswith("card-"))
