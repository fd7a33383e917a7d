"""After Back or a reload, a form does what it shows."""

from playwright.sync_api import expect

from games.rules.deal import deck_for
from tests.browser.contests import open_together
from tests.browser.site import press

CARDS = " ".join(deck_for("c1"))


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=name[0].isdigit())


def pick(page, *names):
    for name in names:
        radio(page, name).press("Space")


def leave_and_come_back(page):
    page.goto("/privacy")
    page.go_back()


def sent_by(page, button, path):
    with page.expect_request(lambda sent: sent.method == "POST" and sent.url.endswith(path)) as request:
        press(page, button)
    return request.value.post_data_json


def test_own_deal_keeps_the_rules_and_draw_and_deals_them(page, server):
    page.goto("/own-deal")
    page.get_by_label("The 52 cards").fill("https://example.org/?seed=c1&draw=1&rules=casino")
    expect(radio(page, "Casino")).to_be_checked()
    expect(radio(page, "1")).to_be_checked()
    pick(page, "Relaxed", "2")
    for come_back in (page.reload, lambda: leave_and_come_back(page)):
        come_back()
        expect(page.locator("#reading")).to_have_text("All 52 cards are there.")
        expect(radio(page, "Relaxed")).to_be_checked()
        expect(radio(page, "2")).to_be_checked()
    assert sent_by(page, "Play it", "/games") == {"deck": CARDS.split(), "rules": "relaxed", "draw": 2}


def test_a_mended_file_can_be_chosen_again(page, server, tmp_path):
    file = tmp_path / "deal.txt"
    page.goto("/own-deal")
    for text, said in ((CARDS.replace("QS", "Q?"), "“Q?” (line 1, card 1)"), (CARDS, "All 52 cards")):
        file.write_text(text)
        page.get_by_label("Or open a file").set_input_files(file)
        expect(page.locator("#reading")).to_contain_text(said)
        expect(page.get_by_label("Or open a file")).to_have_value("")  # or no browser would report a change


def test_a_race_is_of_the_game_that_its_form_shows_after_back(page, server):
    open_together(page)
    pick(page, "Racing Demon")
    leave_and_come_back(page)
    expect(radio(page, "Racing Demon")).to_be_checked()
    expect(page.get_by_role("heading", name="How Racing Demon goes")).to_be_visible()
    assert sent_by(page, "Play with friends", "/races") == {"kind": "demon"}
