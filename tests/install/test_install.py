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
    return [re.fullmatch(r"(.+)>=([0-9.]+),<[0-9.]+", text).expand(r"\1==\2") for text in ranges]


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.mark.parametrize("source", ["git", "wheel with the lowest versions"])
def test_pip_install_gives_a_playable_game_with_its_solver(source, repository, redis, tmp_path):
    targets, env = [f"git+{repository.as_uri()}"], {}
    if source != "git":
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
    command = [tmp_path / "venv/bin/canfield", "serve", "--port", str(server.port)]
    server.process = subprocess.Popen(
        command, cwd=tmp_path, env=server.env | {"PATH": str(tmp_path / "venv/bin")}
    )
    try:
        player = RemotePlayer(server)

        def first_page():
            try:
                return player.client.get("/")
            except httpx.TransportError:
                assert server.process.poll() is None
                return None

        page = wait_until(first_page, 120)
        files = [part.split('"')[0].split("#")[0] for part in page.text.split('="/static/')[1:]]
        assert files
        assert {player.client.get(f"/static/{name}").status_code for name in files} == {200}
        game = player.start(draw=3)
        server.wait_for_solver()
        with player.socket(f"/ws/games/{game['id']}") as socket:
            while game["status"] == "playing":
                game = player.play(game, ok(player.post(f"/games/{game['id']}/hint"))["moves"])
            receive(socket, lambda message: message["game"]["status"] == "won")
        assert player.link("watch", game)["qr"]
        assert len(ok(player.get("/me/export"))["games"]) == 2
        assert "Game" in ok(player.get("/schema"))["components"]["schemas"]
        assert refusal(player.send("POST", "/games", b" " * 70_000)) == (413, "too_large")
        assert run(command[0], "survey", "--help", env=server.env)
    finally:
        server.stop()
