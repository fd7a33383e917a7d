import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from django.db import connection

from games.features.operations import daily_backups as module
from games.features.operations.daily_backups import SPARE_BYTES, DailyBackups, daily_backups
from games.web.db import backup_folder
from games.web.db.backup_folder import folder, kept
from games.web.limits import rates
from tests.api import Player, RemotePlayer, at_once
from tests.core.pages.markup import html_of, text_of
from tests.features.moderation.staff import Operator
from tests.services import wait_until

pytestmark = pytest.mark.sqlite_only
START = datetime(2027, 1, 5, 12, tzinfo=UTC)


@pytest.fixture
def on_day(transactional_db, settings, tmp_path, time_machine, monkeypatch):
    """Runs the task so many days after 5 January, and returns the days of the month of the backups."""
    settings.DATA_DIR, settings.BACKUPS = tmp_path, 3
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr(daily_backups, "failure", None)
    Player().start(seed="c1")

    def run(*days):
        for day in days:
            time_machine.move_to(START + timedelta(days=day))
            daily_backups.back_up_if_due()
        return [backup.day.day for backup in kept()]

    return run


def names():
    return sorted(path.name for path in folder().iterdir())


def operators_page():
    rates._counters.cache_clear()
    (operator := Operator()).log_in()
    return text_of(html_of(operator.client.get("/admin/")).find(".//section[@id='backups']"))


def privacy_page():
    return text_of(html_of(Player().client.get("/privacy")).find(".//p[@id='backups']"))


def disk_with_room(monkeypatch, backups):
    """A disk that, besides what must stay free, holds this many backups."""
    size, usage = module._database_bytes(), shutil.disk_usage(folder())
    total = SPARE_BYTES + int(backups * size)
    monkeypatch.setattr(
        shutil,
        "disk_usage",
        lambda path: usage._replace(free=total - sum(b.path.stat().st_size for b in kept())),
    )


def test_one_is_made_each_day_and_the_stated_number_is_kept(on_day, settings):
    assert on_day(0, 0.2) == [5]
    assert on_day(1, 2, 3) == [6, 7, 8]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder(), kept()[0].path)] == [0o700, 0o600]
    assert "8 January 2027" in operators_page()
    assert "up to 3 days" in privacy_page()
    settings.BACKUPS = 1
    assert on_day(3) == [8]
    assert "up to 1 day," in privacy_page()


def test_a_site_with_no_player_yet_has_none(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    DailyBackups().back_up_if_due()
    assert list(tmp_path.iterdir()) == []


def test_a_deleted_player_leaves_the_backups_in_the_stated_time(on_day):
    player = Player()
    player.patch("/me", name="Zebedee")
    on_day(0)
    player.delete("/me")
    on_day(1, 2)
    assert [b"Zebedee" in backup.path.read_bytes() for backup in kept()] == [True, False, False]
    on_day(3)
    assert not any(b"Zebedee" in backup.path.read_bytes() for backup in kept())


def test_after_a_month_switched_off_the_old_ones_stay_and_the_privacy_page_says_so(on_day):
    assert on_day(0, 1, 2, 35) == [6, 7, 9]
    assert "is from 6 Jan 2027" in privacy_page()


def test_a_wrong_clock_does_not_make_a_backup_outlive_newer_ones(on_day):
    assert on_day(3650, 0, 1, 2) == [5, 6, 7]


@pytest.mark.parametrize("why", ["setting", "postgresql"])
def test_when_they_are_off_none_is_made_or_removed_and_both_pages_say_so(on_day, settings, monkeypatch, why):
    on_day(0)
    if why == "setting":
        settings.BACKUPS = 0
    else:
        monkeypatch.setattr(backup_folder, "connection", SimpleNamespace(vendor="postgresql"))
    assert on_day(1, 20) == [5]
    assert "makes no daily backups" in operators_page()
    assert "does not back itself up. The oldest backup that it still has is from 5 Jan 2027" in privacy_page()


def test_the_operators_own_files_are_left_alone(on_day):
    on_day(0)
    first = kept()[0].path.name
    own = [
        "canfield-2020-01-01.sqlite3",
        f"{first}.gz",
        f"keep-{first}",
        "automatic-00000-2020-13-45.sqlite3",
    ]
    for name in own:
        (folder() / name).write_text("mine")
    assert on_day(1, 2, 3, 4) == [7, 8, 9]
    assert [(folder() / name).read_text() for name in own] == ["mine"] * 4


def test_on_a_tight_disk_older_ones_make_room(on_day, monkeypatch):
    on_day(0, 1, 2)
    disk_with_room(monkeypatch, 2.5)
    assert on_day(3) == [7, 8]
    assert "Kept: 2 of 3" in operators_page()


def test_on_a_full_disk_nothing_is_written_or_removed_and_the_page_says_why(on_day, monkeypatch):
    on_day(0, 1)
    before = names()
    with monkeypatch.context() as patch:
        disk_with_room(patch, 1.5)
        on_day(2)
    assert names() == before
    assert all(words in operators_page() for words in ("failed", "MB free", "6 January 2027"))
    assert on_day(2.1) == [5, 6, 7]
    assert "failed" not in operators_page()


@pytest.mark.parametrize("fault", ["damaged", "No space left"])
def test_a_bad_copy_replaces_nothing_and_leaves_no_file(on_day, settings, monkeypatch, fault):
    def spoil(target):
        target.write_bytes(kept()[0].path.read_bytes()[:5000])
        if fault != "damaged":
            raise OSError(28, fault)

    settings.BACKUPS = 1
    on_day(0)
    before = names()
    monkeypatch.setattr(module, "back_up", spoil)
    on_day(1)
    assert names() == before
    assert fault in operators_page()


def test_what_a_killed_server_left_is_removed(on_day):
    on_day(0)
    before = names()
    (folder() / ".unfinished").mkdir()
    (folder() / ".unfinished/backup.sqlite3").write_text("half")
    on_day(0)
    assert names() == before


def test_a_backup_needs_no_lock_that_a_move_needs(on_day):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert on_day(0) == [5]


def test_of_several_that_try_at_once_one_makes_it(on_day, caplog):
    def run(task):
        task.back_up_if_due()
        connection.close()
        return task.failure

    with caplog.at_level("INFO", "games"):
        assert at_once(partial(run, DailyBackups()) for _ in range(4)) == [None] * 4
    assert (len(names()), caplog.text.count("Backed up")) == (1, 1)


def test_a_server_backs_itself_up_by_default_and_the_backup_restores(own_server, tmp_path):
    player = RemotePlayer(own_server.start())
    game = player.play(player.start(seed="c1"), "s s")
    del own_server.env["CANFIELD_BACKUPS"]
    own_server.restart()
    [backup] = wait_until(lambda: list(own_server.data_dir.glob("daily-backups/automatic-*")))
    own_server.stop()
    for file in own_server.data_dir.glob("canfield.sqlite3*"):
        file.rename(tmp_path / file.name)
    assert own_server.command("restore", str(backup)).stdout == "Restored. Players: 1. Games: 1.\n"
    assert RemotePlayer(own_server.start(), player.cookie).read(game)["table"] == game["table"]
