"""Uses the operator's pages."""

from io import StringIO

from django.core.management import call_command
from django.test import Client

from tests.core.pages.markup import html_of, text_of


def staff(*arguments):
    call_command("staff", *arguments, stdout=(said := StringIO()))
    return said.getvalue().split()[-1]


class Operator:
    def __init__(self):
        self.client = Client()
        self.password = staff("olga")

    def log_in(self, password=None):
        return self.client.post("/admin/login/", {"username": "olga", "password": password or self.password})

    def rows(self, page, **query):
        """Each row's text, by its id."""
        html = html_of(self.client.get(f"/admin/{page}/", query))
        rows = html.findall(".//table[@id='result_list']/tbody/tr")
        return {(row.find(".//input") if "games" in page else row).get("value"): text_of(row) for row in rows}

    def act(self, page, action, search=""):
        [row] = self.rows(page, q=search)
        done = self.client.post(f"/admin/{page}/", {"action": action, "_selected_action": row}, follow=True)
        assert 'class="success"' in done.text
