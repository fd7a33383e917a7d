"""The home page's address, and the game that a newcomer gets with the page."""

from playwright.sync_api import expect

from games.core.pages.joined_modules import joined_modules
from games.core.pages.static import FOLDER
from games.rules.deal import deal
from tests.api import ok, player_in
from tests.browser.table_page import TablePage

NEW_GAME = "**/api/v1/games"


def game_ids(page, server):
    return [game["id"] for game in ok(player_in(page, server).get("/games"))["results"]]


def arrive_unstored(page):
    page.goto("/")
    expect(page.locator("#table")).to_have_attribute("data-saved", "false")
    return TablePage(page)


def test_the_address_stays_until_the_first_move_of_each_visit(page, server):
    table = TablePage(page).open()
    first = table.game_id
    for version in (1, 2):
        page.reload()
        assert (table.wait_until_live().game_id, page.url) == (first, f"{server.url}/")
        table.tap("stock")
        expect(page).to_have_url(f"/games/{first}")
        assert table.saved_game()["version"] == version
        table.open()
    assert game_ids(page, server) == [first]


def test_back_forward_and_reload_keep_each_unplayed_game(page, server):
    table = TablePage(page).open("/?seed=hello&draw=3")
    page.reload()
    table.wait_until_live().expect_table(deal("hello", 3))
    first = table.game_id
    assert page.url == f"{server.url}/?seed=hello&draw=3"
    table.choose_from_menu("Retry")
    expect(table.root).not_to_have_attribute("data-game", first)
    second = table.game_id
    assert page.url == f"{server.url}/"
    page.go_back()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(table.root).to_have_attribute("data-game", first)
    page.go_forward()
    expect(table.root).to_have_attribute("data-game", second)
    assert game_ids(page, server) == [second, first]


def test_moves_made_before_the_game_is_stored_survive_a_reload(page, server):
    page.route(NEW_GAME, lambda route: route.abort())
    table = arrive_unstored(page)
    shown = table.game_id
    table.tap("stock")
    expect(page.locator("#unsaved")).to_have_text("Not saved yet")
    assert page.url == f"{server.url}/"
    page.reload()
    table.expect_version(1)
    page.unroute(NEW_GAME)
    game = table.wait_until_live().saved_game()
    table.follow(game).expect_table()
    assert (game["version"], game["level"], game_ids(page, server)) == (1, 1, [shown])


def test_two_tabs_of_a_newcomer_share_one_player_and_one_game(page, server):
    page.context.route(NEW_GAME, lambda route: route.abort())
    tabs = [arrive_unstored(each) for each in (page, page.context.new_page())]
    page.context.unroute(NEW_GAME)
    assert [[tab.wait_until_live().game_id] for tab in tabs] == [game_ids(page, server)] * 2


def test_a_reload_without_the_cookie_deals_afresh(page):
    table = TablePage(page).open()
    lost = table.game_id
    page.context.clear_cookies()
    page.reload()
    assert table.wait_until_live().game_id != lost


def test_an_offer_that_is_refused_says_so_and_leads_to_another_deal(page):
    page.route(
        NEW_GAME, lambda route: route.continue_(post_data='{"offer": "signed with an old key"}'), times=1
    )
    page.goto("/")
    table = TablePage(page)
    expect(table.panel).to_contain_text("no longer on offer")
    table.panel.get_by_role("link").click()
    assert table.wait_until_live().saved_game()["level"] == 1


def test_the_first_move_needs_only_what_the_page_names(page):
    """Anything else would cost a newcomer another round trip."""
    named = ("/", "/page.css", "/joined/table.js", "/table/page.js", "/icons.svg")
    page.route(lambda url: not url.partition("#")[0].endswith(named), lambda route: None)
    page.goto("/", wait_until="commit")
    table = TablePage(page)
    table.expect_version(0)
    table.tap("stock")
    expect(table.pile("waste").locator("[data-card] .face use")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_the_parts_that_load_later_use_the_joined_modules(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    TablePage(page).open().choose_from_menu("Share")
    expect(page.get_by_role("dialog", name="Share")).to_be_visible()
    joined = tuple(joined_modules(FOLDER))
    assert joined
    assert not [url for url in asked if url.endswith(joined)]
