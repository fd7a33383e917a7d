from datetime import datetime, timedelta
from string import ascii_letters
from typing import Any

from django.db import models
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game, Status
from games.core.store.standing import State, state_of
from games.rules.cards import ALL_CARDS, Pile
from games.rules.deal import NO_SEED, RESERVE_SIZE, deck_for
from games.web.codes import new_code
from games.web.ids import digest, new_id

CODE_LENGTH = 6
PRESENCE = timedelta(seconds=50)  # an open socket renews it well before then
MS = timedelta(milliseconds=1)


class RaceStatus(models.TextChoices):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    FINISHED = "finished"


class RaceKind(models.TextChoices):
    RACE = "race"
    DEMON = "demon"


class Queue(models.Model):
    """Those who may meet in a quick match. Its row is locked while one of them is given a seat."""

    name = models.CharField(primary_key=True, max_length=10)
    filled_at = models.DateTimeField(null=True)  # when one of its races last ran out of seats


class Race(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    code = models.CharField(max_length=CODE_LENGTH, null=True, blank=True, unique=True)
    kind = models.CharField(max_length=5, choices=RaceKind, default=RaceKind.RACE)
    seed = models.CharField(max_length=64)  # see `seed_column`; read it through `deal`
    draw = models.PositiveSmallIntegerField()
    winnable = models.BooleanField(default=True)  # a friend's recording may be of any deal
    difficulty = models.CharField(max_length=6, default="")
    time_limit = models.PositiveIntegerField()
    status = models.CharField(max_length=9, choices=RaceStatus, default=RaceStatus.WAITING)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)  # the next start, deadline or recorded move
    circle = models.CharField(max_length=16, default="")  # such as a club's id; see `Feature.names_in`
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    series = models.CharField(max_length=16, default="")  # in a rematch, the id of the series' first race
    suggestion = models.JSONField(null=True)  # a difficulty, and handicaps by the seats' public ids

    # Quick match
    quick = models.BooleanField(default=False)
    queue = models.ForeignKey(Queue, models.PROTECT, null=True, related_name="+")  # while it gathers players

    # Racing Demon
    practice = models.BooleanField(default=False)  # a first-timer's round, which counts for nothing
    rounds = models.PositiveSmallIntegerField(default=1)
    round = models.TextField(default="")  # a `LiveRound`, which has secret cards
    wake_at = models.DateTimeField(null=True, db_index=True)  # when its clock next has something to do

    def save(self, **options: Any) -> None:
        while self._state.adding and (not self.code or Race.objects.filter(code=self.code).exists()):
            self.code = new_code(CODE_LENGTH)
        super().save(**options)

    @staticmethod
    def seed_column(game: Game) -> str:
        """The game's seed. If it has none, its deck as a letter for each card: no seed has a capital letter."""
        return game.seed or "".join(ascii_letters[ALL_CARDS.index(card)] for card in game.cards)

    def deal(self) -> tuple[str, Pile]:
        """The seed and the deck."""
        if sorted(self.seed) == sorted(ascii_letters):
            return NO_SEED, tuple(ALL_CARDS[ascii_letters.index(letter)] for letter in self.seed)
        return self.seed, deck_for(self.seed)


class Seat(models.Model):
    """A player, or a recording of a friend or of the computer. The first player's seat is the host's."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="seats")
    kind = models.CharField(max_length=9, default="player")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    device = models.CharField(max_length=16, default="")  # tells two seats apart after their players merge
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="seat")
    joined_at = models.DateTimeField(default=timezone.now)
    online_until = models.DateTimeField(null=True)
    awaited = models.BooleanField(default=False)  # a rematch reserved it for a player who has not arrived

    earlier_wins = models.PositiveIntegerField(default=0)  # in the series, before this race
    head_start = models.PositiveSmallIntegerField(default=0)  # seconds

    recorded = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="recordings")
    strength = models.CharField(max_length=6, default="")
    script = models.JSONField(default=list)  # a recording's remaining steps, each [ms, home, reserve]
    line = models.TextField(default="")
    line_ms = models.JSONField(default=list)  # when a recording ends each step of its line

    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    stuck = models.CharField(max_length=9, default="")  # the game's `State`, while it is stuck
    home = models.PositiveSmallIntegerField(default=1)
    reserve = models.PositiveSmallIntegerField(default=13)
    least_reserve = models.PositiveSmallIntegerField(default=13)  # an undo does not make a card unseen
    course = models.JSONField(default=list)  # [ms, home] each time the seat beat its own best
    best_turn = models.PositiveIntegerField(default=0)  # the race's revision at that best, to break ties

    # Quick match
    win_rate = models.FloatField(null=True)  # its player's, until the countdown
    stand_in = models.BooleanField(default=False)  # a computer that has no game yet; see `late_computers`

    # Racing Demon
    reserve_size = models.PositiveSmallIntegerField(default=RESERVE_SIZE)
    scores = models.JSONField(default=list)  # the points in each round that has ended

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def public_id(self) -> str:
        """The primary key would reveal how many seats other races have, so clients get this instead."""
        return digest(f"{self.race_id}:{self.pk}")[:16]

    @property
    def state(self) -> State:
        return State(self.stuck if self.stuck and self.status == Status.PLAYING else self.status)

    def follow(self, game: Game) -> None:
        state = state_of(game)
        self.status, self.stuck = game.status, state if game.playing and state.has_result else ""

    @property
    def best(self) -> int:
        return int(self.course[-1][1]) if self.course else 1

    @property
    def best_ms(self) -> int:
        return int(self.course[-1][0]) if self.course else 0

    @property
    def standing(self) -> tuple[int, int, int]:
        """Smaller is better: the most cards home reached, and then who got there first."""
        return -self.best, self.best_ms, self.best_turn

    @property
    def is_person(self) -> bool:
        return self.kind == "player"

    def wait_ms(self, seats: list["Seat"]) -> int:
        """How long after the race's start this seat begins."""
        return 1000 * (max(seat.head_start for seat in seats) - self.head_start)

    def is_online(self, now: datetime) -> bool:
        return not self.is_person or bool(self.online_until and self.online_until > now)

    def presence_is_ending(self, now: datetime) -> bool:
        return not self.is_online(now + PRESENCE / 2)

    def record_progress(self, ms: int, home: int, reserve: int, turn: int) -> None:
        self.home, self.reserve, self.least_reserve = home, reserve, min(reserve, self.least_reserve)
        if home > self.best:
            self.course, self.best_turn = [*self.course, [ms, home]], turn
