import re
import shutil

import pytest
from django.core.management import call_command
from django.utils import translation

from tests.pages.markup import boot_of, html_of, text_of
from tests.pages.translation import install_polish
from tests.server import ROOT

SCRIPT_TEXT = re.compile(r'\bn?gettext\(\s*"((?:[^"\\]|\\.)+)"')
SCRIPT_VARIABLE = re.compile(r'(?<!function )\bn?gettext\(\s*[^"\'\s]')


@pytest.fixture
def extract(settings, tmp_path, monkeypatch):
    """Runs `makemessages` on a copy of the sources, and gives the texts that it found."""
    for folder in ("games", "frontend"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "locale", "img")
        )
    settings.LOCALE_PATHS = [tmp_path / "frontend" / "locale"]
    monkeypatch.chdir(tmp_path)

    def run(domain):
        call_command("makemessages", locale=["pl"], domain=domain, no_wrap=True, verbosity=0)
        found = (settings.LOCALE_PATHS[0] / "pl" / "LC_MESSAGES" / f"{domain}.po").read_text(encoding="utf-8")
        return set(re.findall(r'^msgid "(.+)"$', found, re.MULTILINE))

    return run


def test_makemessages_finds_the_text_of_templates_views_and_rules(extract):
    assert extract("django") >= {"Foundations build up in suit", "My games", "The reserve is empty."}


def test_makemessages_finds_every_text_in_the_scripts(extract):
    scripts = "\n".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "frontend/static/js").rglob("*.js")
    )
    written = set(SCRIPT_TEXT.findall(scripts))

    assert len(written) > 100
    assert written - extract("djangojs") == set()
    assert not SCRIPT_VARIABLE.findall(scripts), "gettext must be given the text itself"


def test_a_translation_reaches_the_page_and_its_scripts(client, db, settings, tmp_path):
    install_polish(settings, tmp_path)

    with translation.override(None):  # the request leaves its language active
        html = html_of(client.get("/levels", headers={"Accept-Language": "pl"}))

    assert (html.get("lang"), text_of(html.find(".//h1"))) == ("pl", "Poziomy")
    assert boot_of(html)["catalog"]["messages"]["Level %(number)s"] == "Poziom %(number)s"


def test_a_language_with_no_translation_gets_english_and_says_so(client, db):
    html = html_of(client.get("/levels", headers={"Accept-Language": "de"}))

    assert (html.get("lang"), text_of(html.find(".//h1"))) == ("en-gb", "Levels")
    assert boot_of(html)["catalog"] == {"messages": {}, "plurals": []}
