"""Starting, joining, running and leaving a club."""

import pytest

from games.features.clubs import services
from games.models import Club, Invitation, Member
from games.models import Player as PlayerRow
from tests.api import Player, RemotePlayer, at_once, ok, refusal
from tests.features.clubs.members import attempt, id_of, join, read, standings, start_club

pytestmark = pytest.mark.usefixtures("db")


def names(player, club):
    return [member["name"] for member in read(player, club)["members"]]


def test_a_link_admits_and_to_anyone_else_the_club_does_not_exist(tuesday):
    ada, club = start_club()
    assert club["url"].endswith(f"/clubs/join#{club['token']}")
    assert club["token"] not in str(list(Invitation.objects.values()))
    stranger, own = Player(), id_of(ada, club)
    paths = ["", f"/daily/{tuesday}", "/standings", f"/page/{tuesday}", f"/members/{own}/record"]
    answers = [stranger.get(f"/clubs/{club['id']}{path}") for path in paths]
    answers += [stranger.post(f"/clubs/{club['id']}/{path}") for path in ("links", "race")]
    answers += [stranger.patch(f"/clubs/{club['id']}"), stranger.delete(f"/clubs/{club['id']}/members/{own}")]
    answers += [stranger.post(f"/clubs/{path}", token="x" * 24) for path in ("join", "preview")]
    assert set(map(refusal, answers)) == {(404, "not_found")}
    preview = ok(stranger.post("/clubs/preview", token=club["token"]))
    assert preview == {"id": None, "name": "Family", "members": 1, "your_name": None}
    assert PlayerRow.objects.count() == 1

    for _ in range(2):
        joined = ok(stranger.post("/clubs/join", token=f"{club['token']}).", name="Bo"))
    assert [(each["name"], each["you"]) for each in joined["members"]] == [("Ada", False), ("Bo", True)]
    assert [each["id"] for each in ok(stranger.get("/clubs"))["results"]] == [club["id"]]


@pytest.mark.parametrize(
    "name", ["Zoë A", "zoë a", " ZOË  A ", "Zoe\u0308 A", "Zo\u200bë A", "\uff3aoë A", "Zoë A\ufe0f"]
)
def test_a_name_is_unique_in_its_club(name):
    _, club = start_club("Zoë A")
    assert refusal(Player().post("/clubs/join", token=club["token"], name=name)) == (409, "name_taken")


def test_a_nickname_is_the_default_name_and_a_chosen_name_stays_in_the_club():
    ada, club = start_club()
    assert (ada.me()["name"] == "Ada", ada.me()["named"]) == (False, False)
    namesake, gran = Player(), Player()
    for player, nickname in ((namesake, "ada"), (gran, "Edith")):
        ok(player.patch("/me", name=nickname))
    ok(namesake.post("/clubs/join", token=club["token"]))
    join(club, "Gran", gran)
    assert (names(ada, club), gran.me()["name"]) == (["Ada", "ada 2", "Gran"], "Edith")
    for player, nickname in ((namesake, "Bo"), (gran, "Edie")):
        ok(player.patch("/me", name=nickname))
    assert names(ada, club) == ["Ada", "Bo", "Gran"]
    path = f"/clubs/{club['id']}/members/{id_of(gran, club)}"
    assert refusal(ada.patch(path, name="Old")) == (403, "forbidden")
    ok(gran.patch(path, name="Granny"))
    assert names(ada, club)[2] == "Granny"


def test_each_refusal_names_its_limit():
    ada, club = start_club()
    for body in ({"name": "x" * 41}, {"name": " "}, {"name": "Ours", "member_name": "x" * 41}):
        refused = ada.post("/clubs", **body)
        assert refusal(refused) == (400, "invalid")
        assert "40" in refused.json()["error"]["message"]
    for _ in range(services.MOST_CLUBS - 1):
        ok(ada.post("/clubs", name="x" * 40))
    _, other = start_club("Bo")
    for refused in (ada.post("/clubs", name="One more"), ada.post("/clubs/join", token=other["token"])):
        assert (refusal(refused), "20" in refused.json()["error"]["message"]) == (
            (409, "too_many_clubs"),
            True,
        )
    assert Club.objects.count() == 21

    people = PlayerRow.objects.bulk_create(PlayerRow(name=str(n)) for n in range(services.MOST_MEMBERS - 2))
    Member.objects.bulk_create(
        Member(club_id=club["id"], player=each, name=each.name, uses_nickname=True) for each in people
    )
    join(club, "The last")
    refused = Player().post("/clubs/join", token=club["token"])
    assert (refusal(refused), "200" in refused.json()["error"]["message"]) == ((409, "club_full"), True)


def test_people_who_join_at_once_cannot_share_a_name(server):
    club = ok(RemotePlayer(server).post("/clubs", name="Rush"))
    joins = [
        lambda: RemotePlayer(server).post("/clubs/join", token=club["token"], name="Sam").status_code
    ] * 6
    assert sorted(at_once(joins)) == [200, *[409] * 5]


def test_only_the_owner_runs_the_club():
    ada, club = start_club()
    bo, path = join(club, "Bo"), f"/clubs/{club['id']}"
    refused = [
        bo.patch(path, name="Mine"),
        bo.patch(path, owner=id_of(bo, club)),
        bo.post(f"{path}/links", replace=True),
        bo.delete(f"{path}/members/{id_of(ada, club)}"),
    ]
    assert set(map(refusal, refused)) == {(403, "forbidden")}
    from_bo = ok(bo.post(f"{path}/links"), 201)
    join(from_bo, "Cy")
    replaced = ok(ada.post(f"{path}/links", replace=True), 201)
    for old in (club, from_bo):
        assert refusal(Player().post("/clubs/join", token=old["token"])) == (404, "not_found")
    join(replaced, "Di")
    assert refusal(ada.patch(path, owner="nobody")) == (404, "not_found")
    changed = ok(ada.patch(path, name="Office", owner=id_of(bo, club)))
    assert (changed["name"], changed["owner"]) == ("Office", id_of(bo, club))
    assert bo.delete(f"{path}/members/{id_of(ada, club)}").status_code == 204
    assert refusal(ada.get(path)) == (404, "not_found")


def admits(link):
    return Player().post("/clubs/join", token=link["token"]).status_code == 200


@pytest.mark.parametrize("how", ["deleted", "left", "removed"])
def test_a_link_ends_when_its_maker_goes_and_so_does_one_whose_maker_is_unknown(how):
    ada, club = start_club()
    bo, path = join(club, "Bo"), f"/clubs/{club['id']}"
    unknown = ok(ada.post(f"{path}/links"))
    Invitation.objects.filter(pk=services.digest_of(unknown["token"])).update(member=None)
    links = [club, ok(bo.post(f"{path}/links")), unknown]
    assert all(map(admits, links))
    assert ok(bo.get("/me/export"))["club_links"] == [{"club": club["id"]}]
    (ada if how == "removed" else bo).delete(
        "/me" if how == "deleted" else f"{path}/members/{id_of(bo, club)}"
    )
    assert list(map(admits, links)) == [True, False, False]


def test_a_link_follows_its_maker_through_a_merge():
    phone, club = start_club()
    laptop, _bo = join(club, "Ada too"), join(club, "Bo")
    link = ok(laptop.post(f"/clubs/{club['id']}/links"))
    phone.redeem(laptop.link("player"))
    assert admits(link)
    phone.delete("/me")
    assert not admits(link)


def test_the_oldest_member_succeeds_the_owner_and_the_last_takes_the_club_away():
    ada, club = start_club()
    bo, cy = join(club, "Bo"), join(club, "Cy")
    ada.delete(f"/clubs/{club['id']}/members/{id_of(ada, club)}")
    assert read(cy, club)["owner"] == id_of(bo, club)
    assert bo.delete("/me").status_code == 204
    assert (read(cy, club)["owner"], names(cy, club)) == (id_of(cy, club), ["Cy"])
    cy.delete("/me")
    assert not Club.objects.exists()


def test_a_merge_keeps_each_club_once_with_the_results_of_both(tuesday):
    phone, club = start_club("Ada")
    bo = join(club, "Bo")
    laptop, office = start_club("A. Byron")
    join(club, "Ada too", laptop)
    ok(phone.patch(f"/clubs/{club['id']}", owner=id_of(laptop, club)))
    attempt(bo, tuesday)
    attempt(phone, tuesday, ["s"])
    attempt(laptop, tuesday)
    phone.redeem(laptop.link("player"))
    assert {each["id"] for each in ok(phone.get("/clubs"))["results"]} == {club["id"], office["id"]}
    assert read(bo, club)["owner"] == id_of(phone, club)
    assert [row[3:] for row in standings(phone, club)] == [(1, 1), (1, 1)]
    exported = ok(phone.get("/me/export"))
    assert {(each["club"], each["club_name"], each["name"]) for each in exported["clubs"]} == {
        (club["id"], club["name"], "Ada"),
        (office["id"], office["name"], "A. Byron"),
    }
    assert "Bo" not in str(exported["clubs"])


def test_a_race_is_offered_to_the_club_until_it_starts(tuesday, solver):
    ada, club = start_club()
    bo, path = join(club, "Bo"), f"/clubs/{club['id']}/race"
    race = ok(ada.post(path))
    assert read(bo, club, f"/page/{tuesday}")["race"] == {
        **race,
        "host": "Ada",
        "seated": 1,
        "seats": 8,
        "begun": False,
        "members": [id_of(ada, club)],
    }
    assert ok(bo.post(path)) == race
    ok(ada.post(f"/races/{race['id']}/start"))
    assert read(bo, club, f"/page/{tuesday}")["race"]["begun"]
    assert ok(bo.post(path)) != race
