"""The table on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import moment, sit_down
from tests.reference import golden

# With the least width of a card on each. 720x450 is a laptop at 200% zoom.
SCREENS = [
    (320, 480, 52),
    (375, 553, 64),
    (390, 844, 86),
    (667, 320, 66),
    (768, 1024, 130),
    (1440, 900, 135),
    (720, 450, 76),
]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({ name: element.id, ...element.getBoundingClientRect().toJSON() }))"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def on_screen(page, selector):
    boxes, screen = page.evaluate(BOXES, selector), page.viewport_size
    assert boxes
    for box in boxes:
        assert 0 <= box["left"] <= box["right"] <= screen["width"], (screen, box)
        assert 0 <= box["top"] <= box["bottom"] <= screen["height"], (screen, box)
    return boxes


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_table_and_its_controls_fit_and_use_the_screen(page, server, left_handed):
    table = sit_down(page, server, moves="s s", left_handed=left_handed)
    for width, height, least in SCREENS:
        resize(table, width, height)
        on_screen(page, ".pile, .caption, #base, #order span, #home, #clock")
        assert on_screen(page, ".playing-card")[0]["width"] >= least, (width, height)
        for control in on_screen(page, "#table button"):
            assert min(control["width"], control["height"]) >= 44, (width, height, control)
        scrolls = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(scrolls) == [width, height]
        is_traditional = width > 1000  # the stock is then at the top left, unless the layout is mirrored
        assert (table.point("stock")[0] < width / 2) == (left_handed != is_traditional)


def test_a_column_of_26_stays_on_screen_with_both_ends_readable(page, server):
    table = sit_down(page, server, *golden("a column of 26"))
    number = next(number for number, cards in enumerate(table.model.columns, 1) if len(cards) >= 26)
    for screen in [(360, 640), (667, 320)]:
        resize(table, *screen)
        first, second, *_, last = on_screen(page, f'[data-pile="{number}"] [data-card]')
        assert second["top"] - first["top"] >= 0.32 * first["width"]
        assert last["bottom"] <= page.locator("#board").evaluate(
            "(board) => board.getBoundingClientRect().bottom"
        )
        for corner in ([last["left"] + 5, last["top"] + 5], [last["right"] - 5, last["bottom"] - 5]):
            seen = page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.card", corner)
            assert seen == table.model.columns[number - 1][-1]


def test_a_covered_card_shows_its_rank_and_suit(page, server):
    def covered(table, _move):
        return table.draw == 3 and len(table.waste) >= 3 and len(table.columns[0]) == 5

    table = sit_down(page, server, *moment(covered)[0])
    # The drawings keep rank and suit within the top 32 and the left 55 hundredths of a card's width.
    index_shows = """(card) => {
        const { left, top, width } = card.getBoundingClientRect();
        return document.elementFromPoint(left + 0.53 * width, top + 0.3 * width) === card;
    }"""
    for width, height, _ in SCREENS:
        resize(table, width, height)
        for card in (*table.model.waste[-3:], *table.model.columns[0]):
            assert table.card(card).evaluate(index_shows), (width, height, card)
            assert table.card(card).locator(".face use").get_attribute("href").endswith(f"#card-{card}")


def test_the_base_rank_is_on_each_empty_foundation_and_at_the_top(page, server):
    table = sit_down(page, server)
    assert table.model.base == "8"
    expect(page.locator("#base")).to_have_text("8")
    expect(page.locator("#order")).to_have_text("9 10 J Q K A 2 3 4 5 6 7")
    assert on_screen(page, "#base")[0]["bottom"] <= on_screen(page, "#board")[0]["top"] <= 70
    for suit in "CDHS":
        expect(table.pile(f"f{suit}").locator(".slot")).to_have_text("8")


def test_whatever_is_near_undo_is_harmless(page, server):
    table = sit_down(page, server, moves="s s")
    for width, height, _ in SCREENS:
        resize(table, width, height)
        [undo] = on_screen(page, "#undo")
        near = {
            box["name"]
            for box in on_screen(page, "#table button")
            if max(box["left"] - undo["right"], undo["left"] - box["right"]) < 44
            and max(box["top"] - undo["bottom"], undo["top"] - box["bottom"]) < 44
        }
        assert near == {"undo", "more-help"}
