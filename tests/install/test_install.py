"""The installed program, in a clean environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import httpx
import pytest

from tests.api import RemotePlayer, ok, receive, refusal
from tests.reference import golden
from tests.server import ROOT, Server, wait_until
from tests.services import Redis, postgres_for


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, so that the test covers what is about to be committed."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Test", cwd=copy)
    return copy


def wheel_of(repository, folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, repository)
    [wheel] = folder.glob("*.whl")
    top_level = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"canfield_site", "games"}
    return str(wheel)


def lowest_versions():
    """Each dependency, pinned to the lower bound that pyproject.toml gives it."""
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [
        re.fullmatch(r"(.+)>=([0-9.]+),<[0-9.]+", text).expand(r"\1==\2")
        for text in ranges
        if ";" not in text
    ]


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


def serve(program, server, **env):
    """Start the installed program, and check its first page and that page's files."""
    command = [program, "serve", "--port", str(server.port)]
    server.process = subprocess.Popen(
        command, cwd=program.parent, env=server.env | {"PATH": str(program.parent), **env}
    )
    player = RemotePlayer(server)

    def first_page():
        try:
            return player.client.get("/")
        except httpx.TransportError:
            assert server.process.poll() is None
            return None

    page = wait_until(first_page, 120)
    files = [part.split('"')[0].split("#")[0] for part in page.text.split('="/static/')[1:]]
    assert {player.client.get(f"/static/{name}").status_code for name in files} == {200}
    return player


@pytest.mark.sqlite_only
def test_pip_install_from_git_gives_a_playable_game(repository, own_server, tmp_path):
    """This borrows the tests' own dependencies. The next test installs them afresh."""
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-compile"]
    run(*pip, "--target", target, f"git+{repository.as_uri()}")
    player = serve(target / "bin/canfield", own_server, PYTHONPATH=str(target))
    seed, draw, moves = golden("a win", 3)
    assert player.play(player.start(seed=seed, draw=draw), moves)["status"] == "won"
    assert (target / "canfield_site/frontend/templates/table.html").exists()


@pytest.mark.first
def test_a_wheel_with_the_lowest_versions_plays_a_game_with_its_solver(repository, redis, tmp_path):
    targets = [wheel_of(repository, tmp_path), *lowest_versions()]
    env = {"DATABASE_URL": postgres_for(tmp_path), "REDIS_URL": redis.url, "CANFIELD_RATE_LIMITS": "on"}
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "venv/bin/python",
        "install",
        "--no-compile",
        *targets,
    )

    server = Server(tmp_path / "data", **env)
    del server.env["CANFIELD_CACHE_DIR"]  # so this is a very first start, compile and all
    program = tmp_path / "venv/bin/canfield"
    try:
        player = serve(program, server)
        assert player.start(draw=3)["winnable"]
        game = player.start(seed="c1", draw=3)
        server.wait_for_solver()
        with player.socket(f"/ws/games/{game['id']}") as socket:
            while game["status"] == "playing":
                game = player.play(game, ok(player.post(f"/games/{game['id']}/hint"))["moves"])
            receive(socket, lambda message: message["game"]["status"] == "won")
        assert player.link("watch", game)["qr"]
        assert len(ok(player.get("/me/export"))["games"]) == 2
        assert "Game" in ok(player.get("/schema"))["components"]["schemas"]
        assert refusal(player.send("POST", "/games", b" " * 70_000)) == (413, "too_large")
        assert run(program, "survey", "--help", env=server.env)
    finally:
        server.stop()
