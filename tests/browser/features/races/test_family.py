"""A family on their phones: a code, a head start, a computer and a series."""

import re

from playwright.sync_api import expect

from tests.api import ok, winning_moves
from tests.browser.contests import (
    arrive,
    at_table,
    check_screen,
    link,
    open_together,
    play_out,
    race_seed,
    score,
)
from tests.browser.site import heading, press
from tests.browser.table_page import FACE_UP

COMPUTER = "Computer (easy)"


def race_of(page, player):
    return ok(player.get(f"/races/{page.url.split('/')[-1]}"))


def resign(player, race):
    player.resign({"id": ok(player.get(f"/races/{race['id']}"))["game"]})


def expect_series(pages, wins):
    for page in pages:
        for name, count in wins.items():
            expect(page.locator(".series")).to_contain_text(f"\u2068{name}\u2069\u00a0{count}")


def test_three_people_join_by_code_and_play_a_series_with_a_head_start_and_a_computer(new_page, server):
    server.wait_for_solver()
    (ann, anns), (kim, kims), (gran, grans) = (
        arrive(new_page, server, name) for name in ("Ann", "Kim", "Gran")
    )
    pages = ann, kim, gran
    open_together(ann)
    press(ann, "Play with friends")
    code = ann.locator(".spoken-code").inner_text()
    for page in (kim, gran):
        open_together(page)
        page.get_by_label("Have a code?").fill(code)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Leave")).to_be_visible()
    expect(kim.get_by_role("button", name="Options")).to_be_hidden()
    press(ann, "Add a computer")
    press(ann, "Easy computer")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    press(ann, "Options")
    ann.get_by_role("radio", name="1", exact=True).check()
    ann.get_by_role("radio", name="Medium").check()
    check_screen(ann)
    press(ann, "Done")
    press(ann, "Head starts")
    ann.get_by_role("combobox", name="Kim").select_option("2:00")
    check_screen(ann)
    ann.keyboard.press("Escape")
    for page in pages:
        expect(page.locator("#terms")).to_contain_text("Medium · Draw 1")
        expect(page.locator(".chair .nickname")).to_have_text(["Ann", "Kim", "Gran", COMPUTER])
        expect(page.locator(".chair", has_text="Kim")).to_contain_text("Head start 2:00")

    first = race_of(ann, anns)
    press(ann, "Start the race")
    seed = race_seed(server, first["id"])
    table = at_table(kim)
    expect(gran.locator(".lane", has_text="Kim")).to_contain_text("Head start 2:00")
    expect(gran.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d$"))
    expect(gran.locator("[data-card]")).to_have_count(0)
    gran.goto(f"/games/{race_of(gran, grans)['game']}")
    expect(heading(gran, "You start in")).to_be_visible()

    press(ann, "Send a reaction")
    ann.get_by_role("switch", name="Mute reactions").check()
    press(ann, "Good luck!")
    expect(kim.locator("#strip .reaction")).to_contain_text(re.compile("Ann.*Good luck!"))
    assert ann.locator(".reaction").count() == 0
    check_screen(kim)
    play_out(table, kims, seed, winning_moves(seed, 1))
    for player in (anns, grans):
        resign(player, first)
    expect(score(gran, "Kim")).to_contain_text("Head start 2:00")
    expect_series(pages, {"Kim": 1, "Ann": 0, "Gran": 0, COMPUTER: 0})

    press(ann, "Rematch")
    expect(gran.locator(".suggestion")).to_contain_text("An easy deal")
    expect(gran.locator(".chair", has_text="Kim")).to_contain_text("Head start 2:00")
    expect(kim.locator(".chair")).to_have_count(4)
    press(ann, "Even it out")
    expect(gran.locator("#terms")).to_contain_text("Easy · Draw 1")
    second = race_of(ann, anns)
    for seat in second["seats"]:  # a wait that is short enough to sit out
        ok(anns.patch(f"/races/{second['id']}/seats/{seat['id']}", head_start=int(seat["name"] == "Kim")))
    press(ann, "Start the race")
    seed = race_seed(server, second["id"])
    tables = [at_table(page) for page in pages]
    expect(ann.locator(".rival", has_text="Kim")).to_contain_text("+0:01")
    play_out(tables[0], anns, seed, winning_moves(seed, 1))

    link(tables[0].panel, "Watch the race").click()
    expect(ann.locator(".watch-head")).to_contain_text("Kim")
    kims.play(kims.read({"id": tables[1].game_id}), ["s"])
    for page in (kim, ann):
        expect(page.locator('[data-pile="waste"] [data-card]')).to_have_count(1)
    assert ann.evaluate(FACE_UP) == kim.evaluate(FACE_UP)
    check_screen(ann)
    press(ann, "Previous table")
    expect(ann.locator(".watch-head")).to_contain_text(COMPUTER)
    for player in (kims, grans):
        resign(player, second)
    expect_series(pages, {"Kim": 1, "Ann": 1, "Gran": 0, COMPUTER: 0})
