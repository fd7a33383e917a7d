"""Random stories of play, practice, merges, closing boards and moderation. After each step, every route must agree."""

import random
from collections import Counter
from datetime import date, timedelta

import pytest
from django.utils import timezone

from games.core.play import accounts
from games.core.players.models import Player as PlayerRow
from games.core.store.modes import Count
from games.features.daily import calendar
from games.features.daily.models import Attempt
from games.features.moderation import actions
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import TURN, legal_moves, play, play_all
from games.rules.outlook import is_stuck
from tests.api import Player, ok
from tests.features.clubs.members import id_of, join, read, start_club
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
STORIES, STEPS, PEOPLE = 7, 30, 3
OVER = ("won", "resigned", "ended")


class Story:
    def __init__(self, number, day, clock):
        self.dice, self.day, self.clock = random.Random(number), day, clock
        owner, self.club = start_club("P0")
        self.people = [owner, *(join(self.club, f"P{each}") for each in range(1, PEOPLE))]
        for number, person in enumerate(self.people):
            ok(person.patch("/me", name=f"P{number}"))
        self.challenger = Player()
        self.sent = self.challenger.play(self.challenger.start(daily=day), self.line_from([], 6))
        self.link = self.challenger.link("challenge", self.challenger.resign(self.sent))
        self.closed, self.told, self.seen = False, [], Counter()
        self.entered = {}  # for each friend, the game that counts in the challenge
        self.decided = {}  # their final verdicts

    def line_from(self, played, card_moves):
        """Random moves, up to that many card moves or until the game is stuck."""
        table, moves = play_all(deal(SEED, DRAW), played), []
        while card_moves and not table.won and not is_stuck(table):
            moves.append(self.dice.choice([move for move in legal_moves(table) if move != TURN] or [TURN]))
            table, card_moves = play(table, moves[-1]), card_moves - (moves[-1] != TURN)
        return moves

    # What people do. Each takes the person, and their unfinished game if they have one.

    def start_daily(self, person, game):
        person.start(daily=self.day)

    def accept(self, person, game):
        person.redeem(self.link)

    def race_the_recording(self, person, game):
        if self.closed and not is_racing(person):
            race = ok(person.post("/races", challenge=self.link["token"], time_limit=7200))
            ok(person.post(f"/races/{race['id']}/start"))
            self.clock.shift(5)
            ok(person.get(f"/races/{race['id']}"))

    def move(self, person, game, card_moves=2):
        if game and (moves := self.line_from(Line.from_text(game["line"]), card_moves)):
            person.play(game, moves)

    def get_stuck(self, person, game):
        self.move(person, game, 200)

    def win(self, person, game):
        if game and not game["line"]:
            person.play(game, WIN)

    def undo(self, person, game):
        if game and game["can_undo"]:
            person.play(game, "undo")

    def resign(self, person, game):
        if game:
            person.resign(game)

    def merge(self, person, game):
        if len(self.people) > 2:
            self.people.remove(
                other := self.dice.choice([each for each in self.people if each is not person])
            )
            other.redeem(person.link("player"))
            for record in (self.entered, self.decided):  # the one of the two that entered first now counts
                record.pop(person, None)

    def moderate(self, person, game):
        row = PlayerRow.objects.get(memberships=id_of(person, self.club))
        attempt, what = Attempt.objects.filter(player=row).first(), self.dice.choice(["remove", "hide"])
        if attempt and what == "remove":
            actions.set_removed(attempt, attempt.unlisted != "removed")
        else:
            accounts.change_listing(row.pk, hidden=not row.hidden)

    def close_the_board(self):
        self.clock.move_to(calendar.closes_at(date.fromisoformat(self.day)), tick=False)
        self.closed = True

    def tell(self):
        deeds = [self.start_daily, self.accept, self.move, self.get_stuck, self.resign] * 3
        deeds += [self.race_the_recording, self.undo, self.moderate] * 2 + [self.win, self.merge]
        closing = self.dice.randrange(STEPS // 4, STEPS * 3 // 4)
        for step in range(STEPS):
            self.clock.shift(timedelta(seconds=1))
            person, deed = self.dice.choice(self.people), self.dice.choice(deeds)
            self.told.append((self.people.index(person), deed.__name__))
            unfinished = ok(person.get("/games?status=playing"))["results"]
            unfinished.sort(key=lambda game: game["started_at"])
            deed(person, self.dice.choice(unfinished) if unfinished else None)
            if step == closing:
                self.close_the_board()
                self.told.append("closed")
            for each in self.people if step == closing else [person]:
                self.check(each)

    def check(self, person):
        watcher = next(each for each in self.people if each is not person)
        club = read(
            watcher, self.club, f"/daily/{self.day}"
        )  # first, before any read by the person themselves
        member = id_of(person, self.club)
        row = next((row for row in club["results"] if row["member"] == member), None)
        if row and self.closed and not is_racing(watcher):
            assert ok(watcher.get(f"/games/{row['game']}"))["deck"]
        games = {game["id"]: game for game in ok(person.get("/games"))["results"]}
        for game in games.values():
            self.check_game(person, game)
        exported = {game["id"]: story_of(game) for game in ok(person.get("/me/export"))["games"]}
        assert exported == {key: story_of(game) for key, game in games.items()}
        attempt = games.get(ok(person.get(f"/daily/{self.day}?par=false"))["game"])
        self.check_board(person, games, attempt)
        self.check_club(person, attempt, club, member, row)
        self.check_challenge(person, games)

    def check_game(self, person, game):
        self.seen.update([game["state"], *game["contests"].values()])
        assert person.read(game) == game
        stuck = is_stuck(play_all(deal(SEED, DRAW), Line.from_text(game["line"])))
        assert game["state"] == ("no_moves" if stuck and game["status"] == "playing" else game["status"])
        if game["card_moves"]:
            assert game["ranked"] == (game["contests"].get("daily") == "counts")
        if game["race"]:
            [seat] = [seat for seat in ok(person.get(f"/races/{game['race']}"))["seats"] if seat["you"]]
            assert seat["state"] == game["state"]

    def check_board(self, person, games, attempt):
        others = [game["contests"].get("daily") for game in games.values() if game is not attempt]
        assert set(others) <= {"practice", "closed", None}
        row = ok(person.get(f"/daily/{self.day}/board"))["you"]
        assert_row_fits(row, attempt, "daily")
        [day] = [each for each in ok(person.get("/daily?month=2027-01"))["days"] if each["date"] == self.day]
        assert day["state"] == (games[day["game"]]["state"] if day["game"] else None)

    def check_club(self, person, attempt, club, member, row):
        assert_row_fits(row, attempt, "clubs")
        count = attempt and attempt["contests"]["clubs"]
        assert [bool(row), member in club["absent"], member in club["uncounted"]].count(True) <= 1
        assert (member in club["uncounted"]) == (count in ("removed", "no_move"))
        own = read(person, self.club, f"/daily/{self.day}")
        assert own["why_uncounted"] == (count if member in club["uncounted"] else None)
        assert own["finished"] == bool(attempt and attempt["state"] in OVER)
        [listed] = ok(person.get(f"/clubs?date={self.day}"))["results"]
        assert listed["rank"] == (row and row["rank"])
        if row:
            assert row["state"] == attempt["state"]
            assert row["playing"] == (not self.closed and attempt["state"] not in OVER)

    def check_challenge(self, person, games):
        name = person.me()["name"]
        theirs = ok(self.challenger.get(f"/games/{self.sent['id']}/rivals"))["challenges"]
        entry = next((row for each in theirs for row in each["results"] if row["name"] == name), None)
        views = {key: ok(person.get(f"/games/{key}/rivals"))["challenges"] for key in games}
        counted = [key for key, view in views.items() if view and not view[0]["practice"]]
        assert len(counted) == bool(entry)
        if not entry:
            return
        game, verdict = games[counted[0]], views[counted[0]][0]["verdict"]
        assert story_of(entry) == story_of(game)
        assert all(view[0]["verdict"] == verdict for view in views.values() if view)
        if game["card_moves"] or game["state"] in OVER:
            assert self.entered.setdefault(person, game["id"]) == game["id"]
        assert bool(verdict) == (not game["competing"] if game["race"] else game["state"] != "playing")
        if person in self.decided or game["state"] in OVER:
            assert self.decided.setdefault(person, entry["outcome"]) == entry["outcome"]
        self.seen.update(["challenge practice"] * (sum(map(bool, views.values())) > 1))


def is_racing(person):
    """If so, other games on the deal are closed to them."""
    return any(race["status"] != "finished" for race in ok(person.get("/races"))["results"])


def story_of(game):
    return game["state"], game["contests"], game["assisted"], game["card_moves"]


def assert_row_fits(row, attempt, contest):
    count = attempt and attempt["contests"][contest]
    assert bool(row) == bool(count == "late" or (count == "counts" and attempt["card_moves"]))
    if row:
        result = attempt["table"]["home"], attempt["card_moves"], attempt["assisted"]
        assert ((row["home"], row["card_moves"], row["assisted"]) == result) == (count == "counts")


@pytest.mark.slow
@pytest.mark.first
def test_every_route_tells_the_same_story(tuesday, time_machine):
    noon, seen = timezone.now(), Counter()
    for number in range(STORIES):
        time_machine.move_to(noon, tick=False)
        story = Story(number, tuesday, time_machine)
        try:
            story.tell()
        except AssertionError as error:
            error.add_note(f"Story {number}: {story.told}")
            raise
        seen += story.seen
    wanted = {"playing", "no_moves", "won", "resigned", "challenge practice", *Count} - {Count.BOT}
    assert wanted - seen.keys() == set()
