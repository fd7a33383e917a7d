"""The browser's half of adding a mode: one module, and one line in the registry."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import press
from tests.browser.table import sit_down

REGISTRATION = '{ name: "time_trial", folder: "time-trials", strip: true },'
MODULE = """
import { el, fill } from "../lib/dom.js";

export default {
  title: () => "Against the clock",
  filterLabel: "Time trials",
  badges: () => ["Timed"],
  rowLinks: () => [{ label: "Best times", href: "/stats" }],
  reviewLinks: () => [{ label: "Best times", href: "/stats" }],
  reviewWarnings: () => ({ askCoach: "It stops the clock." }),
  attach({ session, strip, onChange, onOutcome, onPanel, setClock }) {
    const showMoves = () => fill(strip, `Moves: ${session.version}`);
    showMoves();
    onChange(showMoves);
    setClock(() => 99);
    onOutcome(() => ({ title: "Trial over" }));
    onPanel(({ body, addAction }) => {
      fill(body, el("p", null, "No time was set."));
      addAction({ label: "Best times", href: "/stats", primary: true });
    });
  },
};
"""


@pytest.fixture
def trial(page, server):
    """Opens a game that the server's answers call a `time_trial`. The games that are started later are free play."""

    def open_trial():
        table = sit_down(page, server, speed="off")
        game_id = table.game_id

        def relabel(route):
            answer = route.fetch()
            body = re.sub(rf'("id": ?"{game_id}", ?"mode": ?)"free"', r'\1"time_trial"', answer.text())
            route.fulfill(response=answer, body=body)

        page.route(re.compile(r"(?<!static)/games(/\w{16}|\?)"), relabel)
        page.route_web_socket("**/ws/**", lambda socket: None)
        page.reload()
        return table

    yield open_trial
    page.unroute_all(behavior="ignoreErrors")


def add_the_mode(page):
    def register(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("MODES = [", f"MODES = [{REGISTRATION}"))

    page.route("**/js/modes/registry.js", register)
    page.route(
        "**/js/time-trials/mode.js", lambda route: route.fulfill(body=MODULE, content_type="text/javascript")
    )


def resign(table):
    table.choose_from_menu("Resign")
    table.page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")


def test_one_module_and_one_line_reach_the_table_the_review_and_my_games(page, trial):
    add_the_mode(page)
    table = trial()
    expect(page.locator("#kind")).to_have_text("Against the clock · Draw 3")
    expect(page.locator("#clock")).to_have_text("1:39")
    table.play("s")
    expect(page.get_by_text("Moves: 1")).to_be_visible()
    path = f"/games/{table.saved_game()['id']}"

    page.goto(f"{path}/review")
    expect(page.get_by_role("dialog")).to_contain_text("It stops the clock.")
    page.goto(path)
    resign(table)
    expect(table.panel).to_contain_text(re.compile("Trial over.*No time was set."))
    expect(table.panel.locator(".panel-actions .primary")).to_have_text("Best times")

    press(table.panel, "New deal")
    expect(page.locator("#kind")).to_have_text("Winnable deal · Draw 3")
    expect(page.locator("#clock")).to_have_text("0:00")
    expect(page.locator("#strip")).to_be_hidden()

    page.goto("/games")
    row = page.locator(".game-row", has_text="Against the clock")
    expect(row.locator(".badge")).to_have_text(["Resigned", "Timed"])
    expect(row.get_by_role("link", name="Best times")).to_be_visible()
    expect(page.get_by_label("Kind").locator("option", has_text="Time trials")).to_have_attribute(
        "value", "time_trial"
    )
    table.player.server.wait_for_solver()
    row.get_by_role("link", name="Review").click()
    expect(page.locator("#actions").get_by_role("link", name="Best times")).to_be_visible()


def test_a_mode_with_no_module_is_played_under_its_own_name(page, trial):
    table = trial()
    expect(page.locator("#kind")).to_have_text("Time trial · Draw 3")
    table.play("s")
    resign(table)
    expect(table.panel).to_contain_text("Game resigned")
    page.goto("/games")
    expect(page.locator(".game-row h3")).to_have_text("Time trial")


def test_the_coach_waits_for_a_mode_that_is_slow_to_load(page, trial):
    add_the_mode(page)
    held, asked = [], []
    page.route("**/js/time-trials/mode.js", lambda route: held.append(route))
    page.on("request", lambda request: request.url.endswith("/hint") and asked.append(request.url))
    table = trial()
    with page.expect_response("**/coach.js"):
        table.button("Hint").click()
    table.play("s")
    table.saved_game()

    refusing = "export default { confirmCoach() { window.warned = true; return false; } };"
    held[0].fulfill(body=refusing, content_type="text/javascript")
    table.wait_for("() => window.warned")
    assert asked == []
