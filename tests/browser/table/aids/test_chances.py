"""The Chances switch."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.moves import legal_moves, play
from tests.browser.axe import check_access, check_fit
from tests.browser.table_page import moment, sit_down


@pytest.fixture(autouse=True)
def _warm(server):
    server.wait_for_solver()


def percent(chance):
    return f"{int(100 * chance + 0.5)}%"


def test_each_move_shows_its_chance_and_its_target_and_two_taps_play_a_stock_card(page, server):
    def two_places_and_a_stock_card(table, _move):
        later = any(move[0] == "w" for move in legal_moves(play(table, "s"))) if table.stock else False
        return later and all(table.columns) and sum(move[0] == "w" for move in legal_moves(table)) == 2

    table = sit_down(page, server, *moment(two_places_and_a_stock_card)[0], speed="off")
    table.button("More help").click()
    with page.expect_response("**/advice") as answer:
        page.get_by_role("switch", name="Chances").click()
    advice = answer.value.json()
    expect(page.locator(".chances-figure b")).to_have_text(percent(advice["chance"]))
    expect(page.locator("#coached")).to_be_visible()
    expect(page.locator("[data-move]")).to_have_count(len(advice["options"]))
    for option in advice["options"]:
        expect(page.locator(f'[data-move="{" ".join(option["moves"])}"]')).to_contain_text(
            percent(option["chance"])
        )
    onto = next(move for move in legal_moves(table.model) if move[0] == "w" and move[1] != "f")
    target = table.card(table.model.waste[-1]).locator(f'[data-move="{onto}"] .small-card')
    expect(target).to_have_attribute("data-small-card", table.model.columns[int(onto[1]) - 1][-1])
    expect(table.pile("waste")).to_have_accessible_description(
        re.compile(f"Column {onto[1]}. Winning chance")
    )
    check_access(page)
    check_fit(page)

    held = []
    page.route("**/advice", lambda route: held.append(route))
    chance = page.locator('[data-move^="s w"]').first
    move, box = chance.get_attribute("data-move").split()[-1], chance.bounding_box()
    # The button is drawn anew below, and a quick tap on the same spot would be ignored as a double tap.
    left, right = ({"x": x, "y": box["height"] / 2} for x in (6, box["width"] - 6))
    chance.click(position=left)
    turned = play(table.model, "s")
    table.expect_table(turned)
    expect(page.locator("[data-move]")).to_have_count(1)
    assert page.locator(f'[data-move="{move}"]').bounding_box() == box
    expect(page.locator(".chances-figure b")).to_have_text("…")
    expect(table.pile("waste").locator(".hint-from")).to_be_attached()
    page.keyboard.press("u")
    expect(page.locator("[data-move]")).to_have_count(len(advice["options"]))

    page.unroute("**/advice")
    page.locator(f'[data-move="s {move}"]').click(position=right)
    expect(page.locator("#chances")).to_have_attribute("data-ready", "true")
    picked = page.locator(f'#chances [data-move="{move}"]')
    assert picked.bounding_box() == box
    picked.click(position=right)
    table.expect_table(play(turned, move))


def test_chances_outlast_a_busy_server_and_a_reload_but_never_start_in_a_new_game(page, server):
    table = sit_down(page, server, speed="off")
    busy = {"error": {"code": "busy", "message": "The coach is busy."}}
    page.route("**/advice", lambda route: route.fulfill(status=503, json=busy), times=1)
    page.keyboard.press("p")
    chances = page.locator("#chances")
    expect(chances).to_contain_text("Trying again")
    expect(chances).to_have_attribute("data-ready", "true")
    expect(page.locator("#coached")).to_be_visible()
    page.reload()
    expect(chances).to_have_attribute("data-ready", "true")

    first = table.game_id
    table.choose_from_menu("Retry")
    expect(table.root).not_to_have_attribute("data-game", first)
    expect(chances).to_be_hidden()
    assert not table.saved_game()["assisted"]
    page.go_back()
    expect(chances).to_be_visible()
    page.keyboard.press("p")
    expect(chances).to_be_hidden()
    expect(page.locator("[data-move]")).to_have_count(0)
