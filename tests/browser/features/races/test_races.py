"""Races, from the lobby to the rematch."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.features.races.head_starts import LEAST_LEAD
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.axe import check_access
from tests.browser.contests import (
    AWKWARD_NAMES,
    arrive,
    at_table,
    check_screen,
    link,
    named,
    open_together,
    play_out,
    race_seed,
    score,
    until_home,
)
from tests.browser.site import heading, press
from tests.browser.table_page import FACE_UP

CARD_WIDTH = "document.querySelector('#board').style.getPropertyValue('--card-width')"
SPILLING = """() => [...document.querySelectorAll(".rival, .rival-counts")].filter((box) => {
    const { left, right, bottom } = box.getBoundingClientRect();
    const strip = document.querySelector("#strip").getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > strip.bottom || box.scrollWidth > box.clientWidth;
}).length"""
# The deal is random, and few leave two digits in the reserve with ten cards home.
WITH_A_FULL_RESERVE = f"""() => {{
    document.querySelector(".rival-counts span").textContent = "13";
    return ({SPILLING})();
}}"""


def rival(page, name):
    return page.locator(".rival", has_text=name)


def lane(page, name):
    return page.locator(".lane", has_text=name)


def take_a_seat(page, url, name):
    """As a visitor whom the server has never met."""
    page.goto(url)
    press(page, "Take a seat")
    press(page, "Change nickname")
    page.get_by_label("Nickname").fill(name)
    press(page.get_by_role("dialog"), "Save")
    expect(page.locator(".name-question:visible")).to_have_count(0)
    expect(page.locator(".chair", has_text=name)).to_contain_text("You")


def test_three_players_and_a_spectator_go_from_lobby_to_rematch(new_page, own_server):
    own_server.start()
    (ann, anns), (bob, bobs) = arrive(new_page, own_server, "Ann"), arrive(new_page, own_server, "Bob")
    cy, spectator = new_page(own_server), new_page(own_server)
    bob.clock.set_system_time(datetime.now(UTC) + timedelta(hours=3))  # only the server's clock counts

    ann.goto(ok(anns.post("/races", draw=1, time_limit=600))["url"])
    url = ann.get_by_role("textbox", name="Link").input_value()
    expect(ann.locator("#terms")).to_contain_text("Draw 1 · 10 minutes")
    bob.goto(url)
    press(bob, "Take a seat")
    expect(bob.locator(".lobby")).to_contain_text(re.compile("Waiting for .Ann. to start"))
    take_a_seat(cy, url, "Cy")
    spectator.goto(url)
    for page in (ann, spectator):
        expect(page.locator(".chair .nickname")).to_have_text(["Ann", "Bob", "Cy"])
    expect(ann.locator(".chair.away")).to_have_count(0)

    press(ann, "Start the race")
    expect(bob.get_by_role("timer")).to_have_text(re.compile("^[1-4]$"))
    seed = race_seed(own_server, url.split("/")[-1])
    ann_table, bob_table, cy_table = map(at_table, (ann, bob, cy))
    assert ann.evaluate(FACE_UP) == bob.evaluate(FACE_UP) == cy.evaluate(FACE_UP)
    expect(bob.locator("#clock")).to_have_text(re.compile(r"^[89]:\d\d$"))
    expect(bob_table.button("Hint")).to_be_hidden()
    bob_table.button("More help").click()
    expect(bob.get_by_role("switch", name="Stock view")).to_be_visible()
    expect(bob.get_by_role("switch", name="Chances")).to_have_count(0)
    bob.keyboard.press("Escape")

    expect(rival(cy, "Bob")).to_have_attribute("data-state", "online")
    asked = []
    for page in (cy, spectator):
        page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    play_out(bob_table, bobs, seed, until_home(seed, 1, 4))
    expect(rival(cy, "Bob")).to_contain_text("4 home")
    expect(lane(spectator, "Bob")).to_contain_text("4 home")
    expect(spectator.locator("[data-card]")).to_have_count(0)
    assert not asked

    game_id = bob_table.game_id
    bob.reload()
    assert at_table(bob).game_id == game_id
    bob_table.expect_table()
    own_server.stop()
    expect(spectator.locator("#connection")).to_have_text("Reconnecting…")
    own_server.start()
    bob.goto(url)
    assert at_table(bob).game_id == game_id
    bob_table.expect_table()

    play_out(ann_table, anns, seed, winning_moves(seed, 1))
    expect(bob_table.message).to_contain_text(re.compile("Ann. has won"))
    expect(bob.locator("#clock")).to_have_text(re.compile(r"^(2:00|1:\d\d)$"))
    expect(rival(cy, "Ann")).to_have_attribute("data-state", "trophy")
    link(ann_table.panel, "Watch the race").click()
    expect(lane(ann, "Ann")).to_contain_text("Won")
    expect(ann.get_by_text("You have won.")).to_be_visible()
    for table in (cy_table, bob_table):
        table.choose_from_menu("Resign")
        press(table.page.get_by_role("dialog"), "Resign")

    expect(heading(ann, "You won the race!")).to_be_visible()
    expect(spectator.locator(".scores:visible .nickname")).to_have_text(["Ann", "Bob", "Cy"])
    expect(spectator.locator(".race-seed")).to_contain_text(seed)
    expect(spectator.locator(".race-plot path")).to_have_count(3)
    expect(bob_table.panel).to_contain_text("You finished in place 2 of 3.")

    press(bob_table.panel, "Rematch")
    expect(bob.get_by_role("button", name="Start the race")).to_be_visible()
    assert bob.url != url
    for page in (ann, cy, spectator):
        expect(page).to_have_url(bob.url)
        expect(page.locator(".chair .nickname")).to_have_text(["Bob", "Ann", "Cy"])
    expect(cy.locator(".chair", has_text="Cy")).to_contain_text("You")
    spectator.go_back()
    expect(link(spectator, "Go to the rematch")).to_be_visible()


def test_a_full_race_of_awkward_names_fits_a_phone_on_every_screen(new_page, server):
    server.wait_for_solver()
    names = [*AWKWARD_NAMES, "I"]
    rivals = [named(RemotePlayer(server), name) for name in names]
    page, player = arrive(new_page, server, "Host", viewport={"width": 320, "height": 568})
    page.goto(f"/games/{player.start(seed='any', draw=3)['id']}")
    at_table(page)
    usual_width = page.evaluate(CARD_WIDTH)
    path = f"/races/{ok(player.post('/races'))['id']}"
    for each in rivals:
        ok(each.post(f"{path}/join"))
    ninth = new_page()
    for each in (page, ninth):
        each.goto(path)
        expect(each.locator(".chair .nickname")).to_have_text(["Host", *names])
    expect(ninth.locator(".lobby")).to_contain_text("Every seat is taken")
    expect(ninth.get_by_role("button", name="Take a seat")).to_be_hidden()
    check_screen(page)

    press(page, "Start the race")
    expect(heading(ninth, "about to start")).to_be_visible()
    check_access(ninth)
    table = at_table(page)
    expect(page.locator(".rival bdi")).to_have_text(names)
    expect(page.locator('.rival[data-state="offline"]')).to_have_count(7)
    seed = race_seed(server, path.split("/")[-1])
    games = [each.read({"id": ok(each.get(path))["game"]}) for each in rivals]
    rivals[0].play(games[0], until_home(seed, 3, 10))
    expect(page.locator(".rival").first).to_contain_text("10 home")
    assert (page.evaluate(CARD_WIDTH), page.evaluate(SPILLING)) == (usual_width, 0)
    assert page.evaluate(WITH_A_FULL_RESERVE) == 0
    check_screen(page)

    ninth.reload()  # now a latecomer
    expect(ninth.locator(".lane .nickname")).to_have_text(["Host", *names])
    check_screen(ninth)
    for each, game in zip([player, *rivals], [{"id": table.game_id}, *games], strict=True):
        each.resign(game)
    expect(heading(ninth, f"\u2068{names[0]}\u2069 won the race")).to_be_visible()
    ninth.get_by_text("Show the numbers").click()
    expect(score(ninth.locator(".race-chart"), names[0]).get_by_role("cell").last).to_have_text("10")
    check_screen(ninth)

    press(ninth, "Replay of")
    ninth.keyboard.press("End")
    expect(ninth.locator('[data-pile^="f"] [data-card]')).to_have_count(10)
    check_screen(ninth)
    assert ninth.locator("img[src=x], .nickname *").count() == 0


def test_a_seat_can_be_left_and_another_player_starts_once_the_host_has_gone(new_page, server):
    server.wait_for_solver()
    (host, hosts), (guest, _guests) = arrive(new_page, server, "Host"), arrive(new_page, server, "Guest")
    path = f"/races/{ok(hosts.post('/races'))['id']}"
    for page in (host, guest):
        page.goto(path)
    expect(host.locator(".lobby")).to_contain_text("A race needs at least two")
    expect(host.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    press(guest, "Take a seat")
    expect(host.get_by_role("button", name="Start the race")).to_be_visible()
    press(guest, "Leave")
    expect(host.locator(".chair .nickname")).to_have_text(["Host"])

    press(guest, "Take a seat")
    press(guest, "Change nickname")
    guest.get_by_label("Nickname").fill(" ")
    press(guest, "Save")
    expect(guest.get_by_role("alert")).to_have_text("A name has 1 to 24 characters.")
    check_access(guest)
    press(guest, "Close")
    host.close()
    expect(guest.locator(".lobby")).to_contain_text("The host has left, so you can start")
    expect(guest.get_by_role("button", name="Start the race")).to_be_visible()

    guest.goto("/races/nosuchrace")
    expect(heading(guest, "There is no such race")).to_be_visible()


def test_the_computer_is_labelled_plays_its_game_and_comes_to_the_rematch(page, new_page, server):
    server.wait_for_solver()
    open_together(page)
    press(page, "Play the computer")
    page.get_by_role("radio", name="1", exact=True).check()
    check_screen(page)
    press(page, "Hard computer")
    table = at_table(page)
    expect(rival(page, "Computer (hard)")).to_have_attribute("data-state", "computer")
    other_device = new_page()
    other_device.goto(player_in(page, server).link("game", {"id": table.game_id})["url"])
    expect(other_device.locator(".rival bdi")).to_have_text(["Computer (hard)"])
    other_device.close()

    table.choose_from_menu("Resign")
    press(page.get_by_role("dialog"), "Resign")
    link(table.panel, "See the results").click()
    home = int(score(page, "Computer (hard)").get_by_role("cell").nth(1).inner_text())
    press(page, re.compile("Replay of .Computer"))
    expect(page.get_by_role("slider")).not_to_have_value("0")
    page.keyboard.press("End")
    expect(page.locator('[data-pile^="f"] [data-card]')).to_have_count(home)
    results = page.url
    page.goto("/races")
    link(page.locator("#recent"), "Results").click()
    expect(page).to_have_url(results)
    press(page, "Rematch")
    if home > LEAST_LEAD:  # the lobby then stays open, to offer its suggestion
        press(page, "Start the race")
    expect(page.locator(".countdown, .rivals")).to_contain_text("Computer (hard)")


def test_the_time_limit_ends_a_race_under_a_player_who_is_still_at_it(new_page, server):
    server.wait_for_solver()
    page, player = arrive(new_page, server, "Slow")
    path = f"/races/{ok(player.post('/races', time_limit=3))['id']}"
    ok(RemotePlayer(server).post(f"{path}/join"))
    ok(player.post(f"{path}/start"))
    page.goto(path)
    table = at_table(page)
    expect(table.panel).to_contain_text("Out of time")
    expect(table.panel).to_contain_text("A dead heat")
    link(table.panel, "See the results").click()
    expect(score(page, "Slow")).to_contain_text("Out of time")


def test_an_open_lobby_is_listed_and_its_host_removes_a_seat(new_page, server):
    (host, hosts), (guest, guests) = arrive(new_page, server, "Ada"), arrive(new_page, server, "Bea")
    race = ok(hosts.post("/races"))
    ok(guests.post(f"/races/{race['id']}/join"))
    guest.goto(f"/races/{race['id']}")
    expect(guest.get_by_role("button", name="Leave")).to_be_visible()
    host.goto("/races")
    link(host, "Open").click()
    press(host, re.compile("Remove .Bea"))
    expect(guest.get_by_text("You no longer have a seat.")).to_be_visible()
    expect(host.get_by_text("1 of 8 seats")).to_be_visible()
