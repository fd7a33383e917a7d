"""Strength, at the top of the You page."""

from playwright.sync_api import expect

from games.bots.game import CAREFUL, games
from games.fair.strength.estimate import FEWEST_GAMES
from games.rules.deal import deal
from tests.api import player_in
from tests.browser.axe import check_access, check_fit


def test_opening_the_page_rates_the_games_and_shows_the_strength(page, server):
    player, panel = player_in(page, server.wait_for_solver()), page.locator(".strength")

    def finish(seed):
        player.play(player.start(seed=seed), next(games(CAREFUL, deal(seed, 3), "strength")).moves)

    finish("first")
    page.goto("/you")
    expect(panel).to_contain_text(f"Finish {FEWEST_GAMES - 1} more games")

    for number in range(FEWEST_GAMES):
        finish(f"s{number}")
    page.reload()
    expect(panel).to_contain_text(f"in {FEWEST_GAMES + 1} recent games", timeout=60_000)
    percent = int(100 * player.me()["strength"]["win_rate"] + 0.5)
    expect(panel).to_contain_text(f"You play well enough to win about {percent} deals in 100.")
    expect(panel).to_contain_text("checked on simulated players only")
    expect(panel).not_to_contain_text("going through")
    expect(panel.get_by_role("img")).to_be_visible()
    check_access(page)
    check_fit(page)
