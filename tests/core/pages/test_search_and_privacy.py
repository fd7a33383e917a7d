"""What search engines get, and whether the privacy page follows the settings."""

import json
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest

from canfield_site.logs import logged_address
from tests.core.pages.markup import html_of, text_of

pytestmark = pytest.mark.django_db

SITE = "https://canfield.example.org"
PRIVATE = [
    "/games",
    "/stats",
    "/you",
    "/settings",
    "/link",
    "/challenge",
    "/races/abc",
    "/clubs/abc",
    "/clubs/join",
]


def structured(client, path):
    return json.loads(html_of(client.get(path)).find(".//script[@type='application/ld+json']").text)


def test_each_page_in_the_sitemap_is_canonical_has_text_and_is_in_its_language(client, settings):
    settings.PUBLIC_URL = SITE
    urls = ElementTree.fromstring(client.get("/sitemap.xml").content)
    addresses = [url.findtext("{*}loc") for url in urls]
    assert {f"{SITE}/", f"{SITE}/privacy", f"{SITE}/help?lang=ja"} <= set(addresses)
    assert {link.get("hreflang") for link in urls[0].findall("{*}link")} == {
        "en-gb",
        "de",
        "es",
        "ja",
        "x-default",
    }
    for address in addresses:
        client.cookies.clear()
        html = html_of(client.get(address.removeprefix(SITE)))
        assert html.find(".//link[@rel='canonical']").get("href") == address
        assert html.find(".//meta[@name='robots']") is None
        assert html.get("lang") == (address.partition("?lang=")[2] or "en-gb")
        if "?" not in address:
            assert len(text_of(html.find(".//main")).split()) > 50 or address.endswith("/learn"), address


def test_a_deals_address_counts_as_the_home_page(client):
    html = html_of(client.get("/?seed=hello&utm_source=chat&lang=xx"))
    assert html.find(".//link[@rel='canonical']").get("href") == "http://testserver/"
    assert len(text_of(html.find(".//section[@id='about']")).split()) > 130


def test_private_pages_and_the_api_are_kept_out_of_the_index(player):
    game = player.start(seed="hello")["id"]
    for path in (*PRIVATE, f"/games/{game}", f"/games/{game}/review"):
        html = html_of(player.client.get(path))
        assert html.find(".//meta[@name='robots']").get("content") == "noindex"
        assert html.find(".//link[@rel='canonical']") is None
    assert player.get("/levels")["X-Robots-Tag"] == "noindex"


def test_a_crawler_may_fetch_what_a_page_needs(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.can_fetch("Googlebot", "/api/v1/games")
    assert robots.site_maps() == ["http://testserver/sitemap.xml"]


def test_the_game_and_every_question_are_structured_data(client):
    assert structured(client, "/")["offers"]["price"] == 0
    path = "/help/questions?lang=de"
    shown = [text_of(heading) for heading in html_of(client.get(path)).findall(".//article/section/h2")]
    assert [question["name"] for question in structured(client, path)["mainEntity"]] == shown != []


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({}, "shortened IP address", "whole IP"),
        ({"LOG_ADDRESSES": "whole"}, "your whole IP address", "shortened"),
        ({"LOG_ADDRESSES": "none"}, "has no IP address", "shortened"),
        ({"ACCESS_LOG": False}, "keeps no log", "The log has"),
        ({"RATE_LIMITS": True}, "in memory", "proxy"),
        ({"TRUSTED_PROXIES": ["127.0.0.1"]}, "proxy", "in memory"),
        ({"SESSION_COOKIE_AGE": 86400 * 7}, "lasts 7 days", "400"),
        ({"OPERATOR_NAME": "<i>Olga</i> & Co"}, "is <i>Olga</i> & Co.", "has not given"),
    ],
)
def test_the_privacy_page_follows_the_settings(client, settings, changes, said, unsaid):
    for name, value in ({"ACCESS_LOG": True} | changes).items():
        setattr(settings, name, value)
    text = text_of(html_of(client.get("/privacy")).find(".//article"))
    assert (said in text, unsaid in text) == (True, False)


@pytest.mark.parametrize(
    ("contact", "links"),
    [
        ("olga@example.org", ["mailto:olga@example.org"]),
        ("https://example.org/", ["https://example.org/"]),
        ("javascript:1", []),
    ],
)
def test_the_operators_contact_is_a_link_only_if_it_is_an_address(client, settings, contact, links):
    settings.OPERATOR_CONTACT = contact
    section = html_of(client.get("/privacy")).find(".//section[@id='operator']")
    assert (contact in text_of(section), [link.get("href") for link in section.iter("a")]) == (True, links)


def test_a_logged_address_is_as_long_as_the_setting_says(settings):
    given = ["203.0.113.7", "2001:db8:1:2::7", "::ffff:203.0.113.7", "a socket", None]
    assert list(map(logged_address, given)) == ["203.0.113.0", "2001:db8:1::", "203.0.113.0", None, None]
    for settings.LOG_ADDRESSES, wanted in (("whole", given[0]), ("none", None)):
        assert logged_address(given[0]) == wanted
