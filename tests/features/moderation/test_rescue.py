import re
from datetime import timedelta
from functools import partial
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Player as PlayerRow
from games.models import Rescue
from tests.api import Player, RemotePlayer, at_once, ok, refusal
from tests.core.pages.markup import html_of, text_of

SPENT = (403, "forbidden")


def rescue(*arguments):
    call_command("rescue", *arguments, stdout=(said := StringIO()), stderr=StringIO())
    return {"token": said.getvalue().strip().rpartition("/link#")[2]}


def named(name):
    player = Player()
    ok(player.patch("/me", name=name))
    return player


def notices(player):
    return ok(player.get("/me/notices"))["rescues"]


def dismiss(player):
    for notice in notices(player):
        assert player.delete(f"/me/notices/{notice['id']}").status_code == 204


def test_the_operators_page_makes_a_link_that_works_once_and_is_stored_nowhere(bob, operator):
    [(row, text)] = operator.rows("games/player", q="bob").items()
    assert "1 game, last seen 2027-01-05" in text
    page = operator.client.post(
        "/admin/games/player/", {"action": "make_a_rescue_link", "_selected_action": row}
    )
    assert "no-store" in page["Cache-Control"]
    assert "plays as <b>Bob" in text_of(html_of(page).find(".//div[@id='content-main']"))
    token = re.search(r"/link#(\w+)", page.text)[1]
    sessions = [each.get_decoded() for each in Session.objects.all()]
    assert token not in str([*Rescue.objects.values(), *LogEntry.objects.values(), *sessions])

    phone = Player()
    assert ok(phone.post("/links/preview", token=token))["wins"] == 1
    phone.redeem({"token": token})
    assert phone.me()["name"] == "<b>Bob"
    for route in ("preview", "redeem"):
        assert refusal(Player().post(f"/links/{route}", token=token)) == SPENT
    [line] = operator.rows("admin/logentry").values()
    assert all(words in line for words in ("olga", "Made a rescue link", "<b>Bob"))


def test_the_page_rescues_one_player_at_a_time(bob, operator):
    named("Ann")
    form = {"action": "make_a_rescue_link", "_selected_action": list(operator.rows("games/player"))}
    assert "just one player" in operator.client.post("/admin/games/player/", form, follow=True).text
    assert not Rescue.objects.exists()


def test_what_was_played_since_the_loss_is_kept(db):
    named("Ann").start(seed="before")
    (phone := Player()).start(seed="since")
    phone.redeem(rescue("Ann"))
    assert (phone.me()["name"], len(ok(phone.get("/games"))["results"])) == ("Ann", 2)


def test_every_device_is_told_of_the_link_and_again_of_its_use(db):
    laptop, tablet, phone = named("Ann"), Player(), Player()
    tablet.redeem(laptop.link("player"))
    link = rescue("Ann")
    [made] = notices(tablet)
    assert (made["works"], made["used_at"]) == (True, None)
    assert laptop.delete(f"/me/notices/{made['id']}").status_code == 404
    dismiss(laptop)
    assert ["operator-notices.js" in each.client.get("/").text for each in (laptop, tablet)] == [False, True]

    phone.redeem(link)
    assert len(notices(phone)) == 1
    dismiss(phone)
    tablet.delete(f"/me/notices/{made['id']}")  # its dialog was still open
    for device in (laptop, tablet):
        assert [(each["works"], each["used_on"]) for each in notices(device)] == [(False, "API")]
    export = ok(laptop.get("/me/export"))
    assert [bool(each["used_at"]) for each in export["rescues"]] == [True]
    assert [each["change_message"] for each in export["operator_actions"]] == ["Made a rescue link"]
    assert LogEntry.objects.get().user.username == "command line"
    assert laptop.client.get("/admin/").status_code == 404  # which is no login


@pytest.mark.parametrize("end", ["time", "newer link", "player", "operator"])
def test_a_link_stops_working(operator, time_machine, end):
    ann, link = named("Ann"), rescue("Ann")
    path = f"/me/rescues/{notices(ann)[0]['rescue']}"
    assert named("Bob").delete(path).status_code == 404
    ok(Player().post("/links/preview", **link))
    if end == "time":
        time_machine.move_to(timezone.now() + timedelta(hours=24))
    elif end == "newer link":
        rescue("Ann")
    elif end == "player":
        assert ann.delete(path).status_code == 204
    else:
        operator.act("games/rescue", "revoke")
    assert refusal(Player().post("/links/redeem", **link)) == SPENT


def test_a_link_is_not_used_up_by_the_players_own_device_or_by_a_refusal(db):
    ann, link, bot = named("Ann"), rescue("Ann"), Player()
    ann.redeem(link)
    ok(bot.patch("/me", bot=True))
    assert "bot" in bot.post("/links/redeem", **link).json()["error"]["message"]
    (phone := Player()).redeem(link)
    assert phone.me()["name"] == "Ann"


def test_a_link_follows_a_merge_and_ends_with_its_player(db):
    ann, link = named("Ann"), rescue("Ann")
    ann.redeem(Player().link("player"))
    assert ok(ann.post("/links/preview", **link))["yours"]
    ann.delete("/me")
    assert refusal(Player().post("/links/redeem", **link)) == (404, "not_found")


def test_the_command_makes_no_link_until_one_player_is_meant(db):
    for name in ("Ann", "Ann", "Bob"):
        named(name)
    for typed, listed in (("Ann", 2), ("Bo", 1), ("", 3)):
        with pytest.raises(CommandError, match="No link was made") as error:
            rescue(typed)
        assert str(error.value).count("--id") == listed
    for arguments in (["Zed"], ["--id", "0"], ["--id", "9" * 30]):
        with pytest.raises(CommandError, match="No player"):
            rescue(*arguments)
    assert not Rescue.objects.exists()
    first = PlayerRow.objects.earliest("pk")
    rescue("--id", str(first.pk))
    assert Rescue.objects.get().player == first


def test_of_several_who_open_it_at_once_one_gets_in(server):
    ok(RemotePlayer(server).patch("/me", name="Lost Lotte"))
    token = server.command("rescue", "Lost Lotte").stdout.strip().rpartition("#")[2]
    answers = at_once(partial(RemotePlayer(server).post, "/links/redeem", token=token) for _ in range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [403] * 5
