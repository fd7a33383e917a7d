"""Adds the mode in `sprint/` to a copy of the project, as `games/features/sprint/`, and plays it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.api import RemotePlayer, ok, refusal
from tests.reference import golden
from tests.server import ROOT, Server

SEED, _DRAW, WIN = golden("a win", 3)
# Each is a file, the line to add to it, and the line that this follows.
REGISTRATION = [
    ("games/features/__init__.py", '"games.features.sprint",', '"games.features.races",'),
    ("games/core/store/modes.py", 'SPRINT = "sprint"', 'RACE = "race"'),
    (
        "games/models.py",
        "from games.features.sprint.models import SprintBest",
        "from games.features.puzzles.models import OwnPuzzle, Puzzle, SeenPuzzle",
    ),
    ("pyproject.toml", '"sprint",', '"daily | levels | puzzles | races",'),
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("games", "canfield_site", "frontend"):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / file, copy)
    shutil.copytree(Path(__file__).with_name("sprint"), copy / "games/features/sprint")
    for file, line, after in REGISTRATION:
        text, added = re.subn(
            rf"^( *){re.escape(after)}$", rf"\g<0>\n\1{line}", (copy / file).read_text(), flags=re.MULTILINE
        )
        assert added == 1, file
        (copy / file).write_text(text)
    return copy


@pytest.mark.slow
def test_a_mode_is_one_folder_and_its_registration_lines(project, tmp_path):
    layers = subprocess.run(
        [Path(sys.executable).with_name("lint-imports")], cwd=project, capture_output=True, text=True
    )
    assert layers.returncode == 0, layers.stdout
    server = Server(tmp_path, root=project)
    assert "Create model SprintBest" in server.command("makemigrations").stdout
    with server:
        player, other = RemotePlayer(server), RemotePlayer(server)
        game = player.start(sprint=SEED)
        assert (game["mode"], game["seed"], game["deck"]) == ("sprint", None, None)
        assert game["may"]["own"] == ["move", "resign", "link", "put_away"]
        assert refusal(player.post(f"/games/{game['id']}/hint")) == (403, "forbidden")
        assert refusal(player.post("/games", sprint=SEED, seed=SEED)) == (400, "invalid")
        assert player.client.get(f"/games/{game['id']}").status_code == 200

        won = player.play(game, WIN)
        assert (won["seed"], ok(player.get("/sprint"))) == (SEED, {"home": 52})
        assert ok(player.get("/games?mode=sprint"))["results"] == [won]
        assert player.start(retry=game["id"])["mode"] == "free"
        assert "sprint" in ok(player.get("/schema"))["components"]["schemas"]["NewGame"]["properties"]

        player.redeem(other.link("player"))
        assert ok(other.get("/me/export"))["sprints"] == [{"home": 52}]
        assert other.delete("/me").status_code == 204
        assert ok(player.get("/sprint")) == {"home": 0}
