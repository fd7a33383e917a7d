import os
import re
import subprocess

from tests.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_curl_game_wins(server, tmp_path):
    script = re.search(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    env = {**os.environ, "CANFIELD_URL": server.wait_for_solver().url, "no_proxy": "127.0.0.1"}
    done = subprocess.run(["sh", "-e", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout == '"won"\n', done.stderr


def test_every_link_between_pages_leads_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text())
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert ROOT / "docs/api.md" in PAGES
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
