import struct
from datetime import timedelta

import pytest
from django.test import Client

from games.core.pages import views
from games.core.players.models import Device, Player
from games.features.daily.calendar import newest_date
from tests.api import ok
from tests.core.pages.markup import boot_of, html_of, text_of

pytestmark = pytest.mark.django_db

PAGES = ["/", "/levels", "/games", "/stats", "/settings", "/link", "/help", "/help/tips", "/help/questions"]
PAGES += ["/daily", "/daily/2026-01-05", "/races", "/challenge", "/privacy", "/own-deal"]
PLACES = ["/", "/daily", "/races", "/help", "/you"]


def meta(html, name):
    [tag] = [tag for tag in html.iter("meta") if name in (tag.get("name"), tag.get("property"))]
    return tag.get("content")


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_never_stale_and_creates_nobody(client, path):
    response = client.get(path)

    assert boot_of(html_of(response))["known"] is False
    assert set(response["Cache-Control"].split(", ")) == {"no-cache", "private"}
    assert not response.cookies
    assert (Player.objects.count(), Device.objects.count()) == (0, 0)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_needs_nothing_inline_and_nothing_from_elsewhere(client, path):
    html = html_of(client.get(path))

    assert not [tag for tag in html.iter() if tag.tag == "style" or "style" in tag.attrib]
    assert all(tag.get("src") or tag.get("type").endswith("json") for tag in html.iter("script"))
    loaded = {
        tag.get("src") or tag.get("href") for tag in html.iter() if tag.tag in ("script", "link", "use")
    }
    for address in loaded - {None, f"http://testserver{path}"}:
        assert address.startswith("/")
        assert client.get(address.partition("#")[0]).status_code == 200, address


def test_each_page_has_a_title_of_its_own_and_a_preview(client):
    pages = [html_of(client.get(path)) for path in PAGES]

    assert len({html.find(".//title").text for html in pages}) == len(PAGES)
    for html in pages:
        assert all(meta(html, name) for name in ("description", "og:title", "og:description"))
        assert meta(html, "og:image").startswith("http://testserver/static/")


def test_preferences_are_on_the_page_before_any_script_runs(player):
    chosen = {"theme": "dark", "table": "plum", "four_colour": True, "left_handed": True, "speed": "off"}
    ok(player.patch("/me", preferences=chosen))

    html = html_of(player.client.get("/help"))

    shown = [html.get(f"data-{name}") for name in ("theme", "table", "deck", "hand", "clock", "speed")]
    assert shown == ["dark", "plum", "four", "left", "shown", "off"]
    assert boot_of(html)["known"] is True
    assert chosen.items() <= boot_of(html)["preferences"].items()


def test_a_game_opens_for_its_player_alone(player, friend):
    game = player.start(seed="</script><b>")
    path = f"/games/{game['id']}"

    assert boot_of(html_of(player.client.get(path)))["game"] == game
    for page in (path, f"{path}/review"):
        assert "not at your table" in text_of(html_of(friend.client.get(page), 404).find(".//h1"))


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/help/nothing",
        "/.env",
        "/daily/2026-02-30",
        "/daily/soon",
        "/daily/2025-12-31",
        "/daily/{future}",
    ],
)
def test_a_missing_page_offers_a_way_back(client, path):
    html = html_of(client.get(path.format(future=newest_date() + timedelta(days=2))), 404)

    assert text_of(html.find(".//h1")) == "That page is not in the deck"
    assert html.find(".//main//a[@href='/']") is not None


def test_the_error_page_needs_no_database(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(views, "visitor", lambda *arguments: 1 / 0)

    with django_assert_num_queries(0):
        response = Client(raise_request_exception=False).get("/")

    assert text_of(html_of(response, 500).find(".//h1")) == "We dropped the cards"


def test_a_page_is_only_read(client):
    assert client.head("/help").status_code == 200
    assert client.post("/help").status_code == 405


LEARN_TABS = "How to play, Guided tables, Puzzles, Tips, Questions, Rule sets"


@pytest.mark.parametrize(
    ("path", "status", "tabs", "marked"),
    [
        ("/levels", 200, "Levels, Own deal", ["Play", "Levels"]),
        ("/games/nothing/review", 404, "Levels, Own deal", ["Play"]),
        ("/daily/2026-01-05", 200, "Today, Clubs", ["Daily", "Today"]),
        ("/clubs/join", 200, "Today, Clubs", ["Daily", "Clubs"]),
        ("/races", 200, "", ["Together"]),
        ("/help/tips", 200, LEARN_TABS, ["Learn", "Tips"]),
        ("/puzzles", 200, LEARN_TABS, ["Learn", "Puzzles"]),
        ("/games", 200, "You, Games, Settings", ["You", "Games"]),
        ("/you", 200, "You, Games, Settings", ["You", "You"]),
        ("/nowhere", 404, "", []),
    ],
)
def test_a_page_shows_the_five_places_and_marks_where_the_player_is(client, path, status, tabs, marked):
    html = html_of(client.get(path), status)

    places, shown_tabs = html.findall(".//header/nav/a"), html.findall(".//nav[@class='tabs']/a")
    assert [link.get("href") for link in places] == PLACES
    assert ", ".join(map(text_of, shown_tabs)) == tabs
    assert [text_of(link) for link in places + shown_tabs if link.get("aria-current")] == marked


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(client):
    manifest = client.get("/manifest.webmanifest").json()

    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", client.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert client.get("/favicon.ico", follow=True)["Content-Type"] == "image/png"


def test_the_service_worker_lists_what_the_table_needs_offline(client):
    response = client.get("/sw.js")

    assert response["Content-Type"].startswith("text/javascript")
    assert "no-cache" in response["Cache-Control"]
    [files] = [line for line in response.content.splitlines() if line.lstrip().startswith(b"files:")]
    assert b'/img/cards.svg"' in files
    assert b".png" not in files


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/races/AbCdEfGh12345678.", "/races/AbCdEfGh12345678"),
        ("/Races/AbCdEfGh12345678_", "/races/AbCdEfGh12345678"),
        ("/daily/2026-01-05)", "/daily/2026-01-05"),
        ("/daily/2026-01-05%E3%80%82", "/daily/2026-01-05"),
        ("/help/tips/", "/help/tips"),
        ("/Daily?utm_source=chat", "/daily?utm_source=chat"),
        ("/link%23AbCd1234", "/link#AbCd1234"),
        ("/challenge%2523AbCd1234.", "/challenge#AbCd1234"),
        ("/.", "/"),
    ],
)
def test_an_address_that_a_chat_or_a_finger_changed_leads_to_its_page(client, typed, meant):
    assert client.get(typed)["Location"] == meant
    assert client.get(meant).status_code == 200


@pytest.mark.parametrize("path", ["/%2Fexample.org", "/%5Cexample.org/", "/api/v1/games/", "/metrics/"])
def test_no_other_address_is_redirected(client, path):
    assert client.get(path).status_code == 404
