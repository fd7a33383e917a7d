"""The piles stay where they are through a game, and a prompt keeps off the cards that it is about."""

import pytest
from playwright.sync_api import expect

from games.rules.cards import RANKS, SUITS
from games.rules.moves import is_run, legal_moves, moving_cards, play
from games.rules.outlook import has_dead_column
from games.rules.rule_sets import RULE_SETS
from games.rules.stock import turnings
from tests.api import ok, player_in
from tests.browser.table.test_layout import on_screen, resize
from tests.browser.table.test_rule_sets import BEFORE_A_RUN
from tests.browser.table_page import LESSONS, TablePage, moment, sit_down
from tests.reference import golden

PHONES = [(320, 568), (360, 640), (390, 844), (667, 320)]
# Notes each arrangement of the piles that is ever drawn. A column's own box grows with its cards.
RECORD = """window.arrangements = new Set();
    (function note() {
        const boxes = [...document.querySelectorAll(".pile[style]")].map((pile) => pile.getBoundingClientRect());
        if (boxes.length) arrangements.add(String(boxes.map(({ x, y, width }) => [x, y, width])));
        requestAnimationFrame(note);
    })()"""
FAULTS = """(cards) => {
    const prompt = document.querySelector(".prompt");
    const box = prompt.getBoundingClientRect();
    const about = [".hint-from", ".hint-to", ...cards.map((card) => `[data-card="${card}"]`)];
    const covered = [...document.querySelectorAll(about.join())].filter((card) => {
        const { left, right, top, bottom } = card.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    }).map((card) => `covers ${card.dataset.card ?? card.className}`);
    const cut = [prompt, ...prompt.querySelectorAll("p, button")].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const spills = part.matches("p") && part.scrollWidth > part.clientWidth + 1;
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || spills;
    }).map((part) => `cuts off ${part.textContent}`);
    return [...covered, ...cut];
}"""


def sit_at_a_long_column(page, server):
    """A deal whose stock has been played onto column 1, until that has 30 cards."""
    column = [RANKS[-n % 13] + "SHCD"[n % 2 + 2 * (n // 26)] for n in range(30)]
    others = [rank + suit for suit in SUITS for rank in RANKS if rank + suit not in column]
    deck = [*others[:14], column[0], *others[14:17], *column[1:], *others[17:]]
    player = player_in(page, server)
    ok(player.patch("/me", preferences={"taught": LESSONS, "speed": "off"}))
    game = player.play(player.start(deck=deck, draw=1), ["s", "w1"] * 29)
    return TablePage(page).open(f"/games/{game['id']}"), column


def expect_one_arrangement(table):
    resize(table, **table.page.viewport_size)  # lets two more frames be drawn
    assert table.page.evaluate("arrangements.size") == 1, table.page.evaluate("[...arrangements]")


@pytest.mark.parametrize("size", [(390, 844), (667, 320)])
def test_the_piles_stay_still_as_a_column_grows_to_30_cards(page, server, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.add_init_script(RECORD)
    table, column = sit_at_a_long_column(page, server)
    for key in "u" * 50 + "y" * 50:
        page.keyboard.press(key)
    expect(table.pile("1").locator("[data-card]")).to_have_count(len(column))
    expect_one_arrangement(table)


def test_a_column_of_30_stays_on_screen_with_both_ends_readable(page, server):
    table, column = sit_at_a_long_column(page, server)
    shows = """(card, down) => {
        const { left, top, width } = card.getBoundingClientRect();
        return document.elementFromPoint(left + 0.53 * width, top + down * width) === card;
    }"""
    for _with_and_without_the_stock_view in range(2):
        for size in PHONES:
            resize(table, *size)
            assert len(on_screen(page, '[data-pile="1"] [data-card]')) == 30
            assert table.card(column[0]).evaluate(shows, 0.3), size
            assert table.card(column[-1]).evaluate(shows, 1.35), size
        page.keyboard.press("v")
        expect(page.locator(".stock-cards")).to_be_attached()


@pytest.mark.parametrize("size", [(320, 568), (667, 320)])
def test_the_piles_stay_still_through_a_reload_prompts_messages_and_getting_stuck(page, server, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.add_init_script(RECORD)
    seed, draw, moves = golden("stuck", 3)
    table = sit_down(page, server, seed, draw, moves[:-1], speed="off")
    page.keyboard.press("v")
    expect(page.locator(".stock-cards")).to_be_visible()
    page.reload()
    table.wait_until_live()
    page.keyboard.press("l")
    expect(table.prompt).not_to_be_empty()
    table.pile("fH").press("Enter")
    expect(table.message).not_to_be_empty()
    page.context.set_offline(True)
    table.play(moves[-1:], by="key")
    expect(table.panel).to_contain_text("No more moves")
    expect(page.locator("#unsaved")).not_to_be_empty()
    page.keyboard.press("l")
    expect(table.panel).to_be_hidden()
    expect_one_arrangement(table)


def expect_prompt_clear(table, cards=()):
    """With the stock view closed, and then open."""
    page = table.page
    expect(page.locator(".prompt")).to_be_visible()
    for is_open in (False, True):
        for size in PHONES:
            resize(table, *size)
            assert page.evaluate(FAULTS, list(cards)) == [], (size, is_open, table.prompt.inner_text())
        page.keyboard.press("v")
        expect(page.locator("#stock-panel")).to_be_visible(visible=not is_open)


def cards_of(table, move):
    """Those that move, and the one that they go on."""
    onto = () if move[1] == "f" else table.columns[int(move[1]) - 1][-1:]
    return [*moving_cards(table, move), *onto]


@pytest.fixture
def german(new_page):
    return new_page(locale="de-DE", viewport={"width": 320, "height": 568})


@pytest.mark.parametrize(
    ("lesson", "matters"),
    [
        ("base", lambda table, move: move == "s"),
        ("refill", lambda table, move: move.isdigit() and table.reserve and max(map(len, table.columns)) > 4),
        ("column", lambda table, move: move != "s" and len(moving_cards(table, move)) > 4),
        ("wrap", lambda table, move: move[1:].isdigit() and moving_cards(table, move)[0][0] == "K"),
        ("stock", lambda table, move: move == "s" and not table.stock),
    ],
)
def test_a_lesson_keeps_off_its_cards_in_german(german, server, lesson, matters):
    position, move = moment(matters)
    table = sit_down(
        german, server, *position, taught=[each for each in LESSONS if each != lesson], speed="off"
    )
    if lesson in ("refill", "stock"):
        table.play([move], by="key")
    expect_prompt_clear(table)


def test_the_coach_and_the_list_of_moves_keep_off_their_cards_in_german(german, server):
    def far_card(table):
        later = list(enumerate(turnings(table)))[2:]
        return next(
            ((n, each, move) for n, each in later for move in legal_moves(each) if move[0] == "w"), None
        )

    def crowded(table, _move):
        return len(legal_moves(table)) > 3 and max(map(len, table.columns)) >= 8 and far_card(table)

    position, _ = moment(crowded)
    table = sit_down(german, server, *position, speed="off")
    german.keyboard.press("l")
    moves = [move for move in legal_moves(table.model) if move != "s"]
    expect_prompt_clear(table, [card for move in moves for card in cards_of(table.model, move)])

    turns, turned, move = far_card(table.model)
    why = "Das macht Platz für die oberste Karte der Reserve und bringt eine weitere Karte ins Ziel."
    hint = {"verdict": "winnable", "moves": ["s"] * turns + [move], "peeked": True, "why": why}
    german.route("**/hint", lambda route: route.fulfill(json=hint))
    german.keyboard.press("h")
    expect(table.prompt).to_contain_text(why)
    expect_prompt_clear(table, cards_of(turned, move))
    table.prompt.locator(".prompt-step").click()
    table.expect_table(turned)
    expect_prompt_clear(table, cards_of(turned, move))

    lost = {"verdict": "lost", "moves": [], "homeward": moves[:1], "most_home": 40, "why": why}
    lost["version"] = len(position[2]) + 2 * turns
    german.keyboard.press("u")
    german.route("**/hint", lambda route: route.fulfill(json=lost))
    german.route("**/review", lambda route: route.fulfill(json={"verdict": "lost", "last_winnable": 3}))
    german.keyboard.press("h")
    expect(table.prompt.locator(".primary")).to_be_visible()
    expect_prompt_clear(table, cards_of(table.model, moves[0]))


def test_the_offer_of_runs_keeps_off_the_run_in_german(german, server):
    table = sit_down(
        german, server, "f6", 1, BEFORE_A_RUN, taught=[each for each in LESSONS if each != "runs"]
    )
    relaxed = table.model._replace(rules=RULE_SETS["relaxed"])
    run = next(filter(is_run, legal_moves(relaxed)))
    table.drag(moving_cards(relaxed, run)[0], run[1])
    expect_prompt_clear(table, cards_of(relaxed, run))


def test_the_warning_of_a_blocked_column_keeps_off_it_in_german(german, server):
    position, move = moment(lambda table, move: has_dead_column(play(table, move)))
    table = sit_down(german, server, *position, speed="off")
    table.play([move], by="key")
    expect_prompt_clear(table)
