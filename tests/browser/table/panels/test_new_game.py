"""The New game button, its offer of an easier or a harder deal, and the dialog that chooses a game."""

from playwright.sync_api import expect

from games.features.levels.catalogue import LEVELS
from tests.api import ok, player_in
from tests.browser.contests import check_screen
from tests.browser.table_page import LESSONS, TablePage, guest_of, short_win, sit_down

# The page's clock stands still, so that only `later` ends a double tap.
STOP_CLOCK = "() => { window.clock = Date.now(); Date.now = () => window.clock }"


def later(page):
    page.evaluate("window.clock += 1000")


def deal_with(table, button):
    before = table.game_id
    later(table.page)
    button.tap()
    expect(table.root).not_to_have_attribute("data-game", before)
    expect(table.prompt.get_by_role("button", name="More")).to_be_visible()


def test_skipped_deals_cost_neither_the_last_game_nor_the_streak(page, server):
    seed, draw, moves = short_win()
    player = player_in(page, server)
    player.play(player.start(seed=seed, draw=draw), moves)
    table = sit_down(page, server, seed, draw, moves[:20], speed="off")
    first, title = table.game_id, page.locator("#kind")
    page.evaluate(STOP_CLOCK)
    deal_with(table, table.button("New game"))
    expect(title).to_have_text("Winnable deal · Draw 3")
    expect(table.prompt).to_contain_text("Last game saved.")
    table.button("New game").tap()  # the second tap of a double tap
    check_screen(page)  # by its end the page has handled that tap, so the clock may go on

    for button in ("Easy", "New game"):
        with page.expect_response(lambda response: response.request.method == "PATCH"):
            deal_with(table, table.button(button))
        expect(title).to_have_text("Easy · Draw 1")
    assert len(ok(player.get("/games"))["results"]) == 5
    kept = ok(player.get("/games?status=playing&put_away=false"))["results"]
    assert [game["id"] for game in kept] == [table.game_id, first]

    table.tap("stock")
    expect(table.prompt).to_be_empty()
    page.go_back()
    expect(table.root).to_have_attribute("data-game", first)
    assert player.play(table.saved_game(), moves[20:])["status"] == "won"
    assert player.me()["stats"]["by_draw"][2]["current_streak"] == 2


def test_with_no_network_it_says_so_and_the_game_stays(page, server):
    table = sit_down(page, server, moves="s", speed="off")
    page.context.set_offline(True)
    table.button("New game").tap()
    expect(table.message).to_contain_text("connection")
    table.expect_table()


def test_the_form_changes_the_draw_and_the_offer_keeps_it(page, server):
    table = sit_down(page, server, speed="off")
    title = page.locator("#kind")
    page.evaluate(STOP_CLOCK)
    page.keyboard.press("n")
    check_screen(page)
    table.button("Hard Draw 3").click()
    expect(title).to_have_text("Hard · Draw 3")
    later(page)
    table.open_deal_form()
    page.get_by_role("radio", name="2", exact=True).check()
    table.button("Deal").click()
    expect(title).to_have_text("Hard · Draw 2")
    deal_with(table, table.button("New game"))
    deal_with(table, table.button("Medium"))
    expect(title).to_have_text("Medium · Draw 2")


def test_in_someone_elses_game_the_button_opens_the_dialog(page, new_page, server):
    guest, _link = guest_of(new_page(), sit_down(page, server), "game")
    guest.button("New game").tap()
    expect(guest.page.get_by_role("dialog").get_by_role("link", name="All levels")).to_be_visible()


def test_a_level_deals_that_level_and_the_last_leads_to_medium_or_the_casino(page, server):
    player, title = player_in(page, server), page.locator("#kind")
    ok(player.patch("/me", preferences={"taught": LESSONS, "speed": "off"}))
    won = [player.win(player.start(level=level)) for level in LEVELS]
    table = TablePage(page).open()
    expect(title).to_have_text("Medium · Draw 3")
    for button, name in [
        ("Play a Medium deal", "Medium · Draw 3"),
        ("Take on the casino", "Any deal · Casino · Draw 3"),
        ("New game", "Level 12 · Draw 3"),
    ]:
        table.open(f"/games/{won[-1]['id']}")
        table.button(button).press("Enter")
        expect(table.root).to_have_attribute("data-status", "playing")
        expect(title).to_have_text(name)
