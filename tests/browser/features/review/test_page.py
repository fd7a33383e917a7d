"""The review's page: its size, and what it does while the coach has not answered."""

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import play_all
from tests.api import player_in
from tests.browser.site import press
from tests.browser.table_page import FACE_UP, face_up, moment, short_win, sit_down

LARGE = [(1440, 900), (1920, 1080)]
SMALLER = [(390, 844), (375, 667), (320, 568), (667, 375), (820, 1180), (1366, 650)]
OUT_OF_VIEW = """() => [...document.querySelectorAll(
    "#stage :is([data-pile], .caption, .replay-caption, .button, .timeline), #chances, #summary",
)].filter((part) => {
    const { top, bottom, width } = part.getBoundingClientRect();
    return width && (top < 0 || bottom > innerHeight);
}).map((part) => part.className)"""
# The card size, where each pile is from the left, and the piles from top to bottom.
ARRANGEMENT = """async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    const piles = [...document.querySelectorAll("[data-pile]")]
        .map((pile) => [pile.dataset.pile, pile.getBoundingClientRect()]);
    const { width, height } = document.querySelector("[data-card]").getBoundingClientRect();
    const order = piles.toSorted(([, a], [, b]) => a.top - b.top).map(([name]) => name);
    return { width, height, left: piles.map(([, box]) => box.left), order };
}"""


def refusal(status, code, message="Not now."):
    body = {"error": {"code": code, "message": message}}
    return {"status": status, "json": body, "headers": {"Retry-After": "0.01"}}


@pytest.mark.parametrize(("longest", "left_handed"), [(2, False), (9, True)])
def test_on_a_large_screen_the_review_has_the_tables_arrangement_and_card_size(
    page, server, longest, left_handed
):
    position, _next = moment(lambda table, _move: max(map(len, table.columns)) == longest)
    table = sit_down(page, server, *position, speed="off", left_handed=left_handed)
    review = f"/games/{table.game_id}/review"

    def measure():
        for width, height in LARGE:
            page.set_viewport_size({"width": width, "height": height})
            yield (width, height), page.evaluate(ARRANGEMENT)

    at_the_table = dict(measure())
    page.goto(review)
    press(page, "Cancel")
    assert dict(measure()) == at_the_table
    assert len({found["width"] for found in at_the_table.values()}) == len(LARGE)


def test_the_whole_table_the_note_and_the_controls_are_in_view_at_once(page, server):
    position, _next = moment(lambda table, _move: max(map(len, table.columns)) == 9)
    table = sit_down(page, server.wait_for_solver(), *position, speed="off")
    table.player.resign({"id": table.game_id})
    page.goto(f"/games/{table.game_id}/review")
    expect(page.locator(".chance-graph")).to_be_visible()

    def check():
        for width, height in SMALLER + LARGE:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(ARRANGEMENT)
            assert page.evaluate(OUT_OF_VIEW) == [], (width, height)

    check()
    page.keyboard.press("s")
    expect(page.locator("#chances")).to_have_attribute("data-ready", "true")
    check()


def test_the_replay_works_while_the_coach_thinks_is_busy_or_fails(page, server):
    seed, draw, moves = short_win()
    player = player_in(page, server.wait_for_solver())
    game = player.play(player.start(seed=seed, draw=draw), moves)
    held, summary = [], page.locator("#summary")
    page.route("**/analysis", lambda route: held.append(route))

    def answer_and_wait_for_another(answer):
        with page.expect_request("**/analysis"):
            answer()

    def step(count):
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("slider")).to_have_value(str(count))
        assert page.evaluate(FACE_UP) == face_up(play_all(deal(seed, draw), moves[:count]))

    answer_and_wait_for_another(lambda: page.goto(f"/games/{game['id']}/review"))
    expect(summary).to_contain_text("going through the moves")
    step(1)
    answer_and_wait_for_another(lambda: held.pop().fulfill(**refusal(503, "busy")))
    expect(summary).to_contain_text("is busy")
    step(2)
    answer_and_wait_for_another(lambda: held.pop().fulfill(**refusal(429, "rate_limited")))
    step(3)
    held.pop().abort()
    expect(summary).to_contain_text("cannot be reached")
    step(4)

    page.unroute("**/analysis")
    press(page, "Try again")
    expect(page.locator(".chance-graph")).to_be_visible()
    step(5)  # the answer has left the replay where the player put it


def test_a_refusal_is_given_once_and_leaves_the_replay(page, server):
    seed, draw, moves = short_win()
    player = player_in(page, server)
    game = player.resign(player.play(player.start(seed=seed, draw=draw), moves[:9]))
    for name in ("analysis", "review"):
        page.route(f"**/api/v1/games/*/{name}", lambda route: route.fulfill(**refusal(403, "forbidden")))
    page.goto(f"/games/{game['id']}/review")
    expect(page.get_by_text("Not now.").filter(visible=True)).to_have_count(1)
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    press(page, "Previous move")
    expect(page.get_by_role("slider")).to_have_value("8")
