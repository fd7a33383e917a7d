import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, chdir

import polib
import pytest
from django.core.management import call_command
from django.test import override_settings
from django.utils import translation
from websockets.sync.client import connect

from tests.api import RemotePlayer, ok, receive
from tests.core.pages.markup import boot_of, html_of, text_of
from tests.core.pages.translation import install_polish
from tests.server import ROOT

SCRIPT_TEXT = re.compile(r'\bn?gettext\(\s*"((?:[^"\\]|\\.)+)"')
SCRIPT_VARIABLE = re.compile(r'(?<!function )\bn?gettext\(\s*[^"\'\s]')


PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%%|\{\w+\}|</?\w[^>]*>")
LOCALE = ROOT / "frontend/locale"
SHIPPED = [(language, domain) for language in ("de", "es", "ja") for domain in ("django", "djangojs")]


@pytest.fixture(autouse=True)
def english_afterwards():
    with translation.override(None):  # a request leaves its language active
        yield


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What `makemessages` finds in a copy of the sources: each domain's texts, with their plurals."""
    copy = tmp_path_factory.mktemp("sources")
    for folder in ("canfield_site", "games", "frontend"):
        shutil.copytree(
            ROOT / folder,
            copy / folder,
            ignore=shutil.ignore_patterns("__pycache__", "locale", "img", "joined"),
        )
    found = {}
    with chdir(copy), override_settings(LOCALE_PATHS=[copy / "locale"]):
        for domain in ("django", "djangojs"):
            call_command("makemessages", locale=["pl"], domain=domain, verbosity=0)
            found[domain] = texts_in(polib.pofile(copy / f"locale/pl/LC_MESSAGES/{domain}.po"))
    return found


def texts_in(catalog):
    return {entry.msgid_with_context: entry.msgid_plural for entry in catalog}


def forms_of(entry):
    return [text for _index, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def is_sound(entry):
    """A language with one form has only the plural's."""
    originals = [entry.msgid_plural, entry.msgid] if entry.msgid_plural else [entry.msgid]
    pairs = zip(originals, reversed(forms_of(entry)), strict=False)
    return entry.translated() and all(
        set(PLACEHOLDER.findall(original)) == set(PLACEHOLDER.findall(form)) for original, form in pairs
    )


@pytest.mark.parametrize(("language", "domain"), SHIPPED)
def test_no_text_is_missing_stale_or_broken(sources, language, domain):
    """To mend this, run scripts/translations, translate what it adds, and run it again."""
    path = LOCALE / language / "LC_MESSAGES" / f"{domain}.po"
    catalog, compiled = polib.pofile(path), polib.mofile(str(path.with_suffix(".mo")))
    assert texts_in(catalog) == sources[domain]
    assert [entry.msgid for entry in catalog if not is_sound(entry)] == []
    assert {each.msgid_with_context: forms_of(each) for each in compiled} == {
        each.msgid_with_context: forms_of(each) for each in catalog
    }
    subprocess.run(["msgfmt", "--check-format", "-o", os.devnull, path], check=True)


@pytest.mark.parametrize(
    "fault", [{"msgstr": ""}, {"msgstr": "<b>%(Name)s</b>"}, {"msgstr": "<b>%(name)s"}, {"flags": ["fuzzy"]}]
)
def test_the_check_of_a_text_can_fail(fault):
    sound = {"msgid": "<b>%(name)s</b> won", "msgstr": "<b>%(name)s</b> gewann"}
    assert (is_sound(polib.POEntry(**sound)), is_sound(polib.POEntry(**sound | fault))) == (True, False)


def test_a_chosen_language_follows_the_player_to_pages_and_errors_on_every_device(player, friend):
    def seen(device):
        headers = {"Accept-Language": "es-MX"}
        language = html_of(device.client.get("/levels", headers=headers)).get("lang")
        return language, device.send("GET", "/games/missing", **headers)["Content-Language"]

    friend.redeem(player.link("player"))
    assert seen(friend) == ("es", "es")
    ok(player.patch("/me", preferences={"language": "ja"}))
    assert seen(friend) == ("ja", "ja")
    assert html_of(friend.client.get("/help?lang=de")).get("lang") == "ja"
    ok(player.patch("/me", preferences={"language": "auto"}))
    assert seen(friend) == ("es", "es")


@pytest.mark.parametrize(
    ("header", "language"),
    [("de;q=0,fr", "en-gb"), ("de ; Q=0.000", "en-gb"), ("de;q=0, es;q=0.001", "es"), ("fr, de;q=0.5", "de")],
)
def test_a_language_of_quality_0_is_never_chosen(client, db, header, language):
    for path in ("/levels", "/api/v1/games/missing"):
        assert client.get(path, headers={"Accept-Language": header})["Content-Language"] == language


def test_a_links_language_lasts_for_the_visit(player):
    languages = [html_of(player.client.get(path)).get("lang") for path in ("/?lang=de", "/help")]
    assert (languages, player.get("/games/missing")["Content-Language"]) == (["de", "de"], "de")
    assert [html_of(player.client.get(path)).get("lang") for path in ("/?lang=auto", "/help")] == [
        "en-gb"
    ] * 2


def test_each_socket_speaks_its_own_language(server):
    host = RemotePlayer(server.wait_for_solver())
    race = ok(host.post("/races", computer="easy"))
    address = f"ws://127.0.0.1:{server.port}/ws/races/{race['id']}"
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(connect(address, additional_headers={"Accept-Language": code}, proxy=None))
            for code in ("de", "de;q=0,fr", "ja")
        ]
        ok(host.post(f"/races/{race['id']}/start"))
        pushes = [receive(each, lambda push: push["race"]["status"] != "waiting") for each in sockets]
    names = [push["race"]["seats"][1]["name"] for push in pushes]
    assert (len(set(names)), names[1]) == (3, "Computer (easy)")


def test_makemessages_finds_the_text_of_templates_views_and_rules(sources):
    assert sources["django"].keys() >= {"Foundations build up in suit", "Own deal", "The reserve is empty."}


def test_makemessages_finds_every_text_in_the_scripts(sources):
    scripts = "\n".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "frontend/static/js").rglob("*.js")
    )
    written = set(SCRIPT_TEXT.findall(scripts))

    assert len(written) > 100
    assert {json.loads(f'"{text}"') for text in written} <= sources["djangojs"].keys()
    assert not SCRIPT_VARIABLE.findall(scripts), "gettext must be given the text itself"


def test_a_translation_reaches_the_page_and_its_scripts(client, db, settings, tmp_path):
    install_polish(settings, tmp_path)

    html = html_of(client.get("/levels", headers={"Accept-Language": "pl"}))

    assert (html.get("lang"), text_of(html.find(".//h1"))) == ("pl", "Poziomy")
    assert boot_of(html)["catalog"]["messages"]["Level %(number)s"] == "Poziom %(number)s"


def test_a_language_with_no_translation_gets_english_and_says_so(client, db):
    html = html_of(client.get("/levels", headers={"Accept-Language": "fr"}))

    assert (html.get("lang"), text_of(html.find(".//h1"))) == ("en-gb", "Levels")
    assert boot_of(html)["catalog"] == {"messages": {}, "plurals": []}
