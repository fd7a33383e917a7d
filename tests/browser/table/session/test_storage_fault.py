from playwright.sync_api import expect

from tests.api import ok
from tests.browser.table_page import short_win, sit_down
from tests.faults.crowd import sqlite_locked
from tests.server import Server


def test_moves_made_during_a_503_are_kept_and_sent_later(new_page, tmp_path):
    seed, draw, moves = short_win()
    with Server(tmp_path, DATABASE_URL="") as server:
        page = new_page(server)
        table = sit_down(page, server, seed, draw, speed="off")
        with sqlite_locked(server):
            with page.expect_response(lambda response: response.status == 503):
                table.play(moves[:3])
            expect(page.get_by_text("Not saved yet")).to_be_visible()
            page.reload()
            table.wait_until_live().expect_table()
            table.play(moves[3:6])
        game = table.saved_game()
        log = ok(table.player.get(f"/games/{game['id']}/log"))["entries"]
        assert [entry["move"] for entry in log] == moves[:6]
        expect(page.get_by_text("Not saved yet")).to_be_hidden()
        page.close()
