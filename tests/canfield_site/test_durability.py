"""A power cut cannot be staged here, so these test the settings and the checkpoints on which the promise rests."""

import sqlite3
from contextlib import closing

import pytest
from django.conf import settings
from django.db import OperationalError, connection

from games.web.db.checkpoints import checkpoint_if_due
from tests.services import wait_until

pytestmark = pytest.mark.sqlite_only


def fill_the_log(database):
    """The database file grows only at the next checkpoint."""
    database.executescript(
        "PRAGMA wal_autocheckpoint=0; CREATE TABLE filler(bytes);"
        f"INSERT INTO filler VALUES (zeroblob({2 * settings.SQLITE_LOG_BYTES}))"
    )


def test_by_default_a_commit_waits_for_the_disk_and_starts_no_checkpoint(db):
    read = connection.cursor().execute
    names = ("synchronous", "fullfsync", "wal_autocheckpoint")
    assert [read(f"PRAGMA {name}").fetchone()[0] for name in names] == [2, 1, 0]


def test_a_checkpoint_never_runs_beside_a_write(transactional_db):
    path = connection.settings_dict["NAME"]

    def file_size():
        return settings.DATA_DIR.joinpath(path).stat().st_size

    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        before = file_size()
        fill_the_log(writer)
        writer.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            checkpoint_if_due()
        assert file_size() == before
        writer.execute("ROLLBACK")
        checkpoint_if_due()
        assert file_size() > settings.SQLITE_LOG_BYTES * 2
        writer.execute("DROP TABLE filler")


def test_a_server_checkpoints_by_itself(own_server):
    file = own_server.start().data_dir / "canfield.sqlite3"
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        fill_the_log(writer)
        wait_until(lambda: file.stat().st_size > settings.SQLITE_LOG_BYTES * 2, 30)
