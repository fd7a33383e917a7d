import pytest

from games.solver.compiled import cache_folder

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
    assert folder_for(package).parent == package / "shared"
    monkeypatch.delenv("CANFIELD_CACHE_DIR")
    assert folder_for(package).parent == package / "data" / "cache"
