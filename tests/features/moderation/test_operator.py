"""Reports, and the operator's pages."""

from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.features.operations.usage import Usage, recent_usage
from games.models import Player as PlayerRow
from games.models import Report
from games.web.api import proxy_faults
from tests.api import Player, ok, refusal
from tests.core.pages.markup import html_of, text_of
from tests.features.moderation.staff import Operator, staff
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
LISTS = ["games/report", "games/player", "games/attempt", "games/club", "games/member", "admin/logentry"]


def board(viewer, day):
    return [row["name"] for row in ok(viewer.get(f"/daily/{day}/board"))["results"]]


def played_in_club(member):
    return ok(member.get(f"/clubs/{member.club['id']}/standings?month=2027-01"))["results"][0]["played"]


def test_the_pages_are_off_until_a_login_is_made_and_after_it_is_removed(client, db):
    paths = ["/admin", "/admin/", "/admin/login/"]
    assert {client.get(path).status_code for path in paths} == {404}
    operator = Operator()
    assert client.get("/admin", follow=True).redirect_chain[-1][0] == "/admin/login/?next=/admin/"
    operator.log_in()
    assert operator.client.get("/admin/").status_code == 200
    assert operator.client.get("/admin/nothing").status_code == 404
    staff("olga", "--remove")
    assert {operator.client.get(path).status_code for path in paths} == {404}


def test_a_login_ends_with_a_new_password_or_after_twelve_hours(operator, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    assert operator.client.get("/admin/").status_code == 302
    operator.log_in()
    assert operator.client.get("/admin/").status_code == 200
    staff("olga")
    assert operator.client.get("/admin/").status_code == 302


def test_a_copy_of_the_cookie_is_useless_after_log_out(operator):
    copy = Client(
        headers={"Cookie": f"canfield_operator={operator.client.cookies['canfield_operator'].value}"}
    )
    assert copy.get("/admin/").status_code == 200
    operator.client.post("/admin/logout/")
    assert copy.get("/admin/", follow=True).redirect_chain == [("/admin/login/?next=/admin/", 302)]
    assert not Session.objects.exists()  # nor does the login page store a row


def test_use_does_not_lengthen_a_login_and_an_expired_one_is_pruned(bob, operator, time_machine):
    time_machine.shift(timedelta(hours=11))
    operator.act("games/player", "hide_from_public_boards")
    call_command("prune", stdout=StringIO())
    assert operator.client.get("/admin/").status_code == 200
    time_machine.shift(timedelta(hours=2))
    assert operator.client.get("/admin/").status_code == 302
    call_command("prune", stdout=StringIO())
    assert not Session.objects.exists()


def test_a_login_through_an_untrusted_https_proxy_is_told_the_cause(db, caplog):
    proxy_faults._warned_at.clear()
    password, browser = staff("olga"), Client(enforce_csrf_checks=True)
    form = {"username": "olga", "password": password}
    assert "reload the page" in browser.post("/admin/login/", form).text
    token = html_of(browser.get("/admin/login/")).find(".//input[@name='csrfmiddlewaretoken']").get("value")
    form["csrfmiddlewaretoken"], headers = token, {"Origin": "https://testserver"}
    for _ in range(2):
        refused = browser.post("/admin/login/", form, headers=headers)
        assert (refused.status_code, "CANFIELD_TRUSTED_PROXIES" in refused.text) == (403, True)
    assert caplog.text.count("CANFIELD_TRUSTED_PROXIES") == 1
    assert browser.post("/admin/login/", form, headers=headers, secure=True).status_code == 302


@pytest.mark.parametrize("page", LISTS)
@pytest.mark.slow
def test_no_filter_or_id_breaks_a_list(bob, operator, page):
    path, lookups = (
        f"/admin/{page}/",
        "id player club refused hidden__exact bot__exact unlisted__exact o p all",
    )
    action = next(
        iter(html_of(operator.client.get(path)).findall(".//select[@name='action']/option")[1:]), {}
    )
    for value in ("9" * 23, "-" + "9" * 23, "x", "", "²", "\0"):
        answers = [operator.client.get(path, {name: value}) for name in lookups.split()]
        for form in ({"_selected_action": value}, {"_selected_action": "0", "index": value}):
            answers.append(operator.client.post(path, {"action": action.get("value", ""), **form}))
        assert {answer.status_code for answer in answers} <= {200, 302, 400}


def test_logins_are_limited_even_with_the_right_password(db):
    operator = Operator()
    assert [operator.log_in("wrong").status_code for _ in range(6)] == [200] * 5 + [429]
    assert "Retry-After" in operator.log_in()


def test_a_player_is_no_operator_and_an_operator_stays_their_own_player(operator, player):
    game = player.start(seed="hello")
    assert {player.client.get(f"/admin/{page}/").status_code for page in LISTS} == {302}
    operator.client = player.client
    operator.log_in()
    assert player.client.post("/admin/logout/").status_code == 200
    assert player.client.get("/admin/").status_code == 302
    assert player.read(game) == game


def test_a_move_makes_no_query_for_the_operator(player, operator):
    operator.client, game = player.client, player.start(seed="hello")
    operator.log_in()
    with CaptureQueriesContext(connection) as queries:
        player.play(game, "s")
    assert len(queries) == 3


def test_a_reported_name_is_reset_and_logged(bob, friend, operator, tuesday):
    for reporter, name in ((friend, "<b>Bob"), (friend, "<B>BOB"), (Player(), "<b>bob")):
        ok(reporter.post("/reports", name=name))
    assert refusal(friend.post("/reports", name="Rude club")) == (404, "not_found")  # they cannot see it
    assert "1 reported name" in operator.client.get("/admin/").text
    [row] = operator.rows("games/report").values()
    assert row.startswith("<b>Bob2")

    operator.act("games/player", "reset_the_nickname", "bob")

    assert board(friend, tuesday) == [bob.me()["name"]] != ["<b>Bob"]
    assert not Report.objects.exists()
    [logged] = operator.rows("admin/logentry").values()
    assert logged.endswith("olgaReset the nickname<b>Bob")
    assert ok(bob.get("/me/export"))["operator_actions"][0]["object_repr"] == "<b>Bob"
    bob.delete("/me")
    assert LogEntry.objects.get().object_repr == "A deleted player"


def test_a_report_is_dismissed(bob, friend, operator):
    ok(friend.post("/reports", name="<b>Bob"))
    operator.act("games/report", "dismiss")
    assert (Report.objects.count(), bob.me()["name"]) == (0, "<b>Bob")


def test_a_clubs_names_are_reported_found_and_reset(bob, friend, operator):
    ok(friend.post("/clubs/join", token=bob.club["token"], name="Иван"))
    ok(friend.post("/reports", name="Rude club"))
    ok(bob.post("/reports", name="Иван"))
    operator.act("games/club", "reset_the_name", "RUDE")
    operator.act("games/member", "reset_the_name_in_the_club", "иван")
    assert not {"Rude", "Иван"} & set(str(ok(bob.get(f"/clubs/{bob.club['id']}"))).replace("'", " ").split())
    assert not Report.objects.exists()


def test_a_hidden_player_stays_off_the_board_through_new_days_and_merges(bob, friend, operator, tuesday):
    operator.act("games/player", "hide_from_public_boards", "Bob")
    assert (board(friend, tuesday), played_in_club(bob)) == ([], 1)
    assert ok(bob.get(f"/daily/{tuesday}?par=false"))["unlisted"] == "hidden"
    friend.play(friend.start(daily="2027-01-06"), WIN)
    bob.redeem(friend.link("player"))
    assert (board(friend, "2027-01-06"), friend.me()["hidden"]) == ([], True)
    operator.act("games/player", "show_on_public_boards")
    assert board(friend, tuesday) == board(friend, "2027-01-06") == ["<b>Bob"]


def test_a_removed_result_leaves_boards_and_clubs_and_gives_no_second_attempt(bob, friend, operator, tuesday):
    operator.act("games/attempt", "remove_from_the_board", tuesday)
    operator.act("games/player", "show_on_public_boards", "Bob")
    assert (board(friend, tuesday), played_in_club(bob)) == ([], 0)
    assert not bob.start(daily=tuesday)["ranked"]
    operator.act("games/attempt", "put_back_on_the_board", "bob")
    assert (board(friend, tuesday), played_in_club(bob)) == (["<b>Bob"], 1)


def test_names_from_before_the_checks_can_be_listed(bob, friend, operator):
    ok(friend.patch("/me", name="Ann"))
    PlayerRow.objects.filter(name="Ann").update(name="buy-pills.example")
    [row] = operator.rows("games/player", refused="yes").values()
    assert row.startswith("buy-pills.example")


@pytest.mark.parametrize("page", LISTS)
@pytest.mark.slow
def test_a_list_takes_any_search_and_links_only_to_what_works(bob, friend, operator, page):
    ok(friend.post("/reports", name="<b>Bob"))
    operator.act("games/player", "show_on_public_boards", "Bob")
    for typed in ("", "%", "9" * 30, "²", "#12", "\u3164", "2027-02-30"):
        assert operator.client.get(f"/admin/{page}/", {"q": typed}).status_code == 200
    assert operator.client.get(f"/admin/{page}/", {"q": "\0"}).status_code == 400
    assert operator.client.get(f"/admin/{page}/?id__range=1").status_code == 400
    shown = operator.client.get(f"/admin/{page}/")
    assert "<b>Bob" not in shown.text
    addresses = {tag.get("href") or tag.get("src") for tag in html_of(shown).iter()} - {None}
    for address in addresses:
        full = f"/admin/{page}/{address}" if address[0] in "?#" else address
        assert operator.client.get(full).status_code == 200, address


def test_usage_counts_people_who_moved_a_card(bob, friend, operator, settings, time_machine):
    time_machine.shift(timedelta(days=1))
    for each in (bob, bob, friend):
        each.play(each.start(seed=SEED, draw=DRAW), WIN if each is friend else WIN[:40])
    Player().start(seed="never played")
    ok((bot := Player()).patch("/me", bot=True))
    bot.play(bot.start(seed=SEED, draw=DRAW), WIN)

    assert list(recent_usage(3).values()) == [Usage(2, 1, 3, 1), Usage(1, 0, 1, 1), Usage(0, 0, 0, 0)]
    operator.log_in()
    today = html_of(operator.client.get("/admin/")).find(".//table[@id='usage']/tbody/tr")
    assert [text_of(cell) for cell in today] == ["Wed 6 Jan", "2", "1", "3", "1"]
    settings.METRICS_TOKEN = "a" * 16
    metrics = Client().get("/metrics", headers={"Authorization": f"Bearer {'a' * 16}"}).text
    assert 'canfield_daily_returning_players{day="today"} 1.0' in metrics
    assert 'canfield_daily_wins{day="yesterday"} 1.0' in metrics
