"""A player is told of a reset, cannot undo it, and can be found by the old name."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.core.players.names import are_variants
from games.models import NameReset
from tests.api import Player, ok


def notices(player):
    return ok(player.get("/me/notices"))["results"]


def is_barred(response):
    return response.status_code == 400 and "operator reset" in response.text


@pytest.mark.parametrize(
    ("name", "variants", "others"),
    [
        (
            "Evil Lord",
            "evil_lord|EVILLORD 2|3v1l L0rd|3vil Lord 99|Évíl Loooord!|Еvil\u200b Lord 🙂",
            "Lord|Evi",
        ),
        ("ばかもの", "バカモノ|ﾊﾞｶﾓﾉ|ばかものー|ばか★もの", "はかもの"),
        ("1488", "14 88|14.88!", "1489|Ann"),
        ("🍆", "🍆🍆|🍆!", "🙂"),
        ("राम", "राम 2", "रोम"),
    ],
)
def test_trivial_variants(name, variants, others):
    assert [each for each in variants.split("|") if not are_variants(name, each)] == []
    assert [each for each in others.split("|") if are_variants(name, each)] == []


def test_a_player_is_told_once(bob, friend, operator):
    assert "operator-notices.js" not in bob.client.get("/").text
    operator.act("games/player", "reset_the_nickname", "bob")
    [notice] = notices(bob)
    assert (notice["kind"], notice["old_name"], notice["new_name"]) == (
        "nickname",
        "<b>Bob",
        bob.me()["name"],
    )
    assert all("operator-notices.js" in bob.client.get(path).text for path in ("/", "/daily"))
    assert (notices(friend), friend.delete(f"/me/notices/{notice['id']}").status_code) == ([], 404)
    assert bob.delete(f"/me/notices/{notice['id']}").status_code == 204
    assert notices(bob) == []
    assert "operator-notices.js" not in bob.client.get("/").text


@pytest.mark.parametrize(
    ("page", "action", "name", "kind"),
    [
        ("games/player", "reset_the_nickname", "<b>Bob", "nickname"),
        ("games/member", "reset_the_name_in_the_club", "Boss", "member"),
        ("games/club", "reset_the_name", "Rude club", "club"),
    ],
)
def test_a_reset_name_is_barred_everywhere_and_still_found(bob, friend, operator, page, action, name, kind):
    path = f"/clubs/{bob.club['id']}"
    own, token = f"{path}/members/{bob.club['owner']}", ok(friend.post("/clubs", name="Other"))["token"]
    ok(bob.patch(own, name="Boss"))
    [row] = operator.rows(page, q=name)
    operator.act(page, action, name)
    bob.redeem(Player().link("player"))

    again = f"{name.upper()} 2"
    assert [each["kind"] for each in notices(bob)] == [kind]
    for answer in (
        bob.patch("/me", name=again),
        bob.patch(own, name=again),
        bob.patch(path, name=again),
        bob.post("/clubs", name=again),
        bob.post("/clubs", name="New", member_name=again),
        bob.post("/clubs/join", token=token, name=again),
    ):
        assert is_barred(answer)
    [found] = operator.rows(page, q=name)
    assert found == row or kind == "nickname"  # the merge gave the player another id
    ok(friend.patch("/me", name=name))
    assert [each["old_name"] for each in ok(bob.get("/me/export"))["name_resets"]] == [name]
    bob.delete("/me")
    assert not NameReset.objects.exists()


def test_a_new_owner_cannot_give_a_club_its_old_name(bob, friend, operator):
    path = f"/clubs/{bob.club['id']}"
    operator.act("games/club", "reset_the_name")
    members = ok(friend.post("/clubs/join", token=bob.club["token"]))["members"]
    ok(bob.patch(path, owner=next(each["id"] for each in members if each["you"])))
    assert is_barred(friend.patch(path, name="Rude club"))


def test_a_merge_does_not_bring_a_name_back(bob, friend, operator):
    operator.act("games/player", "reset_the_nickname", "bob")
    club = ok(friend.post("/clubs", name="Other", member_name="<b>Bob!"))
    ok(friend.patch("/me", name="<b>Bob"))
    bob.redeem(friend.link("player"))
    assert "Bob" not in bob.me()["name"] + ok(bob.get(f"/clubs/{club['id']}"))["members"][0]["name"]


def test_the_command_finds_a_player_by_the_old_name(bob):
    call_command("reset_nickname", "<b>Bob", stdout=StringIO())
    ok(bob.patch("/me", name="Worse"))
    player_id = NameReset.objects.get().player_id
    with pytest.raises(CommandError, match=f"(?s)was reset.* --id {player_id}  Worse #"):
        call_command("reset_nickname", "<B>bob")
    call_command("reset_nickname", "<B>bob", "--id", player_id, stdout=StringIO())
    assert [each["old_name"] for each in notices(bob)] == ["<b>Bob", "Worse"]
