"""Runs the manual's examples, and follows its links."""

import os
import re
import subprocess
import sys

import pytest

from tests.server import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_curl_game_wins(server, tmp_path):
    [script] = examples("api.md", "sh")
    env = {**os.environ, "CANFIELD_URL": server.wait_for_solver().url, "no_proxy": "127.0.0.1"}
    done = subprocess.run(["sh", "-e", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout == '"won"\n', done.stderr


@pytest.mark.slow
def test_the_python_examples_run_without_django():
    scripts = examples("solver.md", "python")
    assert scripts
    for script in scripts:
        without_django = f"import sys; sys.modules['django'] = None\n{script}"
        done = subprocess.run(
            [sys.executable, "-c", without_django], cwd=ROOT, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_to_a_file_and_its_heading():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^):]+)\)", page.read_text())]
    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []
