"""The table of Racing Demon."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer, ok
from tests.browser.axe import check_access
from tests.browser.contests import AWKWARD_NAMES, arrive, check_screen, link, named, score
from tests.browser.features.demon import stacked
from tests.browser.site import press
from tests.browser.table_page import TablePage
from tests.features.races.demon.matches import column, do, look, own_table, send
from tests.server import wait_until

MOVES = "**/moves"
DESKTOP = {"viewport": {"width": 1440, "height": 900}, "has_touch": False}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = stacked.start(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


def lobby_of(host, guest, rounds, computer=False):
    race = ok(host.post("/races", kind="demon", rounds=rounds), 201)
    race = ok(do(guest, race, "join"))
    if computer:
        race = ok(do(host, race, "seats", computer="easy"))
    for seat, size in zip(race["seats"], stacked.RESERVE_SIZES, strict=False):
        ok(host.patch(f"/races/{race['id']}/seats/{seat['id']}", reserve_size=size))
    return race


def expect_round(number, *pages):
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-round", str(number))
        expect(page.locator("#table")).to_have_attribute("data-live", "true")


def expect_card(page, pile, card):
    """On a shared pile, or on one of the player's own."""
    expect(page.locator(f'#board [data-pile="{pile}"] [data-card="{card}"]')).to_be_visible()


def expect_saved(page):
    expect(page.locator("#table")).to_have_attribute("data-saved", "true")


def play_reserve(page, suit, how, ranks="A2345"):
    """Each card turns up only when the server answers."""
    for rank in ranks:
        expect_card(page, "reserve", rank + suit)
        how()


def test_two_phones_and_a_computer_play_three_rounds_to_the_same_totals(new_page, server):
    (ann, anns), (bob, bobs) = arrive(new_page, server, "Ann"), arrive(new_page, server, "Bob")
    television = new_page(server, **DESKTOP)
    ann_table, bob_table, screens = TablePage(ann), TablePage(bob), (ann, bob, television)
    ok(bobs.patch("/me", preferences={"speed": "fast", "sound": True, "left_handed": True}))
    race = lobby_of(anns, bobs, rounds=3, computer=True)
    for page in screens:
        page.goto(f"/races/{race['id']}")
    press(ann, "Start the match")
    expect_round(1, *screens)
    expect(television.locator('[data-seat="1"] [data-pile="3"] [data-card="3H"]')).to_be_visible()
    expect(bob.locator('[data-seat="0"] [data-card]')).to_have_count(0)

    # Both go for the Ace of spades, and Bob's line is slow.
    ann_table.tap("1")
    expect(bob.locator("#spoken")).to_contain_text("Your 2 of spades can go home")
    held = []
    bob.route(MOVES, lambda route: held.append(route))
    bob_table.drag("2S", "fS")  # a tap quicker than a person's would be taken as meant for the column
    bob_table.tap("stock")
    expect_card(bob, "fS", "2S")
    expect_card(bob, "2", "AD")
    ann_table.tap("2")
    expect(bob.locator("#message")).to_have_text(re.compile("Too late! .Ann. played the 2 of spades first"))
    expect_card(bob, "2", "2S")
    expect_card(bob, "reserve", "AD")
    held[0].continue_()
    bob.unroute(MOVES)
    expect_saved(bob)
    kept = own_table(look(bobs, race))
    assert (kept["version"], kept["home"], len(kept["waste"])) == (1, 0, 3)
    for pile, card in (("1", "AH"), ("2", "2H"), ("1", "3H")):
        expect_card(ann, pile, card)
        ann_table.tap(pile)

    # A reload keeps the seat, and a move that had not got through.
    expect_round(2, *screens)
    bob.route(MOVES, lambda route: route.abort())
    bob_table.drag("AD", "fC")
    expect(bob.locator("#urgent")).to_have_text("Reconnecting…")
    bob.reload()
    expect_card(bob, "fD", "AD")
    bob.unroute(MOVES)
    play_reserve(bob, "D", lambda: bob_table.tap("reserve"), "2345")

    expect_round(3, *screens)
    play_reserve(ann, "H", lambda: ann.keyboard.press("r"))

    expect(ann.get_by_role("heading", name="You won the match!")).to_be_visible()
    ended = look(anns, race)
    assert column(ended, "scores")[:2] == [[5, -10, 5], [-10, 5, -10]]
    totals = [f"{total:+}".replace("-", "−").replace("+0", "0") for total in column(ended, "total")]
    for page in screens:
        expect(page.locator("#panel .nickname")).to_have_text(column(ended, "name"))
        expect(page.locator("#panel tbody td:last-child")).to_have_text(totals)
    check_screen(ann)
    link(ann, "See the results").click()
    expect(ann).to_have_url(f"/races/{race['id']}")
    check_results_and_replay(ann, totals)


def check_results_and_replay(page, totals):
    expect(page.locator(".match-places td:last-child")).to_have_text(totals)
    expect(score(page, "Ann")).to_contain_text("Reserve of 5")
    expect(page.locator(".series")).to_contain_text(re.compile(r"Ann.\s1"))
    expect(page.locator(".match-rounds .best")).to_have_text(["+5"] * 3)
    expect(page.locator("main .primary")).to_have_text("Rematch")
    check_screen(page)

    link(page, "Replay of round 3").click()
    caption, hearts = (
        page.locator(".replay-caption"),
        page.locator('.shared-row [data-pile="fH"] [data-card]'),
    )
    expect(caption).to_contain_text(re.compile(r"You went out! · .Ann.\s\+5 · .Bob.\s−10"))
    expect(hearts).to_have_attribute("data-card", "5H")
    page.keyboard.press("ArrowLeft")
    expect(hearts).to_have_attribute("data-card", "4H")
    check_screen(page)
    press(page, "Previous round")
    page.reload()
    expect(page.locator("#round")).to_have_text("Round 2 of 3")
    page.keyboard.press("End")
    expect(caption).to_contain_text(re.compile("Bob. went out!"))
    page.keyboard.press("Home")
    expect(caption).to_have_text("0:00 The deal")
    expect(page.locator(".shared-row [data-card]")).to_have_count(0)


def sit_against_rival(new_page, server, **options):
    """The player has seat 1, and their rival has already played the Ace of spades."""
    page, player = arrive(new_page, server, "Bob", **options)
    rival = named(RemotePlayer(server), AWKWARD_NAMES[0])
    race = ok(do(rival, lobby_of(rival, player, rounds=1), "start"))
    page.goto(f"/races/{race['id']}/table")
    wait_until(lambda: look(rival, race)["round"])
    race = ok(send(rival, look(rival, race), "1f"))
    expect_round(1, page)
    expect_card(page, "fS", "AS")
    return page, player, rival, race


@pytest.mark.parametrize("gesture", ["tap", "drag"])
def test_a_rivals_move_turns_no_gesture_into_another_move(new_page, server, gesture):
    page, player, rival, race = sit_against_rival(new_page, server)
    table = TablePage(page)

    # The 2 of spades also fits on the 3 of hearts, which it overlaps when it is dragged to the piles above.
    table.touch("Start", table.point("2S"))
    if gesture == "drag":
        table.touch("Move", (table.point("3")[0], table.point("3")[1] - 40))
        expect(page.locator(".held")).to_have_count(1)
    card = page.locator('.playing-card[data-card="2S"]')
    table.wait_for("() => !document.getAnimations().length")
    box = card.bounding_box()
    ok(send(rival, race, "2f"))
    expect_card(page, "fS", "2S")
    assert card.bounding_box() == box
    table.touch("End")
    expect(page.locator("#message")).to_contain_text(AWKWARD_NAMES[0])
    expect_card(page, "2", "2S")

    table.drag("8H", "4")
    expect_saved(page)
    assert own_table(look(player, race))["columns"] == [["AD"], ["2S"], ["3H"], ["9C", "8H"]]
    if gesture == "tap":
        check_screen(page)


def test_a_player_uses_the_keys_and_a_second_device_and_then_leaves(new_page, server):
    page, player, rival, race = sit_against_rival(new_page, server, **DESKTOP)
    expect(page.locator('[data-seat="0"] [data-pile="1"] [data-card="AH"]')).to_be_visible()
    check_access(page)

    page.locator('#board [data-pile="2"]').focus()
    page.keyboard.press("c")
    expect(page.locator("#message")).to_contain_text("Foundation of spades, Column 3")
    page.keyboard.press("3")
    expect_card(page, "3", "2S")
    page.keyboard.press("l")
    expect(page.locator("#spoken")).to_contain_text(
        re.compile("Ace of diamonds.*2 of spades.*4 cards in reserve")
    )
    expect_saved(page)

    ok(send(player, look(player, race), "3f"))
    expect(page.locator('#board [data-pile="fS"]')).to_have_accessible_name(
        "Foundation of spades: 2 of spades"
    )
    expect(page.locator('#board [data-pile="3"] [data-card]')).to_have_count(1)

    page.clock.set_system_time(datetime.fromisoformat(look(rival, race)["round"]["quiet_until"]))
    for place in ("#urgent", "#spoken"):
        expect(page.locator(place)).to_contain_text("Nobody is scoring")

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Turn the stock")
    page.keyboard.press("Escape")
    press(page, "Menu")
    press(page, "Leave the match")
    page.get_by_role("dialog", name="Leave the match?").get_by_role("button", name="Leave").press("Enter")
    expect(page).to_have_url("/races")
    assert column(look(rival, race), "status") == ["playing", "resigned"]
    page.goto(f"/races/{race['id']}")
    expect(page.locator("#round")).to_contain_text("Watching")
    check_access(page)


def test_a_player_hears_each_card_once_and_wins_by_staying_longest(new_page, server):
    page, _player, rival, race = sit_against_rival(new_page, server)
    page.keyboard.press("r")
    expect(page.locator("#spoken p")).to_have_text(
        [
            "Ace of diamonds to its foundation.",
            "Your 2 of diamonds can go home: Reserve.",
            "Reserve, 4 cards, from the top: 2 of diamonds.",
        ]
    )
    ok(do(rival, race, "leave"))
    expect(page.locator("#prompt")).to_contain_text("Everyone else has left")
    press(page, "Menu")
    page.get_by_role("button", name="End the match").press("Enter")
    expect(page.get_by_role("heading", name="You won the match!")).to_be_visible()
