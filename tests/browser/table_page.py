"""Plays at the table as a person does: by taps, drags and keys, on what the screen shows."""

import re
from functools import cache

from playwright.sync_api import expect

from games.rules.cards import SUITS
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import TURN, legal_moves, moving_cards, play, play_all
from games.rules.rule_sets import RULE_SETS
from tests.api import ok, player_in
from tests.reference import GOLDEN_GAMES

LESSONS = ["base", "column", "refill", "runs", "stock", "wrap"]

FACE_UP = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
    [pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)]))"""
AT_REST = """() => !document.querySelector(".playing-card.held") &&
    document.querySelector("#board").getAnimations({ subtree: true }).every((each) => each.animationName)"""
PROGRESS = """() => {
    const { version, status } = document.querySelector("#table").dataset;
    return { version: Number(version), status };
}"""
BOX = """async (selector) => {
    const element = document.querySelector(selector);
    await Promise.allSettled(element.getAnimations().map((animation) => animation.finished));
    return element.getBoundingClientRect().toJSON();
}"""


def face_up(table):
    """What the screen should show of one of the engine's tables."""
    return {
        "stock": [],
        "waste": list(table.waste),
        "reserve": list(table.reserve if table.rules.open_reserve else table.reserve[-1:]),
        **{str(number): list(column) for number, column in enumerate(table.columns, 1)},
        **{f"f{suit}": list(table.foundation(suit)) for suit in SUITS},
    }


def without_spare_turns(seed, draw, moves):
    """The same card moves, with no needless pass through the stock."""
    table, line, turns = deal(seed, draw), [], []
    for move in moves:
        if move == TURN:
            turns.append(table.turned)
            table = play(table, move)
            if table.turned in turns:
                del turns[turns.index(table.turned) :]
        else:
            line += [TURN] * len(turns) + [move]
            table, turns = play(table, move), []
    return line + [TURN] * len(turns)


def moment(wanted):
    """Seed, draw and moves up to the first golden position where `wanted(table, next_move)` holds, and that move."""
    for game in GOLDEN_GAMES:
        table, moves = deal(game["seed"], game["draw"]), game["moves"].split()
        for count, move in enumerate(moves):
            if wanted(table, move):
                return (game["seed"], game["draw"], moves[:count]), move
            table = play(table, move)
    raise AssertionError("No golden game has such a position.")


@cache
def short_win(draw=3):
    """The golden win with the fewest moves."""
    wins = [game for game in GOLDEN_GAMES if (game["about"], game["draw"]) == ("a win", draw)]
    lines = [
        (game["seed"], draw, without_spare_turns(game["seed"], draw, game["moves"].split())) for game in wins
    ]
    return min(lines, key=lambda line: len(line[2]))


def sit_down(page, server, seed="win21", draw=3, moves=(), rules="classic", **preferences):
    """Opens a game with these moves already made, for a player who needs no lessons."""
    player, moves = player_in(page, server), moves.split() if isinstance(moves, str) else moves
    ok(player.patch("/me", preferences={"taught": LESSONS, **preferences}))
    game = player.play(player.start(seed=seed, draw=draw, rules=rules), moves)
    table = TablePage(page).open(f"/games/{game['id']}")
    table.player, table.model = player, play_all(deal(seed, draw, RULE_SETS[rules]), moves)
    return table


def guest_of(page, table, kind):
    """Another browser, let in by a link."""
    link = table.player.link(kind, {"id": table.game_id})
    guest = player_in(page, table.player.server)
    ok(guest.patch("/me", preferences={"taught": LESSONS}))
    game = guest.redeem(link)["game"]
    return TablePage(page).open(f"/games/{table.game_id}").follow(game), link


class TablePage:
    """`model` is the engine's table, which `play` keeps in step. `sit_down` and `follow` set it."""

    def __init__(self, page):
        self.page, self.root = page, page.locator("#table")
        self.message, self.prompt = page.locator("#message"), page.locator("#prompt")
        self.panel, self.spoken = page.locator("#panel"), page.locator("#spoken")
        self.player = self.model = self._devtools = None
        self._last_tapped = None

    def open(self, path="/"):
        self.page.goto(path)
        return self.wait_until_live()

    def wait_until_live(self):
        expect(self.root).to_have_attribute("data-live", "true")
        return self

    def follow(self, game, seed=None):
        self.model = Line.from_text(game["line"]).played_from(
            deal(seed or game["seed"], game["table"]["draw"], RULE_SETS[game["rules"]])
        )
        return self

    @property
    def game_id(self):
        return self.root.get_attribute("data-game")

    def saved_game(self):
        """The game as the server has it, once this screen has nothing left to send."""
        self.page.evaluate("dispatchEvent(new Event('pageshow'))")  # it sends held stock turns at once
        expect(self.root).to_have_attribute("data-saved", "true")
        return self.page.request.get(f"/api/v1/games/{self.game_id}").json()

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def choose_from_menu(self, name):
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def open_deal_form(self):
        """Unfolds the rules, the draw and the deal, under Choose a game."""
        self.choose_from_menu("Choose a game")
        self.page.get_by_text("Other rules, draws and deals").press(
            "Enter"
        )  # a click on Deal next would be a double tap

    def choose_aid(self, name):
        """Presses a button under More help."""
        self.button("More help").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def share(self, choice):
        self.choose_from_menu("Share")
        self.page.get_by_role("dialog", name="Share").get_by_role(
            "button", name=re.compile(f"^{choice}")
        ).click()

    def expect_version(self, version):
        expect(self.root).to_have_attribute("data-version", str(version))

    def expect_table(self, table=None):
        expect(self.root).to_have_attribute("data-game", re.compile("."))
        self.expect_table_shown(table or self.model)

    def expect_table_shown(self, table):
        """On any page that has a board."""
        wanted = face_up(table)
        same = f"(want) => Object.entries(({FACE_UP})()).every(([pile, has]) => String(has) === String(want[pile]))"
        try:
            self.wait_for(same, wanted)
        finally:
            shown = self.page.evaluate(FACE_UP)
            assert shown == wanted, f"{shown} is not {wanted}"

    def wait_for(self, condition, argument=None):
        """As `wait_for_function`, which the content security policy does not allow to poll."""
        poll = f"""async (argument) => {{
            for (const end = performance.now() + 20000; ; ) {{
                const found = ({condition})(argument);
                if (found) return found;
                if (performance.now() > end) throw new Error("still waiting");
                await new Promise(requestAnimationFrame);
            }}
        }}"""
        return self.page.evaluate(poll, argument)

    def wait_until_still(self):
        self.wait_for(AT_REST)

    def point(self, name):
        """Where to touch a pile, or a card such as `TD`: near its top, which shows even when it is covered."""
        is_card = re.fullmatch(r"[2-9TJQKA][CDHS]", name)
        box = self.page.evaluate(BOX, f'[data-{"card" if is_card else "pile"}="{name}"]')
        return box["x"] + box["width"] / 2, box["y"] + (
            4 if is_card else min(box["width"], box["height"]) * 0.12
        )

    def touch(self, kind, *points, **more):
        """One raw touch event: `Start`, `Move` or `End`."""
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches, **more}
        )

    def tap(self, name):
        x, y = self.point(name)
        # Two quick taps on one spot would be a double tap, which plays one card.
        self._last_tapped = aside = 15 if self._last_tapped == -15 else -15
        self.page.touchscreen.tap(x + aside, y)

    def hold(self, card, over):
        """Drags a card over a pile, and keeps it there."""
        start, end = self.point(card), self.point(over)
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2 + 20, (start[1] + end[1]) / 2 + 20))
        self.touch("Move", end)

    def drag(self, card, onto):
        self.hold(card, onto)
        self.touch("End")

    def play(self, moves, by="tap"):
        """Makes each move by `tap`, `drag` or `key`, and stops early if the table finishes the game itself."""
        now, moved = (
            self.root.evaluate(PROGRESS),
            f"(version) => ({PROGRESS})().version > version && ({PROGRESS})()",
        )
        for move in moves.split() if isinstance(moves, str) else moves:
            if now["status"] == "won":
                return
            getattr(self, f"_by_{by}")(move)
            now = self.wait_for(moved, now["version"])
            self.model = play(self.model, move)

    def _ends(self, move):
        card = moving_cards(self.model, move)[0]
        return card, f"f{card[1]}" if move[1] == "f" else move[1]

    def _by_tap(self, move):
        if move == TURN:
            return self.tap("stock")
        card, target = self._ends(move)
        if not self._tap_can_make(move):
            return self.drag(card, target)
        self.tap(card)
        return self.tap(target) if self.page.locator(".chosen").count() else None

    def _tap_can_make(self, move):
        """A tap prefers a foundation and spares a gap. A drag says otherwise."""
        if move[1] == "f":
            return True
        [card, *rest] = moving_cards(self.model, move)
        goes_home = not rest and card == self.model.next_home(card[1])
        return bool(self.model.columns[int(move[1]) - 1]) and not goes_home

    def _by_drag(self, move):
        return self.tap("stock") if move == TURN else self.drag(*self._ends(move))

    def _by_key(self, move):
        if move[0] in SUITS:
            self.pile(f"f{move[0]}").press("Enter")
        else:
            self.page.keyboard.press(move[0])
        if move != TURN and self.page.locator(".chosen").count():
            self.page.keyboard.press(move[1])
        if sum(other[:2] == move[:2] for other in legal_moves(self.model)) > 1:
            runs = sorted(
                (other for other in legal_moves(self.model) if other[:2] == move[:2]), key=_longest_first
            )
            self.page.get_by_role("dialog").locator(".dialog-body button").nth(runs.index(move)).press(
                "Enter"
            )


def _longest_first(move):
    return -int(move[3:] or 99)
