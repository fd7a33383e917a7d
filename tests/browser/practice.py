"""The screens of practice.html: a puzzle, and the guided tables."""

from playwright.sync_api import expect

from games.features.puzzles.catalogue import shipped
from games.rules.moves import play
from games.rules.table import Table
from tests.browser.table_page import TablePage


class PracticePage(TablePage):
    def __init__(self, page):
        super().__init__(page)
        self.note, self.title = page.locator("#note"), page.locator("#note h2")

    def shown_puzzle(self, other_than=None):
        """The catalogue's entry for the puzzle on the screen."""
        expect(self.title).to_have_text("What is the best move?")
        expect(self.root).not_to_have_attribute("data-puzzle", other_than.id if other_than else "")
        [entry] = [entry for entry in shipped() if entry.id == self.root.get_attribute("data-puzzle")]
        self.model = Table.from_text(entry.table)
        self.expect_table_shown(self.model)
        return entry

    def answer(self, moves, by="drag"):
        """`model` stays the puzzle's table."""
        start = self.model
        for move in moves:
            self.expect_table_shown(self.model)
            self.wait_until_still()
            getattr(self, f"_by_{by}")(move)
            self.model = play(self.model, move)
        self.model = start

    def press(self, name):
        """By keyboard, since two quick clicks on one spot would count as a double tap."""
        self.note.get_by_role("button", name=name, exact=True).press("Enter")
