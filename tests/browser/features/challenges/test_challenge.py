"""Challenging a friend to a finished game's deal."""

import re

from playwright.sync_api import expect

from games.features.daily.calendar import newest_date
from tests.api import RemotePlayer, ok, player_in
from tests.browser.axe import check_access
from tests.browser.contests import (
    AWKWARD_NAMES,
    arrive,
    at_table,
    check_screen,
    daily_seed,
    link,
    named,
    play_out,
    score,
)
from tests.browser.site import figure, heading, press, shown_link
from tests.browser.table_page import short_win, sit_down
from tests.reference import golden


def results_of(table):
    press(table.panel, "Compare results")
    return table.page.get_by_role("dialog")


def test_a_friend_plays_the_same_deal_and_both_see_both_results(page, new_page, server):
    seed, draw, moves = short_win()
    name = AWKWARD_NAMES[0]
    table = sit_down(page, server, seed, draw, moves[:40])
    game = named(table.player, name).resign({"id": table.game_id})
    table.share("Challenge a friend")
    revoked = shown_link(page)
    press(page, "Close")
    table.player.delete(f"/links/{ok(table.player.get('/links'))['results'][0]['id']}")
    table.share("Challenge a friend")
    url = shown_link(page)
    assert url != revoked
    press(page, "Close")

    friend, friends = arrive(new_page, server, "Bea")
    friend.goto(f"{url}.")
    expect(heading(friend, f"\u2068{name}\u2069 challenges you")).to_be_visible()
    expect(figure(friend, "Cards home")).to_have_text(str(game["table"]["home"]))
    check_screen(friend)
    press(friend, "Play the same deal")
    friends_table = at_table(friend)
    assert friends_table.saved_game()["seed"] == seed
    play_out(friends_table, friends, seed, moves)
    expect(friends_table.panel).to_contain_text(f"You beat \u2068{name}\u2069!")
    expect(friends_table.panel.locator(".primary")).to_have_text("Compare results")
    expect(results_of(friends_table).locator(".nickname")).to_have_text(["Bea", name])
    check_screen(friend)

    page.reload()
    expect(table.panel).to_contain_text(re.compile("Bea. did better"))
    expect(score(results_of(table), "Bea")).to_contain_text("52")
    for each, title in ((page, "Your challenge"), (friend, "challenges you")):
        each.goto(url)
        expect(heading(each, title)).to_be_visible()
        expect(each.locator(".scores .nickname")).to_have_text(["Bea", name])
    check_access(friend)


def test_a_recording_is_raced_and_a_stuck_racer_may_undo_or_resign(page, server):
    seed, draw, moves = golden("stuck")
    challenger = named(RemotePlayer(server), "Ada")
    game = challenger.resign(challenger.play(challenger.start(seed=seed, draw=draw), moves[:43]))
    url = challenger.link("challenge", game)["url"]
    page.goto(url)
    press(page, "Race their recording")
    table = at_table(page)
    expect(page.locator(".rival")).to_contain_text(
        re.compile(f"Ada.: {game['table']['home']} home.*Recording")
    )

    player_in(page, server).play(table.saved_game(), moves)
    expect(table.panel.locator(".panel-actions > *")).to_have_text(["Take back", "Resign"])
    table.choose_from_menu("Share")
    expect(page.get_by_role("dialog")).to_contain_text("This deal stays secret")
    expect(page.get_by_role("button", name=re.compile("^This deal"))).to_have_count(0)
    page.keyboard.press("Escape")
    press(table.panel, "Resign")
    press(page.get_by_role("dialog"), "Resign")
    link(table.panel, "See the results").click()
    expect(score(page, "Ada")).to_contain_text("Recording")
    assert len(ok(challenger.get(f"/games/{game['id']}/rivals"))["results"]) == 2
    page.goto(url)
    expect(page.locator(".scores .you")).to_contain_text("the recording")


def test_a_challenge_to_an_open_daily_leads_to_the_ranked_attempt_and_a_withdrawn_one_says_so(page, server):
    date = newest_date().isoformat()
    daily_seed(server, date)
    challenger = RemotePlayer(server)
    challenge = challenger.link("challenge", challenger.resign(challenger.start(daily=date)))
    page.goto(challenge["url"])
    expect(page.get_by_text("This will be your ranked attempt")).to_be_visible()
    expect(page.get_by_role("button", name="Race their recording")).to_have_count(0)
    press(page, "Play the same deal")
    game = at_table(page).saved_game()
    assert (game["daily"], game["ranked"], game["seed"]) == (date, True, None)

    challenger.delete(f"/links/{challenge['id']}")
    page.goto(challenge["url"])
    expect(heading(page, "This challenge does not open")).to_be_visible()


def test_a_stuck_friend_can_finish_and_the_challengers_open_panel_follows(page, new_page, server):
    seed, draw, moves = golden("stuck", 3)
    table = sit_down(page, server, seed, draw)
    named(table.player, "Ada").resign({"id": table.game_id})
    table.share("Challenge a friend")
    url = shown_link(page)
    page.keyboard.press("Escape")

    friend, friends = arrive(new_page, server, "Bea")
    friend.goto(url)
    expect(friend.get_by_text("Most cards home wins")).to_be_visible()
    press(friend, "Play the same deal")
    friends_table = at_table(friend)
    results = results_of(table)
    expect(score(results, "Bea")).to_contain_text("In play")
    friends.play(friends_table.saved_game(), moves)
    expect(score(results, "Bea")).to_contain_text("No more moves")
    expect(table.panel).to_contain_text(re.compile("Bea. is ahead"))
    press(friends_table.panel, "Resign")
    friend.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")
    expect(friends_table.panel).to_contain_text(re.compile("Game resigned.*You beat .Ada"))
    expect(results).to_contain_text("Most cards home wins")
    expect(score(results, "Bea")).not_to_contain_text("No more moves")


def test_a_friend_who_has_played_the_daily_is_told_which_result_counts(page, server):
    date = newest_date().isoformat()
    daily_seed(server, date)
    challenger, friend = RemotePlayer(server), player_in(page, server)
    for who in (challenger, friend):
        who.resign(who.start(daily=date))
    page.goto(challenger.link("challenge", challenger.resign(challenger.start(daily=date)))["url"])
    expect(page.get_by_text("It was an unranked attempt")).to_be_visible()
    expect(page.get_by_text("You have already played that daily deal")).to_be_visible()
    press(page, "Enter that result")
    expect(results_of(at_table(page)).locator(".scores")).to_contain_text("Unranked")
