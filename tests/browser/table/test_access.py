"""The table without a mouse, without sight, and without motion."""

from playwright.sync_api import expect

from games.rules.moves import legal_moves, play
from tests.browser.axe import check_access, check_fit
from tests.browser.table_page import moment, short_win, sit_down
from tests.reference import golden


def test_a_game_is_won_with_the_keyboard_alone(page, server):
    seed, draw, moves = short_win()
    table = sit_down(page, server, seed, draw, speed="off")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Turn the stock")
    page.keyboard.press("Escape")
    table.play(moves, by="key")
    expect(table.panel).to_be_focused()
    assert table.saved_game()["status"] == "won"


def test_arrows_and_enter_reach_every_pile_and_choose_a_place(page, server):
    def two_places(table, _move):
        return sum(move[0] == "w" for move in legal_moves(table)) == 2

    table = sit_down(page, server, *moment(two_places)[0])
    page.keyboard.press("ArrowDown")
    expect(table.pile("stock")).to_be_focused()
    expect(table.pile("stock")).to_have_css("outline-style", "solid")
    visited = {"stock"}
    for way in ["Left", "Left", "Up", "Up", "Right", "Right", "Right", "Down", "Left", "Left", "Down"]:
        page.keyboard.press(f"Arrow{way}")
        visited.add(page.evaluate("document.activeElement.dataset.pile"))
    assert len(visited) == 11

    table.pile("waste").focus()
    # A key that is held down repeats, which must not pick a place.
    for _ in range(2):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".chosen")).to_have_count(1)
    for key in ("Escape", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    moves = sorted(
        (move for move in legal_moves(table.model) if move[0] == "w"), key=lambda move: move != "wf"
    )
    table.expect_table(play(table.model, moves[1]))
    expect(table.pile("waste")).to_be_focused()
    page.keyboard.press("Control+z")
    table.expect_table()


def test_letter_keys_can_be_switched_off(page, server):
    table = sit_down(page, server)
    table.choose_aid("Keys")
    page.get_by_role("switch").uncheck()
    page.keyboard.press("Escape")
    table.pile("stock").focus()
    page.keyboard.press("s")
    page.keyboard.press("Enter")
    assert table.saved_game()["line"] == "s1"


def test_piles_have_names_and_moves_refills_and_refusals_are_spoken(page, server):
    table = sit_down(page, server, "café ♠", 3)
    for pile, name in {
        "stock": "Stock, 34 cards",
        "waste": "Waste, empty",
        "reserve": "Reserve, 13 cards, from the top: 9 of spades",
        "2": "Column 2: 2 of diamonds",
        "fS": "Foundation of spades, 1 card: Ace of spades",
        "fH": "Foundation of hearts, empty, starts with the Ace",
    }.items():
        expect(table.pile(pile)).to_have_accessible_name(name)
        expect(table.pile(pile)).to_have_role("button")
    # A screen reader's press is a bare click.
    table.pile("stock").dispatch_event("click")
    expect(table.spoken).to_have_text(
        "Waste, 3 cards, from the top: Ace of hearts, 8 of spades, Ace of clubs."
    )
    table.pile("waste").dispatch_event("click")
    expect(table.spoken).to_contain_text("Ace of hearts to its foundation.")
    table.pile("reserve").dispatch_event("click")
    expect(page.get_by_role("status").filter(has_text="The 9 of spades has nowhere to go.")).to_be_visible()
    table.button("Undo").click()
    expect(table.spoken).to_contain_text("1 move undone.")

    position, move = moment(lambda table, move: move.isdigit() and table.reserve)
    table = sit_down(page, server, *position)
    table.play([move], by="key")
    expect(table.spoken).to_contain_text(f"to Column {move[1]}. The reserve fills Column {move[0]} with the ")
    expect(table.spoken).to_have_attribute("aria-live", "polite")


def test_with_reduced_motion_no_card_flies(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.add_init_script("window.flights = 0; Element.prototype.animate = () => { flights += 1; };")
    # By key, or the next page could take its first tap on the stock for the second half of a double tap.
    sit_down(page, server).play("s", by="key")
    seed, draw, moves = short_win()
    assert page.evaluate("flights") == 0
    table = sit_down(page, server, seed, draw, moves[:-20])
    table.play(moves[-20:])
    expect(table.panel).to_contain_text("You won!")
    assert page.evaluate("flights") == 0


def test_axe_finds_nothing_on_the_table_or_in_its_dialogs(page, server):
    table = sit_down(page, server, taught=[], speed="off")
    expect(table.prompt).not_to_be_empty()
    check_access(page)
    for key in "mn?":
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_be_visible()
        check_access(page)
        check_fit(page)
        page.keyboard.press("Escape")
    for game in (golden("stuck"), short_win()):
        expect(sit_down(page, server, *game).panel).to_be_visible()
        check_access(page)
        check_fit(page)
