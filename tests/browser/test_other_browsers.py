"""The main flow in Firefox and in WebKit, which every iPhone runs. The other tests use Chromium."""

import pytest

from games.rules.deal import deal
from games.rules.moves import TURN, moving_cards, play, play_all
from tests.browser.firefox import firefox
from tests.browser.table_page import BOX, FACE_UP, LESSONS, face_up, short_win
from tests.browser.webkit import ListeningProxy, webkit

SEED, DRAW, MOVES = short_win()
# Each move takes several WebDriver calls, so the middle of the game goes through the API. Chromium plays it all.
FIRST, MIDDLE, LAST = MOVES[:20], MOVES[20:-30], MOVES[-30:]
API = """async (method, path, body) => (await fetch(`/api/v1${path}`,
    { method, body: body && JSON.stringify(body), headers: { "Content-Type": "application/json" } })).json()"""
STATE = "() => ({ ...document.querySelector('#table').dataset })"
SHOWS = f"(want) => Object.entries(({FACE_UP})()).every(([pile, has]) => String(has) === String(want[pile]))"
LIVE = "() => document.querySelector('#table').dataset.live === 'true'"
HAS = "(selector) => document.querySelector(selector) !== null"
READY = "() => document.querySelector('h1') && !document.querySelector('.loading')"
# A drawing has no size until its sprite sheet has arrived.
DRAWN = """() => [...document.querySelectorAll("use")].every(
    (use) => !use.ownerSVGElement.checkVisibility() || use.getBBox().width > 0)"""
SHOW = """(href) => document.body.insertAdjacentHTML("beforeend", `<svg><use href="${href}"/></svg>`)"""


def point(page, selector):
    box = page.evaluate(BOX, selector)
    return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.12


def make(page, table, moves):
    """Clicks the stock and drags the cards, until the table finishes the game itself."""
    for move in moves:
        state = page.evaluate(STATE)
        if state["status"] == "won":
            break
        if move == TURN:
            page.press(point(page, '[data-pile="stock"]'))
        else:
            card = moving_cards(table, move)[0]
            target = f"f{card[1]}" if move[1] == "f" else move[1]
            start = point(page, f'[data-card="{card}"]')
            page.press(start, (start[0] + 25, start[1] + 25), point(page, f'[data-pile="{target}"]'))
        page.wait_for(f"(version) => Number(({STATE})().version) > version", int(state["version"]))
        table = play(table, move)
    return table


def play_racing_demon(page, url):
    """The practice round, which opens with an Ace that can go home."""
    race = page.evaluate(API, "POST", "/races/practice", {})
    page.goto(f"{url}/races/{race['id']}/table")
    page.wait_for(HAS, '#board [data-card^="A"]')
    page.wait_for(DRAWN)
    page.press(point(page, '#board [data-card^="A"]'))
    page.press(point(page, '#board [data-pile="stock"]'))
    page.wait_for(HAS, '#board [data-pile="waste"] [data-card]')
    page.wait_for(f"() => ({STATE})().saved === 'true'")
    assert page.evaluate(BOX, '.shared-card[data-card^="A"]')["width"] > 30
    own = page.evaluate(API, "GET", f"/races/{race['id']}", None)["round"]["tables"][0]
    assert (own["version"], own["home"]) == (2, 1)


@pytest.mark.parametrize("launch", [firefox, webkit])
@pytest.mark.sqlite_only
def test_the_main_flow(launch, server, tmp_path):
    with launch(server, tmp_path) as session:
        phone = session.new_page(390, 844)
        phone.goto(session.url)
        phone.wait_for(LIVE)
        phone.wait_for("() => document.querySelector('#kind').textContent.startsWith('Level 1')")
        phone.evaluate(API, "PATCH", "/me", {"preferences": {"taught": LESSONS, "speed": "off"}})
        game = phone.evaluate(API, "POST", "/games", {"seed": SEED, "draw": DRAW})
        phone.goto(f"{session.url}/?again")  # the same address would be a reload, which keeps the game
        phone.wait_for(LIVE)
        table = make(phone, deal(SEED, DRAW), FIRST)
        phone.wait_for(f"() => ({STATE})().saved === 'true'")
        phone.evaluate(API, "POST", f"/games/{game['id']}/moves", {"version": len(FIRST), "moves": MIDDLE})
        table = play_all(table, MIDDLE)
        phone.wait_for(SHOWS, face_up(table))

        desktop = session.new_page(1440, 900)
        desktop.goto(phone.evaluate(API, "POST", "/links", {"kind": "game", "game": game["id"]})["url"])
        desktop.wait_for(LIVE)
        desktop.wait_for(SHOWS, face_up(table))
        make(desktop, table, LAST)
        for page in (desktop, phone):
            page.wait_for("() => document.querySelector('#panel').textContent.includes('You won!')")
        desktop.wait_for("() => getComputedStyle(document.querySelector('#panel')).pointerEvents === 'auto'")
        assert phone.evaluate(API, "GET", "/me", None)["stats"]["won"] == 1

        for path in (
            "/levels",
            "/daily",
            "/races",
            "/stats",
            "/games",
            "/settings",
            f"/games/{game['id']}/review",
        ):
            phone.goto(session.url + path)
            phone.wait_for(READY)
            phone.wait_for(DRAWN)
        play_racing_demon(phone, session.url)
        assert session.errors == []


@pytest.mark.sqlite_only
def test_webkit_reports_a_missing_file_but_not_one_cancelled_by_leaving(server, tmp_path, monkeypatch):
    slow = "location = /slow.svg { limit_rate 1; return 200 '<svg/>'; }"
    monkeypatch.setattr(ListeningProxy, "directives", ListeningProxy.directives + slow)
    with webkit(server, tmp_path) as session:
        page = session.new_page(390, 844)
        page.goto(session.url + "/levels")
        page.wait_for(READY)
        page.evaluate(SHOW, "/missing.svg#card")
        page.wait_for("() => notedErrors().length")
        assert page.evaluate(DRAWN) is False
        page.evaluate(SHOW, "/slow.svg#card")
        page.goto(session.url + "/stats")
        assert session.errors == ['/levels: cannot load <use href="/missing.svg#card"></use>']
