"""A host that cannot save games says so."""

import shutil
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.test.utils import CaptureQueriesContext

from games.core.players.models import Player
from games.features.operations import database_health
from tests.api import refusal
from tests.features.operations.release_samples import RELEASES


@pytest.fixture(autouse=True)
def clock(monkeypatch, db):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(database_health, "monotonic", lambda: clock.now)
    database_health.database.__init__()
    yield clock
    database_health.database.__init__()


def reason(client):
    answer = client.get("/healthz?only=database")
    assert answer.status_code == (503 if "reason" in answer.json() else 200)
    return answer.json().get("reason", "")


def test_nothing_is_restored_into_a_later_releases_database():
    MigrationRecorder(connection).record_applied("games", "9999_from_the_future")
    with pytest.raises(CommandError, match="migrated by a later release"):
        call_command("restore", min(RELEASES.glob("*.sqlite3.gz")))
    assert not Player.objects.exists()


def test_many_probes_make_one_write(client, clock):
    with CaptureQueriesContext(connection) as queries:
        for clock.now in (0, 0, 1, 1.9, 2, 2, 3):
            assert not reason(client)
    assert sum(query["sql"].startswith("INSERT") for query in queries) == 2


def test_sqlites_disk_is_full_before_a_write_fails(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=4096))
    assert ("disk is full" in reason(client)) == (connection.vendor == "sqlite")


def test_a_write_that_found_the_disk_full_counts_for_a_while(transactional_db, player, clock):
    def full(execute, sql, *rest):
        if sql.startswith('INSERT INTO "games_game"'):
            cause = Exception()
            cause.sqlstate = "53100"
            raise OperationalError from cause
        return execute(sql, *rest)

    with connection.execute_wrapper(full):
        assert refusal(player.post("/games", seed="hello")) == (503, "busy")
    assert "disk is full" in reason(player.client)
    clock.now += database_health.FULL_SECONDS
    assert not reason(player.client)


@pytest.mark.parametrize("command", ["migrate", "prune", "staff olga", "reset_nickname Bob"])
def test_a_later_releases_database_is_refused(client, command):
    MigrationRecorder(connection).record_applied("games", "9999_from_the_future")
    with pytest.raises(CommandError, match="later release"):
        call_command(*command.split())
    assert "later release" in reason(client)
