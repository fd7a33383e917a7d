"""The installed program, in a clean environment outside the checkout."""

import shutil
import subprocess
import sys
import zipfile

import httpx
import pytest

from tests.api import RemotePlayer, ok
from tests.server import ROOT, Server, wait_until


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_install_gives_a_playable_game_with_its_solver(source, repository, tmp_path):
    target = wheel_of(repository, tmp_path) if source == "wheel" else f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "venv/bin/python",
        "install",
        "--no-compile",
        target,
    )

    server = Server(tmp_path / "data")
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
        hint = ok(player.post(f"/games/{game['id']}/hint"))
        assert player.play(game, hint["moves"])["card_moves"] == 1
    finally:
        server.stop()
