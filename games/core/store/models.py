from typing import NamedTuple

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.modes import ModeColumns, ModeName
from games.rules.cards import Pile, pile_of
from games.rules.deal import RULES_VERSION, lay_out
from games.rules.history import History
from games.rules.line import Line
from games.rules.outlook import is_stuck
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.rules.table import Table
from games.web.ids import new_id


class Status(models.TextChoices):
    PLAYING = "playing"
    WON = "won"
    RESIGNED = "resigned"
    ENDED = "ended"  # its time ran out


class Kind(NamedTuple):
    """Statistics are kept apart for each kind of game."""

    rules: str
    draw: int


class Game(ModeColumns):
    """A deal and its log of moves. The table and the counts are derived from them, and stored to avoid replays."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    mode = models.CharField(max_length=16, choices=ModeName, default=ModeName.FREE)
    competing = models.BooleanField(default=False)  # the seed and the face-down reserve are secret

    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    seed = models.CharField(max_length=64)  # empty if the deal was given as a deck
    deck = models.CharField(max_length=104)
    draw = models.PositiveSmallIntegerField()
    rules = models.CharField(max_length=16, default=CLASSIC.name)
    winnable = models.BooleanField(default=False)  # the deal was proven winnable when it was dealt
    difficulty = models.CharField(max_length=6, default="")  # empty unless one was asked for

    log_tail = models.BinaryField(default=b"")  # the entries after the last full LogPage
    version = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    assisted = models.BooleanField(default=False)
    advised_at = models.DateTimeField(null=True)  # after this, a card move or an undo sets `assisted`
    put_away_at = models.DateTimeField(null=True)
    in_totals = models.BooleanField(default=False)  # see totals.py

    table = models.TextField()
    line = models.TextField(default="")
    undone = models.TextField(default="")
    # These three are used only with runs. See long_lines.py.
    line_tables = models.TextField(default="")  # where `line` starts, and its checkpoints
    line_pages = models.PositiveSmallIntegerField(default=0)
    undone_pages = models.PositiveSmallIntegerField(default=0)
    home = models.PositiveSmallIntegerField(default=1)
    card_moves = models.PositiveIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)

    started_at = models.DateTimeField(default=timezone.now)
    entered_at = models.DateTimeField(null=True)  # its first card move or, if it made none, its end
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            *ModeColumns.Meta.indexes,
            # The last three columns let a filtered list skip games without reading their rows.
            models.Index(
                fields=["player", "-played_at", "-id", "status", "mode", "put_away_at"],
                name="game_last_played",
            ),
            models.Index(
                fields=["player", "started_at"], condition=Q(in_totals=False), name="game_not_in_totals"
            ),
            models.Index(fields=["player"], condition=Q(competing=True), name="game_competing"),
            models.Index(fields=["started_at"], name="game_started"),
        ]

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def known_winnable(self) -> bool:
        return self.winnable or self.status == Status.WON

    @property
    def stuck(self) -> bool:
        return is_stuck(Table.from_text(self.table))

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def cards(self) -> Pile:
        return pile_of(self.deck)

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    def opening(self) -> Table:
        return lay_out(self.cards, self.draw, self.rule_set)

    def line_start(self) -> Table:
        """The table from which `line` is played."""
        return Table.from_text(self.line_tables.partition(" ")[0]) if self.line_pages else self.opening()

    def history(self) -> History:
        """As far back as the row goes."""
        line, undone, table = (
            Line.from_text(self.line),
            Line.from_text(self.undone),
            Table.from_text(self.table),
        )
        checkpoints = tuple(self.line_tables.split()[1:])
        return History(self.line_start(), line, undone, self.card_moves, table, checkpoints=checkpoints)


class LinePage(models.Model):
    """Steps of a long line, or of what can be redone, that do not fit in the game's row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="pages_of_line", db_index=False)
    undone = models.BooleanField()
    number = models.PositiveSmallIntegerField()
    steps = models.TextField()
    tables = models.TextField()  # where the steps start, and their checkpoints

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "undone", "number"], name="one_line_page_per_number")
        ]


class LogPage(models.Model):
    """A full page of a long game's log. It never changes."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log_pages", db_index=False)
    number = models.PositiveSmallIntegerField()
    entries = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_page_per_number")]


class Totals(models.Model):
    """The sums of a player's games that are marked `in_totals`. Bests are of unassisted wins."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="totals", db_index=False)
    rules = models.CharField(max_length=16, default=CLASSIC.name)
    draw = models.PositiveSmallIntegerField()
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    coached_played = models.PositiveIntegerField(default=0)
    coached_won = models.PositiveIntegerField(default=0)
    best_seconds = models.PositiveBigIntegerField(null=True)
    fewest_card_moves = models.PositiveIntegerField(null=True)
    cards_home = models.JSONField()  # [n] counts the games with n cards home

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "rules", "draw"], name="one_total_per_kind")]


class WinStreak(models.Model):
    """A player's wins in a row at one rule set and draw. `streaks.py` has the rules."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="streaks", db_index=False)
    rules = models.CharField(max_length=16, default=CLASSIC.name)
    draw = models.PositiveSmallIntegerField()
    current = models.PositiveIntegerField(default=0)
    best = models.PositiveIntegerField(default=0)
    broken_at = models.DateTimeField(null=True)
    # The game in progress, not yet counted.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "rules", "draw"], name="one_streak_per_kind")
        ]


class SeenLine(models.Model):
    """The coach has shown this player how to win this deal, so their games on it are assisted, under any rules."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="seen_lines", db_index=False)
    deck = models.CharField(max_length=104)
    key = models.CharField(max_length=32)  # the deck's `deal_key`
    draw = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deck", "draw"], name="one_line_per_deal")]
        indexes = [models.Index(fields=["player", "key"], name="line_by_key")]


class ShownDeal(models.Model):
    """A game showed this player the deal of a contest that was open then. `core/play/shown.py` has the rule."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="shown_deals", db_index=False)
    contest = models.CharField(max_length=32)
    game = models.CharField(max_length=16)  # not a foreign key, so that the row outlives the game
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "contest"], name="shown_by_contest")]
