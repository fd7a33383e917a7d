"""The core names no mode, and forgets none of a player's data."""

import re

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.core.play import registry, shown
from games.core.players import rescues
from games.core.store import totals
from games.core.store.modes import ModeColumns, ModeName
from games.features import FEATURES
from games.features.moderation.actions import reset_name
from games.features.moderation.models import Report
from games.models import Analysis, DailyDeal, Game, OwnPuzzle, RatedGame
from games.models import Player as PlayerRow
from tests.api import Player, ok
from tests.copies import copy_games
from tests.reference import golden
from tests.server import ROOT

SEED, DRAW, WIN = golden("a win", 3)
CORE = ("core", "web")
NAMES = [name for name in ModeName.values if name != ModeName.FREE]
COLUMNS = [field.name for field in ModeColumns._meta.fields]
NAMES_A_MODE = re.compile(
    rf"\.({'|'.join(COLUMNS)})\b|\b({'|'.join(COLUMNS)})(__\w+)?=|\"({'|'.join(NAMES)})\"|ModeName\.({'|'.join(NAMES).upper()})"
)
REFERENCES = [
    field
    for model in apps.get_app_config("games").get_models()
    for field in model._meta.fields
    if field.related_model is PlayerRow and model is not PlayerRow
]


def test_the_core_names_no_mode():
    files = [file for package in CORE for file in (ROOT / "games" / package).rglob("*.py")]
    naming = {str(file.relative_to(ROOT)) for file in files if NAMES_A_MODE.search(file.read_text())}
    assert naming == {"games/core/store/modes.py"}


def test_the_core_does_not_know_of_challenges():
    files = (ROOT / "games/core").rglob("*.py")
    assert [file.name for file in files if "challenge" in file.read_text().lower()] == []


def test_every_feature_is_listed_and_every_mode_has_its_rules():
    folders = [file.parent.name for file in ROOT.glob("games/features/*/__init__.py")]
    assert sorted(FEATURES) == sorted(f"games.features.{name}" for name in folders)
    assert [mode.name for mode in registry.modes()] == NAMES


def rows_of(player_id):
    return {str(field): field.model.objects.filter(**{field.name: player_id}).count() for field in REFERENCES}


@pytest.fixture
def owner(db):
    """A player with a row in every model that refers to a player."""
    player, friend, today = Player(), Player(), timezone.now().date()
    game = player.win(player.start(level=1))
    row = Game.objects.get(pk=game["id"])
    Analysis.objects.create(
        game=row, player=row.player, played_at=row.played_at, line=row.line, method=1, findings=[]
    )
    RatedGame.objects.create(game=row, player=row.player, played_at=row.played_at, version=0, method=1)
    player.id = row.player_id
    DailyDeal.objects.create(date=today, seed=SEED, draw=DRAW)
    player.play(player.start(daily=str(today)), WIN)
    player.link("watch", game)
    player.redeem(friend.link("watch", friend.start(seed="theirs")))
    ok(player.post("/races"))
    ok(player.post("/puzzles/next"))
    ok(player.post("/clubs", name="Ours"))
    ok(player.post("/reports", name=friend.me()["name"]))
    reset_name(player.id, player.me()["name"])
    ok(friend.post("/reports", name=player.me()["name"], daily=str(today)))
    OwnPuzzle.objects.create(player=row.player, game=row, table="", theme="gap", outcomes=[], rating=0)
    rescues.create(player.id)
    shown.record_line(player.id, row)
    copy_games(Game.objects.filter(pk=row.pk), totals.MOST_LEFT_OUT)
    totals.add_all_older_games()
    assert [name for name, count in rows_of(player.id).items() if not count] == [], (
        "Give this player such a row."
    )
    return player


def test_a_merge_moves_the_rows_of_every_model_that_refers_to_a_player(owner):
    link, before = Player().link("player"), rows_of(owner.id)
    kept = PlayerRow.objects.latest("pk")
    own = rows_of(kept.pk)
    owner.redeem(link)
    totals.add_all_older_games()
    gained = {name: count - own[name] for name, count in rows_of(kept.pk).items()}
    assert gained == before


def test_a_deletion_leaves_no_row_in_any_model_that_refers_to_a_player(owner):
    """A reference that is set to null would leave the row behind, so this looks for the rows themselves."""
    rows = [
        (field, list(field.model.objects.filter(**{field.name: owner.id}).values_list("pk", flat=True)))
        for field in REFERENCES
        if field.model
        is not Report  # it stays, without the player: see tests/features/moderation/test_reports.py
    ]
    assert owner.delete("/me").status_code == 204
    assert [str(field) for field, ids in rows if field.model.objects.filter(pk__in=ids).exists()] == []


def test_the_export_reads_every_model_that_refers_to_a_player(owner):
    with CaptureQueriesContext(connection) as queries:
        ok(owner.get("/me/export"))
    read = set(re.findall(r'FROM "(\w+)"', " ".join(query["sql"] for query in queries)))
    assert [str(field) for field in REFERENCES if field.model._meta.db_table not in read] == []


def test_a_mode_that_forgets_its_name_does_not_replace_free_play():
    with pytest.raises(ImproperlyConfigured, match="name"):
        registry.register(registry.Mode())
