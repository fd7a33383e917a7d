"""Helpers for the daily, challenges and races."""

import random
import re

from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.axe import check_access, check_fit
from tests.browser.table_page import LESSONS, TablePage
from tests.server import wait_until

AWKWARD_NAMES = [
    "<img src=x onerror=f()>",
    "🃏🎉👨‍👩‍👧 Zoë",
    "مريم الفارسية 7",
    "W" * 24,
    "<b>&amp;</b>",
    "שלום!",
]


def named(player, name):
    ok(player.patch("/me", name=name, preferences={"taught": LESSONS, "speed": "off"}))
    return player


def arrive(new_page, server, name, **options):
    """A browser, and the API as its player."""
    page = new_page(server, **options)
    return page, named(player_in(page, server), name)


def open_together(page):
    page.goto("/races")
    expect(page.get_by_label("Have a code?")).to_be_visible()  # the page's script has run


def at_table(page):
    expect(page).to_have_url(re.compile(r"/games/\w+$"))
    return TablePage(page).wait_until_live()


def link(scope, name):
    return scope.get_by_role("link", name=name).first


def score(scope, name):
    """A player's row in a table of results."""
    return scope.locator(".scores tbody tr:visible", has_text=name)


def check_screen(page):
    check_access(page)
    check_fit(page)


def daily_seed(server, date):
    """Learnt by resigning at once, which leaves no mark on the board."""
    scout = RemotePlayer(server)
    wait_until(lambda: scout.post("/games", daily=date).status_code < 300, 180)
    return scout.resign(scout.start(daily=date))["seed"]


def race_seed(server, race_id):
    """Read behind the server's back, since no route tells it before the race is over."""
    query = f"print(Race.objects.get(pk={race_id!r}).seed)"
    return server.command("shell", "--verbosity", "0", "--command", query).stdout.strip()


def until_home(seed, draw, cards):
    """The start of a winning line, as far as this many cards home."""
    table, moves = deal(seed, draw), []
    for move in winning_moves(seed, draw):
        if table.home == cards:
            break
        table = play(table, move)
        moves.append(move)
    return moves


def until_stuck(seed, draw):
    """Careless play that ends with no move on any pass."""
    dice = random.Random(1)
    for _try in range(500):
        table, moves, turns = deal(seed, draw), [], 0
        while turns < 80 and (legal := legal_moves(table)):
            move = dice.choice([move for move in legal if move != TURN] or [TURN])
            table, turns = play(table, move), turns + 1 if move == TURN else 0
            moves.append(move)
        if not table.won:
            return moves[: len(moves) - turns]
    raise AssertionError("Careless play always wins this deal.")


def play_out(table, player, seed, moves):
    """Makes the last of these moves on the screen, and those before it from elsewhere."""
    game = player.play(player.read({"id": table.game_id}), moves[:-1])
    table.expect_version(game["version"])
    table.follow(game, seed).play(moves[-1:])
