import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from canfield_site import environment
from games.solver.cache import Cache, cache, folder
from games.solver.compiled import cache_folder, compiled

folder_for = cache_folder.__wrapped__


@pytest.fixture
def package(tmp_path):
    (tmp_path / "caller.py").write_text("one = 1")
    (tmp_path / "callee.py").write_text("two = 2")
    return tmp_path


def test_a_change_to_any_source_of_the_package_makes_a_new_cache(package):
    before = folder_for(package)
    assert folder_for(package) == before
    (package / "callee.py").write_text("two = 3")
    assert folder_for(package) != before


def test_a_change_to_the_solver_makes_a_new_cache_for_other_packages(package, tmp_path_factory, monkeypatch):
    solver = tmp_path_factory.mktemp("solver")
    monkeypatch.setattr("games.solver.compiled.SOLVER", solver)
    before = folder_for(package)
    (solver / "position.py").write_text("three = 3")
    assert folder_for(package) != before


def test_the_cache_lives_in_the_data_folder_unless_it_has_its_own(package, monkeypatch):
    monkeypatch.setenv("CANFIELD_DATA_DIR", str(package / "data"))
    monkeypatch.setenv("CANFIELD_CACHE_DIR", str(package / "shared"))
    assert folder() == package / "shared"
    monkeypatch.delenv("CANFIELD_CACHE_DIR")
    assert folder() == package / "data" / "cache"


def double(number):
    return 2 * number


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Does what a new process would, and says whether it had to compile."""
    monkeypatch.setenv("CANFIELD_CACHE_DIR", str(tmp_path / "cache"))

    def start():
        function = compiled(double)
        assert function(21) == 42
        return bool(function.stats.cache_misses)

    return start


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 4] ^= 1
    path.write_bytes(content)


def make_unreadable(path):
    path.unlink()
    path.symlink_to(path)  # a file mode would not stop root


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "garbage": lambda path: path.write_bytes(b"garbage" * 100),
    "one bit": flip_a_bit,
    "unreadable": make_unreadable,
    "checksum of garbage": lambda path: cache.save(str(path.relative_to(folder())), b"garbage"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_logged_and_rebuilt(compiles, damage, caplog):
    assert [compiles(), compiles(), caplog.text] == [True, False, ""]
    [path] = folder().glob("*/*")
    damage(path)
    assert [compiles(), compiles()] == [True, False]
    assert f"damaged at {path}" in caplog.text


def test_a_full_disk_is_logged_and_leaves_no_half_written_file(compiles, monkeypatch, caplog):
    def fill_up(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert compiles()
    assert "cannot be written (No space left on device)" in caplog.text
    assert list(folder().glob("*/*")) == []


def test_writers_at_the_same_time_never_show_a_reader_half_a_file(compiles):
    versions = [bytes([number]) * 200_000 for number in range(4)]

    def save_and_load(code):
        Cache().save("shared/entry.bin", code)
        return Cache().load("shared/entry.bin")

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(save_and_load, versions * 20)) <= set(versions)
    assert len(list(folder().glob("*/*"))) == 1


def test_a_read_only_cache_folder_does_not_stop_the_start(tmp_path, monkeypatch):
    def refuse(dir):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setenv("CANFIELD_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    assert environment.folder("CANFIELD_CACHE_DIR", "", may_be_read_only=True) == tmp_path
    with pytest.raises(environment.BadSetting):
        environment.folder("CANFIELD_CACHE_DIR", "")
