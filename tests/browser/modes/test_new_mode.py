"""Adds the toy mode of tests/core/modes to the browser with one module and one line."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import player_in
from tests.browser.contests import named
from tests.browser.site import press
from tests.browser.table_page import TablePage
from tests.core.modes.test_recipe import project  # noqa: F401
from tests.server import ROOT, Server

REGISTRY = "frontend/static/js/modes/registry.js"
LINE = '{ name: "sprint", folder: "sprint", strip: true },'
MODULE = """
import { el, fill } from "../../lib/dom.js";

export default {
  title: () => "Against the clock",
  filterLabel: "Sprints",
  badges: () => ["Timed"],
  rowLinks: () => [{ label: "Best times", href: "/stats" }],
  reviewLinks: () => [{ label: "Best times", href: "/stats" }],
  reviewWarnings: () => ({ winningLine: "It spoils the sprint." }),
  attach({ session, strip, onChange, onOutcome, onPanel, setClock }) {
    const showMoves = () => fill(strip, `Moves: ${session.version}`);
    showMoves();
    onChange(showMoves);
    setClock(() => 99);
    let next;
    onOutcome(({ newDeal }) => {
      next = newDeal;
      return { title: "Sprint over" };
    });
    onPanel(({ body, addAction }) => {
      body.append(el("p", null, "No time was set.", el("a", { href: "/" }, "A link"), el("button", null, "More")));
      for (const label of ["Best times", "Two", "Three"]) addAction({ label, href: "/stats", primary: true });
      addAction(next);
    });
  },
};
"""


@pytest.fixture(scope="module")
def sprint_server(project, tmp_path_factory):  # noqa: F811
    (project / REGISTRY).write_text((ROOT / REGISTRY).read_text().replace("MODES = [", f"MODES = [{LINE}"))
    (project / "frontend/static/js/features/sprint").mkdir()
    (project / "frontend/static/js/features/sprint/mode.js").write_text(MODULE)
    server = Server(tmp_path_factory.mktemp("sprint"), root=project)
    server.command("makemigrations")
    with server:
        yield server


@pytest.fixture
def page(new_page, sprint_server):
    return new_page(sprint_server)


def open_sprint(page, server):
    game = named(player_in(page, server), "Ada").start(sprint="win21")
    return TablePage(page).open(f"/games/{game['id']}").follow(game, "win21")


def resign(table):
    table.choose_from_menu("Resign")
    table.page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")


def test_one_module_and_one_line_reach_the_table_my_games_and_the_review(page, sprint_server):
    table = open_sprint(page, sprint_server)
    expect(page.locator("#kind")).to_have_text("Against the clock · Draw 3")
    expect(page.locator("#clock")).to_have_text("1:39")
    expect(table.button("Hint")).to_be_disabled()
    table.play("s")
    expect(page.get_by_text("Moves: 1")).to_be_visible()
    resign(table)
    expect(table.panel).to_contain_text(re.compile("Sprint over.*No time was set."))
    expect(table.panel.locator(".panel-actions .primary")).to_have_text("Best times")

    controls = table.panel.locator("a[href], button:not(.icon-only)")
    expect(controls).to_have_text(["Best times", "Three", "New game"])

    press(table.panel, "New game")
    expect(page.locator("#kind")).to_have_text("Medium · Draw 3")
    expect(page.locator("#clock")).to_have_text("0:00")
    expect(page.locator("#strip")).to_be_hidden()

    page.goto("/games")
    page.get_by_label("Kind").select_option("Sprints")
    row = page.locator(".game-row")
    expect(row.locator("h3")).to_have_text(["Against the clock"])
    expect(row.locator(".badge")).to_have_text(["Resigned", "Timed"])
    expect(row.get_by_role("link", name="Best times")).to_be_visible()

    # The answer is made up, because a copy of the project has to compile its solver first.
    review = {"moves": ["s"], "verdict": "winnable", "deal": "winnable", "last_winnable": 1}
    page.route("**/api/v1/games/*/review", lambda route: route.fulfill(json=review))
    page.route("**/api/v1/games/*/analysis", lambda route: route.abort())
    row.get_by_role("link", name="Review").click()
    expect(page.locator("#finding")).to_contain_text("It spoils the sprint.")
    expect(page.locator("#actions").get_by_role("link", name="Best times")).to_be_visible()


def test_a_mode_with_no_module_is_played_under_its_own_name(page, sprint_server):
    page.route("**/js/modes/registry.js", lambda route: route.fulfill(path=ROOT / REGISTRY))
    table = open_sprint(page, sprint_server)
    expect(page.locator("#kind")).to_have_text("Sprint · Draw 3")
    with page.expect_response("**/hint") as refused:
        page.keyboard.press("h")
    expect(table.message).to_have_text(refused.value.json()["error"]["message"])
    table.play("s")
    resign(table)
    expect(table.panel).to_contain_text("Game resigned")
    page.goto("/games")
    expect(page.locator(".game-row h3")).to_have_text("Sprint")


def test_the_coach_waits_for_a_mode_that_is_slow_to_load(page, sprint_server):
    held, asked = [], []
    page.route("**/js/features/sprint/mode.js", lambda route: held.append(route))
    page.on("request", lambda request: request.url.endswith("/hint") and asked.append(request.url))
    table = open_sprint(page, sprint_server)
    with page.expect_response("**/coach.js"):
        page.keyboard.press("h")
    table.play("s")
    table.saved_game()

    refusing = "export default { confirmCoach() { window.warned = true; return false; } };"
    held[0].fulfill(body=refusing, content_type="text/javascript")
    table.wait_for("() => window.warned")
    assert asked == []
