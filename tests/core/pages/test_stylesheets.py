import re

import pytest
from django.conf import settings

from games.core.pages.static import FOLDER
from games.core.pages.stylesheets import COMMENT, joined_sheet

TOKENS = FOLDER / "css/tokens.css"
SHEETS = sorted(FOLDER.rglob("*.css"))
COLOUR = re.compile(r"#[0-9a-f]{3,8}\b[^{}]*;|\b(?:rgb|hsl)a?\(|(?<![\w-])(?:white|black)(?![\w-])", re.I)
RAW_QUERY = re.compile(r"@media[^{]*\([\w-]*(?:width|height|aspect-ratio|orientation)")


def served(client, name):
    return client.get(f"/static/{name}").text


@pytest.mark.parametrize(
    ("pattern", "example"),
    [(COLOUR, "a { border: 1px solid #0005; }"), (RAW_QUERY, "@media (--low) and (max-width: 9px) {")],
)
def test_only_the_tokens_hold_colours_and_sizes_of_screen(pattern, example):
    assert pattern.search(example)
    assert {sheet for sheet in SHEETS if pattern.search(COMMENT.sub("", sheet.read_text()))} <= {TOKENS}


def test_every_token_is_used():
    sheets = "".join(sheet.read_text() for sheet in SHEETS)
    scripts = "".join(script.read_text() for script in FOLDER.rglob("*.js"))
    drawings = "".join(drawing.read_text() for drawing in FOLDER.rglob("*.svg"))
    used = set(re.findall(r"\((--[\w-]+)", sheets + scripts + drawings))
    assert set(re.findall(r"^(?:@custom-media| ) (--[\w-]+)", TOKENS.read_text(), re.M)) <= used


def test_every_sheet_reaches_a_page_whole(client):
    templates = "".join(path.read_text() for path in (settings.FRONTEND_DIR / "templates").rglob("*.html"))
    linked = {*re.findall(r"block stylesheet %\}([^{]+)", templates), "js/table/deferred-parts.css"}
    linked |= set(re.findall(r"static '([^']+\.css)'", templates))  # the operator's pages have Django's base
    everything = "".join(served(client, name) for name in linked)
    assert not re.search(r"@import|@custom-media|\s\(--", everything)
    assert [sheet for sheet in SHEETS if joined_sheet(sheet, TOKENS).split("{")[-1] not in everything] == []


def test_a_sheet_goes_where_it_is_first_imported(tmp_path):
    files = {
        "tokens.css": "@custom-media --phone (max-width: 26rem);",
        "page.css": '@import "parts/b.css";\n@import "parts/*.css";\n/* why */ page {}',
        "parts/a.css": '@import "../tokens.css";\n@media (--phone) { a { top: var(--phone) } }',
        "parts/b.css": "b {}",
    }
    (tmp_path / "parts").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    joined = joined_sheet(tmp_path / "page.css", tmp_path / "tokens.css")
    assert " ".join(joined.split()) == "b {} @media (max-width: 26rem) { a { top: var(--phone) } } page {}"
