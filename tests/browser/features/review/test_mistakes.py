"""The review tells a blunder from bad luck, explains the blunder, and lets the player try it again."""

import re

from playwright.sync_api import expect

from games.bots.jobs import recording
from games.rules.deal import deal
from games.rules.moves import play_all
from tests.browser.contests import check_screen
from tests.browser.site import double_tap, figure, press
from tests.browser.table_page import sit_down

SEED, DRAW = "review16", 3
# Move 1 is sound, but turns up a poor reserve card. Move 3 covers a base card that could have gone home.
MOVES = ["13", "s", "w3", *["s"] * 16, "w3"]
BLUNDER = len(MOVES) - 1


def percent(chance):
    return f"{(round(chance * 1000) + 5) // 10}%"


def click_on(page, marker):
    box = marker.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_blunder_is_told_from_bad_luck_and_explained(page, server):
    table = sit_down(page, server.wait_for_solver(), SEED, DRAW, speed="off")
    table.play(MOVES, by="key")
    table.saved_game()
    table.choose_from_menu("Resign")
    press(page.get_by_role("dialog"), "Resign")
    with page.expect_response(lambda answer: answer.url.endswith("/analysis") and answer.ok) as analysis:
        table.panel.get_by_text("Why did I lose?").click()
    blunder = analysis.value.json()["choices"][-1]
    note, graph = page.locator("#note"), page.locator(".chance-graph")

    expect(page.locator("#summary")).to_have_text(re.compile(r"^Move 3 .*mistake"))
    expect(page.locator(".move-list li")).to_have_text(
        [re.compile("Move 1 Bad luck.*3 of spades"), re.compile("Move 3 Blunder")]
    )
    dashes = "(line) => getComputedStyle(line).strokeDasharray"
    assert graph.locator("polyline.mistake").evaluate(dashes) == "none"
    assert graph.locator("polyline.luck").evaluate(dashes) != "none"

    click_on(page, graph.locator(".marker.luck"))
    expect(note).to_contain_text(re.compile("Move 1 of 3 (Best|Good) move Bad luck"))
    expect(note.get_by_role("button", name="Try it again")).to_have_count(0)

    click_on(page, graph.locator(".marker.mistake"))
    expect(note).to_contain_text("Move 3 of 3 Blunder")
    table.expect_table_shown(play_all(deal(SEED, DRAW), MOVES[:BLUNDER]))
    assert blunder["why"] not in page.locator("main").text_content()
    expect(page.locator(".arrow.better")).to_have_count(0)
    check_screen(page)

    press(note, "Show the answer")
    expect(note).to_contain_text("This covers the 10 of spades, a base card.")
    expect(page.locator(".arrow-tag")).to_have_text(
        [f"Played{percent(blunder['played'])}", f"Better{percent(blunder['chance'])}"]
    )


def test_the_you_page_leads_from_the_costliest_mistake_to_puzzles_of_its_kind(page, server):
    moves = [move for move, _ms in recording("c1", 3, "easy")]
    table = sit_down(page, server.wait_for_solver(), "c1", 3, moves)
    table.player.resign({"id": table.game_id})
    page.goto("/you")
    expect(figure(page, "Games analysed")).to_have_text("1", timeout=120_000)
    expect(page.locator(".costliest-mistake").get_by_role("button")).to_be_in_viewport()
    kind = table.player.me()["accuracy"]["costliest_mistake"]["kind"]
    with page.expect_response("**/puzzles/next") as asked:
        press(page.locator(".costliest-mistake"), "Practise")
    assert asked.value.request.post_data_json == {"theme": kind}
    expect(page).to_have_url(re.compile(rf"/puzzles/.+\?theme={kind}$"))


def test_a_mistake_is_tried_again_with_the_tables_gestures_and_keys(page, server):
    table = sit_down(page, server.wait_for_solver(), SEED, DRAW, MOVES, speed="off")
    game = table.player.resign({"id": table.game_id})
    page.goto(f"/games/{game['id']}/review")
    note, start = page.locator("#note"), play_all(deal(SEED, DRAW), MOVES[:BLUNDER])
    writes = []
    page.on("request", lambda request: request.url.endswith("/moves") and writes.append(request.url))

    again = note.get_by_role("button", name="Try it again")
    double_tap(page, again, lambda: expect(note).to_contain_text("Your turn"))
    table.tap("stock")
    table.expect_table_shown(play_all(start, ["s"]))
    page.keyboard.press("u")
    table.expect_table_shown(start)
    table.tap("fC")
    expect(page.locator(".try-message")).to_contain_text("foundation")

    table.drag("9H", "3")
    expect(note).to_contain_text("Not that one")
    expect(page.locator(".arrow")).to_have_count(0)
    check_screen(page)
    press(note, "Try another move")
    table.expect_table_shown(start)

    page.keyboard.press("3")
    page.keyboard.press("f")
    expect(note).to_contain_text("You found it")
    page.keyboard.press("Escape")
    expect(note).to_contain_text("Better:")
    page.keyboard.press("ArrowRight")
    table.expect_table_shown(play_all(start, ["w3"]))
    assert (writes, table.player.read(game)["version"]) == ([], len(MOVES))
