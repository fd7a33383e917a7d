"""A mode's module is a request of its own, which can fail or be slow."""

from playwright.sync_api import expect

from tests.api import ok, player_in
from tests.browser.table_page import sit_down

NOT_LOADED = "That could not be loaded"


def test_without_its_module_a_level_says_so_and_deals_no_free_game(page, server):
    player = player_in(page, server)
    game = player.resign(player.start(level=1))
    address = f"{server.url}/games/{game['id']}"
    page.route("**/js/features/levels/mode.js", lambda route: route.abort())
    page.route(
        address, lambda route: route.continue_() if route.request.is_navigation_request() else route.abort()
    )
    page.goto(address)
    with page.expect_request(address):
        page.locator("#panel").get_by_role("button", name="New game").press("Enter")
    expect(page.locator("#message")).to_contain_text(NOT_LOADED)
    assert len(ok(player.get("/games"))["results"]) == 1


def test_without_its_module_the_review_of_a_ranked_attempt_offers_no_coach(page, server):
    player = player_in(page, server.wait_for_solver())
    game = player.start(daily=ok(player.get("/daily"))["days"][-1]["date"])
    page.route("**/js/features/daily/mode.js", lambda route: route.abort())
    page.goto(f"/games/{game['id']}/review")
    expect(page.locator("#summary")).to_contain_text(NOT_LOADED)
    expect(page.get_by_role("button", name="Ask the coach")).to_have_count(0)


def test_a_slow_module_neither_blocks_nor_doubles_the_new_game_dialog(page, server):
    page.route("**/js/features/levels/mode.js", lambda route: None)
    sit_down(page, server)
    page.keyboard.type("nn")
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
