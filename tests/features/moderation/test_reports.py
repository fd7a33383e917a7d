"""A report says whom it is about, and stays until the operator closes it."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from games.core.players.names import name_key
from games.models import Player as PlayerRow
from games.models import Report
from tests.api import Player, ok, refusal


@pytest.fixture
def club(bob, friend):
    """The club's path, and the paths of its owner and its other member."""
    members = ok(friend.post("/clubs/join", token=bob.club["token"], name="Иван"))["members"]
    path = f"/clubs/{bob.club['id']}"
    ids = {each["you"]: each["id"] for each in members}
    return path, f"{path}/members/{ids[False]}", f"{path}/members/{ids[True]}"


def subjects():
    return sorted(Report.objects.values_list("kind", "name", "player"))


def test_reports_outlast_removal_renaming_merging_and_the_club(bob, friend, club, operator):
    path, owner, member = club
    ok(bob.patch(owner, name="Boss"))
    for name in ("Rude club", "Boss", "<b>Bob"):
        ok(friend.post("/reports", name=name))
    bob.delete(member)
    ok(bob.patch("/me", name="Zed"))
    ok(bob.patch(path, name="Nice club"))
    bob.redeem(Player().link("player"))
    friend.redeem(Player().link("player"))
    assert "Nice club, owned then by Zed #" in str(operator.rows("games/report"))
    bob.delete(owner)
    friend.delete("/me")

    zed = PlayerRow.objects.get().pk
    assert subjects() == [("club", "Rude club", zed), ("member", "Boss", zed), ("nickname", "<b>Bob", zed)]
    assert "3 reported names" in operator.client.get("/admin/").text
    assert operator.client.get("/admin/games/report/").text.count(f"/admin/games/player/?id={zed}") == 3
    assert ok(bob.get("/me/export"))["reported_names"] == ["<b>Bob", "Boss", "Rude club"]
    form = {"action": "reset_the_name", "_selected_action": list(operator.rows("games/report"))}
    assert operator.client.post("/admin/games/report/", form, follow=True).text.count("no longer in use") == 3
    assert (Report.objects.count(), bob.me()["name"]) == (3, "Zed")


@pytest.mark.parametrize("club_goes_on", [True, False])
def test_a_deleted_player_leaves_the_reports_but_no_name(bob, friend, club, operator, club_goes_on):
    for name in ("Rude club", "<b>Bob"):
        ok(friend.post("/reports", name=name, club=bob.club["id"]))
    if not club_goes_on:
        friend.delete(club[2])
    bob.delete("/me")
    assert subjects() == [("club", "Rude club" if club_goes_on else "", None), ("member", "", None)]
    assert "bob" not in str(list(Report.objects.values_list("name", "name_key"))).lower()

    assert len(operator.rows("games/report")) == 2


def test_the_place_tells_namesakes_apart(bob, friend, operator, tuesday):
    ok((other := Player()).patch("/me", name="<b>Bob"))
    first, second = PlayerRow.objects.filter(name="<b>Bob").order_by("pk").values_list("pk", flat=True)
    challenge = bob.link("challenge", ok(bob.get("/games"))["results"][0])["token"]
    for place, about in (
        ({"daily": tuesday}, [first]),
        ({"challenge": challenge}, [first]),
        ({"race": ok(other.post("/races"))["id"]}, [second]),
        ({}, [first, second]),
    ):
        Report.objects.all().delete()
        ok(friend.post("/reports", name="<b>Bob", **place))
        assert [player for *_, player in subjects()] == about
    assert len(ok(friend.get("/me/export"))["reports"]) == 1
    for place in ({"club": bob.club["id"]}, {"race": "none"}, {"challenge": "none"}, {"daily": "2020-01-01"}):
        assert refusal(friend.post("/reports", name="<b>Bob", **place)) == (404, "not_found")
    assert friend.post("/reports", name="<b>Bob", daily="soon").status_code == 400

    operator.act("games/player", "reset_the_nickname", str(second))
    assert subjects() == [("nickname", "<b>Bob", first)]


def test_a_guest_reports_a_members_name_from_a_clubs_race(friend, club):
    ok(Player().post("/reports", name="Иван", race=ok(friend.post(f"{club[0]}/race"))["id"]))
    assert [each[:2] for each in subjects()] == [("member", "Иван")]


@pytest.mark.parametrize("name", ["<b>Bob", "Rude club", "Иван"])
def test_a_name_is_reset_from_its_report(bob, friend, club, operator, name):
    ok(friend.post("/reports", name=name, club=bob.club["id"]))
    operator.act("games/report", "reset_the_name")
    assert name not in str(ok(bob.get(club[0])))
    assert not Report.objects.exists()


def test_older_reports_get_their_subjects(bob, friend, club):
    ok(Player().patch("/me", name="<b>Bob"))
    owner, reporter, namesake = PlayerRow.objects.order_by("pk").values_list("pk", flat=True)
    for name in ("<b>Bob", "Rude club", "Иван", "Nobody"):
        Report.objects.create(reporter_id=reporter, name=name, name_key=name_key(name))
    import_module("games.migrations.0016_fill_report_subjects").fill_subjects(
        apps, connection.schema_editor()
    )
    assert set(Report.objects.values_list("kind", "name", "player", "reporter")) == {
        ("nickname", "<b>Bob", owner, reporter),
        ("nickname", "<b>Bob", namesake, reporter),
        ("club", "Rude club", owner, reporter),
        ("member", "Иван", reporter, reporter),
        ("nickname", "Nobody", None, reporter),
    }
