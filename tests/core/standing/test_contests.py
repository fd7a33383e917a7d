"""Cases that once read differently on different screens."""

from datetime import UTC, datetime, timedelta

import pytest

from games.core.store.models import Game
from games.core.store.standing import state_from
from games.features.daily.models import DailyDeal
from games.features.levels import services as levels
from games.features.races import solitaire
from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play
from games.rules.outlook import is_stuck
from games.rules.rule_sets import RULE_SETS
from tests.api import Player, ok
from tests.features.clubs.members import attempt, id_of, join, read, start_club
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


def line_to_stuck():
    """The last legal card move each time."""
    table, moves = deal(SEED, DRAW), []
    while not is_stuck(table):
        moves.append(next((move for move in reversed(legal_moves(table)) if move != TURN), TURN))
        table = play(table, moves[-1])
    return moves


STUCK = line_to_stuck()


def verdict_of(player, game):
    [challenge] = ok(player.get(f"/games/{game['id']}/rivals"))["challenges"]
    return challenge["verdict"] and (challenge["verdict"]["outcome"], challenge["verdict"]["final"])


@pytest.mark.parametrize(("afterwards", "verdict"), [("resign", ("won", True)), ("undo", None)])
def test_a_practice_race_never_takes_the_place_of_the_game_that_counts(
    player, friend, time_machine, afterwards, verdict
):
    time_machine.move_to(datetime(2027, 1, 5, tzinfo=UTC), tick=False)
    link = player.link("challenge", player.resign(player.start(seed=SEED, draw=DRAW)))
    first = friend.play(friend.redeem(link)["game"], STUCK)
    assert verdict_of(friend, first) == ("won", False)
    race = ok(friend.post("/races", challenge=link["token"]))
    ok(friend.post(f"/races/{race['id']}/start"))
    time_machine.shift(5)
    practice = friend.resign({"id": ok(friend.get(f"/races/{race['id']}"))["game"]})
    time_machine.shift(5)
    friend.resign(first) if afterwards == "resign" else friend.play(first, ["undo"] * len(STUCK))
    assert verdict_of(friend, first) == verdict_of(friend, practice) == verdict


def test_a_stuck_attempt_is_still_ranked_after_its_board_closes(tuesday, time_machine):
    ada, club = start_club()
    bea = join(club, "Bea")
    games = [attempt(each, tuesday, STUCK, resign=False) for each in (ada, bea)]
    time_machine.shift(timedelta(days=3))
    for row in read(ada, club, f"/daily/{tuesday}")["results"]:
        assert (row["state"], row["playing"]) == ("no_moves", False)
        assert ok(ada.get(f"/games/{row['game']}"))["deck"]
    game = bea.read(games[1])
    assert (game["ranked"], game["late"], game["competing"]) == (True, True, False)
    assert bea.start(retry=game["id"])["contests"]["daily"] == "closed"
    assert bea.play(game, ["undo", "redo"])["contests"]["daily"] == "late"


def test_a_bots_attempt_says_that_it_is_not_on_the_board(tuesday, player):
    ok(player.patch("/me", bot=True))
    game = attempt(player, tuesday)
    assert (game["ranked"], game["contests"]) == (False, {"daily": "bot", "clubs": "bot"})


def test_the_accuracy_of_a_line_that_was_undone_is_not_kept(player, solver):
    game = player.play(player.start(seed=SEED, draw=DRAW), STUCK)
    ok(player.post(f"/games/{game['id']}/analysis"))
    assert len(player.me()["accuracy"]["games"]) == 1
    player.play(player.read(game), ["undo"] * len(STUCK) + WIN)
    assert player.me()["accuracy"]["games"] == []


def test_a_links_preview_counts_every_game_and_warns_of_a_streak_that_will_end(player, friend):
    for _ in range(2):
        player.play(player.start(seed=SEED, draw=DRAW), WIN)
    player.play(player.start(seed=SEED, draw=DRAW, rules="relaxed"), WIN)
    link = player.link("player")
    assert ok(friend.post("/links/preview", token=link["token"]))["cut_streaks"] == []
    friend.resign(friend.play(friend.start(seed=SEED, draw=DRAW), STUCK))
    friend.play(friend.start(seed=SEED, draw=DRAW, rules="relaxed"), STUCK)
    preview = ok(friend.post("/links/preview", token=link["token"]))
    assert (preview["games"], preview["wins"], preview["games_here"]) == (3, 3, 2)
    assert preview["cut_streaks"] == [{"rules": "classic", "draw": DRAW, "before": 2, "after": 0}]
    friend.redeem(link)
    assert [each["current_streak"] for each in friend.me()["stats"]["by_draw"]] == [0, 0, 0]


@pytest.mark.parametrize(("hours", "query"), [(6, ""), (-6, "?today=2027-02-01")])
def test_a_club_has_no_champion_for_the_month_before_it_began(tuesday, time_machine, hours, query):
    DailyDeal.objects.create(date="2027-01-31", seed=SEED, draw=DRAW)
    time_machine.move_to(datetime(2027, 2, 1, tzinfo=UTC) + timedelta(hours=hours))
    ada = Player()
    club = ok(ada.post(f"/clubs{query}", name="Early"))
    attempt(ada, "2027-01-31")
    time_machine.shift(timedelta(days=3))
    page = read(ada, club, "/page/2027-02-03")
    assert (page["champions"], page["first_month"]) == ([], "2027-02")


def test_a_clubs_race_uses_its_names_and_tells_its_members_that_it_has_begun(
    tuesday, time_machine, monkeypatch
):
    monkeypatch.setattr(solitaire, "winnable_seed", lambda draw: SEED)
    ada, club = start_club()
    bea, guest = join(club, "Bea"), Player()
    ok(guest.patch("/me", name="Guest"))
    race = ok(ada.post(f"/clubs/{club['id']}/race"))["id"]
    for each in (bea, guest):
        ok(each.post(f"/races/{race}/join"))
    assert [seat["name"] for seat in ok(ada.post(f"/races/{race}/start"))["seats"]] == ["Ada", "Bea", "Guest"]
    notice = read(bea, club, f"/page/{tuesday}")["race"]
    assert (notice["begun"], notice["members"]) == (True, [id_of(ada, club), id_of(bea, club)])
    time_machine.shift(5)
    bea.play({"id": ok(bea.get(f"/races/{race}"))["game"], "version": 0}, STUCK)
    assert [seat["state"] for seat in ok(ada.get(f"/races/{race}"))["seats"]] == [
        "playing",
        "no_moves",
        "playing",
    ]
    time_machine.shift(1000)
    assert [seat["name"] for seat in ok(ada.post(f"/races/{race}/rematch"))["seats"]] == [
        "Ada",
        "Bea",
        "Guest",
    ]
    assert read(bea, club, f"/page/{tuesday}")["race"] is None


def only_shuffling():
    """A Superior deal, and careless moves after which cards can only go to and fro."""
    for seed in map(str, range(40)):
        table, moves = deal(seed, DRAW, RULE_SETS["superior"]), []
        while len(moves) < 100 and TURN in (legal := legal_moves(table)):
            moves.append(next((move for move in legal if move[0] in "wr" or move[-1] == "f"), TURN))
            table = play(table, moves[-1])
            if state_from("playing", table.text()) == "shuffling":
                return seed, moves
    raise AssertionError("No such game.")


def test_the_coach_is_free_when_only_shuffling_is_left_until_play_goes_on(player, solver):
    seed, moves = only_shuffling()
    game = player.play(player.start(seed=seed, draw=DRAW, rules="superior"), moves)
    ok(player.post(f"/games/{game['id']}/hint"))
    assert (player.read(game)["state"], player.read(game)["assisted"]) == ("shuffling", False)
    assert player.play(game, "undo")["assisted"]


def test_the_level_map_says_that_a_game_is_stuck(player, monkeypatch):
    monkeypatch.setattr("games.features.levels.services.draw_of", lambda level: DRAW)
    player_id = Game.objects.get(pk=player.start(seed="first")["id"]).player_id
    player.play({"id": levels.start(player_id, 1, SEED).pk, "version": 0}, STUCK)
    assert [level["state"] for level in ok(player.get("/levels"))["levels"][:2]] == ["no_moves", None]
