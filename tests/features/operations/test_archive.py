import errno
import gzip
import json
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.api import RemotePlayer
from tests.features.operations import release_samples
from tests.server import Server, wait_until
from tests.services import postgres_for

pytestmark = pytest.mark.slow

RELEASED = sorted(path.stem for path in release_samples.RELEASES.glob("*.json"))


def released(name, target):
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(gzip.decompress((release_samples.RELEASES / f"{name}.sqlite3.gz").read_bytes()))
    return json.loads((release_samples.RELEASES / f"{name}.json").read_text())


def succeed(server, *arguments, now=None):
    done = server.command(*map(str, arguments), now=now)
    assert done.returncode == 0, done.stderr


def check(server, kept):
    try:
        release_samples.check(server.start(release_samples.READ_AT), kept)
    finally:
        server.stop()


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_database_opens_whole(name, tmp_path):
    kept = released(name, tmp_path / "data/canfield.sqlite3")
    check(Server(tmp_path / "data", DATABASE_URL=""), kept)


def test_moving_from_sqlite_to_postgresql_and_back(tmp_path):
    kept = released(RELEASED[-1], tmp_path / "from-sqlite")
    postgres = Server(tmp_path / "postgres", DATABASE_URL=postgres_for(tmp_path))
    succeed(postgres, "restore", tmp_path / "from-sqlite", now=release_samples.READ_AT)
    succeed(postgres, "backup", tmp_path / "from-postgres")
    check(postgres, kept)
    assert "already has players" in postgres.command("restore", tmp_path / "from-sqlite").stderr

    sqlite = Server(tmp_path / "sqlite", DATABASE_URL="")
    succeed(sqlite, "restore", tmp_path / "from-postgres")
    check(sqlite, kept)


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_backup_taken_during_play_restores_into_an_empty_folder(database, tmp_path):
    with Server(
        tmp_path / "live", DATABASE_URL=postgres_for(tmp_path) if database == "postgres" else ""
    ) as live:
        player, done = RemotePlayer(live), threading.Event()
        acknowledged = [player.start(seed="hello")]

        def keep_playing():
            while not done.wait(0.01) and len(acknowledged) < 2000:
                acknowledged.append(player.play(acknowledged[-1], ["s"] * 40))

        (playing := threading.Thread(target=keep_playing)).start()
        try:
            before = wait_until(lambda: len(acknowledged) > 15 and acknowledged[-1])
            succeed(live, "backup", tmp_path / "backup")
        finally:
            done.set()
            playing.join()
        assert "already exists" in live.command("backup", tmp_path / "backup").stderr

    restored = Server(tmp_path / "empty", DATABASE_URL="")
    succeed(restored, "restore", tmp_path / "backup")
    with restored:
        player = RemotePlayer(restored, player.cookie)
        game = player.read(before)
        assert game in acknowledged[acknowledged.index(before) :]
        assert len(player.get(f"/games/{game['id']}/log").json()["entries"]) == game["version"]


def test_what_is_no_backup_is_refused_with_the_reason(tmp_path):
    (tmp_path / "text").write_text("not a database")
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"games" * 1000)[:-10])
    (tmp_path / "zip").write_bytes(b"PK\3\4")
    released(RELEASED[-1], tmp_path / "newer")
    with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
        newer.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', '2030-01-01')"
        )
    for name, reason in [
        ("missing", "no file"),
        ("text", "not a Canfield backup"),
        ("newer", "newer release"),
        ("cut.gz", "cut short"),
        ("zip", "packed with zip"),
        (".", "Is a directory"),
    ]:
        with pytest.raises(CommandError, match=reason):
            call_command("restore", tmp_path / name)


def test_a_backup_that_may_not_be_read_is_not_called_damaged(tmp_path, monkeypatch):
    """The tests may run as root, who can read anything."""

    def refuse(path, *mode):
        raise PermissionError(errno.EACCES, "Permission denied", path)

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(CommandError, match=r"may not read .* restore - <"):
        call_command("restore", tmp_path / "backup")


def test_a_gzipped_backup_is_restored_from_standard_input_as_the_docker_steps_do(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    with (release_samples.RELEASES / f"{RELEASED[0]}.sqlite3.gz").open("rb") as packed:
        done = server.command("restore", "-", stdin=packed)
    assert (done.returncode, done.stderr) == (0, "")
    check(server, released(RELEASED[0], tmp_path / "unpacked"))


def test_a_plain_copy_of_a_live_database_is_refused_or_gets_a_warning(tmp_path):
    live, empty = (Server(tmp_path / name, DATABASE_URL="") for name in ("live", "empty"))
    with live:
        RemotePlayer(live).start(seed="hello")
        shutil.copy(live.data_dir / "canfield.sqlite3", tmp_path / "running")
    succeed(live, "migrate")  # the last to close the database moves the -wal file into it
    shutil.copy(live.data_dir / "canfield.sqlite3", tmp_path / "stopped")

    refused, warned = (empty.command("restore", tmp_path / name) for name in ("running", "stopped"))
    assert (refused.returncode, "-wal" in refused.stderr) == (1, True)
    assert ("-wal" in warned.stderr, warned.stdout) == (True, "Restored. Players: 1. Games: 1.\n")


def test_the_operators_login_and_log_move_with_a_backup(tmp_path):
    released(RELEASED[0], tmp_path / "old/canfield.sqlite3")
    old, new = (
        Server(tmp_path / "old", DATABASE_URL=""),
        Server(tmp_path / "new", DATABASE_URL=postgres_for(tmp_path)),
    )
    succeed(old, "migrate")
    succeed(old, "staff", "olga")
    log = "LogEntry.objects.log_actions(User.objects.get().pk, Player.objects.all()[:1], 2)"
    login = "Session.objects.create(pk='an-open-login', expire_date='2100-01-01T00:00Z')"
    succeed(old, "shell", "-c", f"{log}; {login}")
    succeed(old, "backup", tmp_path / "backup")
    assert b"an-open-login" not in (tmp_path / "backup").read_bytes()
    succeed(new, "restore", tmp_path / "backup")
    read = "e = LogEntry.objects.get(); print(e.user.username, bool(e.get_edited_object().name_key))"
    assert new.command("shell", "-v0", "-c", read).stdout == "olga True\n"
