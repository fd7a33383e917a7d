"""A newcomer's first page, choosing a language, and a report that reaches the operator."""

import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer, ok
from tests.browser.axe import check_fit
from tests.browser.contests import check_screen
from tests.browser.table_page import TablePage, sit_down

SMALL = {"width": 320, "height": 568}
PAGES = "levels daily races clubs puzzles games stats settings own-deal privacy help help/rule-sets help/questions"


def test_a_newcomer_can_read_about_the_game_below_the_table_until_they_play(page):
    table = TablePage(page).open()
    about = page.get_by_role("heading", name="About Canfield")
    expect(about).not_to_be_in_viewport()
    about.scroll_into_view_if_needed()
    expect(about).to_be_in_viewport()
    table.pile("stock").click()
    expect(about).to_have_count(0)
    assert page.evaluate("scrollY") == 0


def test_a_language_is_chosen_in_the_footer_and_given_back_in_settings(page):
    page.goto("/help?lang=es#top")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url.endswith("/help#top")
    page.goto("/settings")
    expect(page.get_by_role("button", name="Deutsch")).to_have_attribute("aria-pressed", "true")
    check_screen(page)
    page.get_by_role("button", name="Wie im Browser").click()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


@pytest.mark.parametrize("language", ["de", "es", "ja"])
def test_every_page_fits_the_narrowest_phone(new_page, server, language):
    page = new_page(viewport=SMALL, locale=language)
    sit_down(page, server, "c1", 3, ["s"] * 6 + ["wf"])
    for path in PAGES.split():
        page.goto(f"/{path}")
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator("#screen:empty, #screen .loading")).to_have_count(0)
        check_fit(page)


def test_a_name_is_reported_from_a_race_and_reset_by_the_operator(new_page, own_server):
    page, host = new_page(own_server.start()), RemotePlayer(own_server)
    ok(host.patch("/me", name="Cheap pills here", bot=True))
    page.goto(f"/races/{ok(host.post('/races'))['id']}")
    expect(page.locator(".chair").first).to_contain_text("Bot")
    page.get_by_role("button", name="Report a name").click()
    expect(page.get_by_role("radio", name="Cheap pills here")).to_be_checked()
    check_screen(page)
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_text("The report has gone")).to_be_visible()

    operator = new_page(own_server, viewport={"width": 1200, "height": 800})
    password = own_server.command("staff", "olga").stdout.split()[-1]
    operator.goto("/admin")
    operator.get_by_label("Username").fill("olga")
    operator.get_by_label("Password").fill(password)
    operator.get_by_role("button", name="Log in").click()
    operator.get_by_role("link", name="1 reported name").click()
    operator.locator("#result_list").get_by_role("link", name="Cheap pills here").click()
    operator.locator(".action-select").check()
    operator.locator("select[name=action]").select_option(label="Reset the nickname")
    operator.locator(".actions button").click()
    expect(operator.locator(".success")).to_have_text("Reset the nickname: Cheap pills here")
    assert host.me()["name"] != "Cheap pills here"


@pytest.mark.parametrize("path", ["/", "/clubs"])
def test_a_player_is_told_once_of_a_reset_and_cannot_take_the_name_back(page, server, path):
    page.goto("/privacy")
    name = f"Pills {len(path)}"
    assert page.request.patch("/api/v1/me", data={"name": name}).ok
    server.command("reset_nickname", name).check_returncode()
    page.goto(path)
    expect(page.get_by_role("dialog", name="A name was reset")).to_contain_text(name)
    check_screen(page)
    page.get_by_role("button", name="Change nickname").click()
    page.get_by_label("Nickname").fill(f"{name}!")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("operator reset")
    assert "operator-notices.js" not in page.reload().text()
