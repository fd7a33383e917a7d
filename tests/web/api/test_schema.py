"""Schemathesis, seeded, against a real server."""

import subprocess
import sys

import pytest
from jsonschema_rs import Draft202012Validator

from tests.api import COOKIE, RemotePlayer, ok
from tests.reference import golden

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
CONFIG = """
[checks.not_a_server_error]
expected-statuses = ["2xx", "4xx"]

[[operations]]
include-path-regex = "^/api/v1/games/"
parameters = {{ "path.id" = "{game}" }}

[[operations]]
include-path-regex = "^/api/v1/races/"
parameters = {{ "path.id" = "{race}" }}

[[operations]]
include-path-regex = "^/api/v1/me/devices/"
parameters = {{ "path.id" = "{device}" }}
"""


@pytest.mark.first
@pytest.mark.sqlite_only
def test_no_500_and_no_answer_outside_the_schema(own_server, tmp_path):
    player = RemotePlayer(own_server.start().wait_for_solver())
    seed, draw, win = golden("a win", 3)
    player.play(player.start(seed=seed, draw=draw), win)
    ids = {"game": player.start(seed="c1", draw=3)["id"], "race": ok(player.post("/races"))["id"]}
    RemotePlayer(own_server).redeem(player.link("player"))
    ids["device"] = ok(player.get("/me/devices"))["results"][1]["id"]
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(**ids))
    # Deleting the player, or their own device, would turn every later request into a stranger's 404.
    options = f"--seed 1 --max-examples 12 --phases examples,coverage,fuzzing --checks {CHECKS} --no-color"
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{own_server.url}/api/v1/schema",
        *options.split(),
    ]
    command += ["--exclude-name", "DELETE /api/v1/me", "--header", f"Cookie: {COOKIE}={player.cookie}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    assert len(ok(player.get("/games"))["results"]) > 2  # it was this player throughout


def test_the_docs_page_needs_no_outside_request(client):
    page = client.get("/api/docs").text
    assert "://" not in page
    addresses = [part.split('"')[0] for part in page.split('="/static/')[1:]]
    assert any("swagger-ui-bundle" in address for address in addresses)
    for address in addresses:
        assert client.get(f"/static/{address}").status_code == 200


def test_every_json_answer_has_an_example_that_fits_its_schema(client):
    """After a change to a route, run `python -m scripts.api_examples`."""
    schema = client.get("/api/v1/schema").json()
    assert schema["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            assert {"token": []} in operation["security"]
            answers = [answer for status, answer in operation["responses"].items() if status.startswith("2")]
            parts = (
                each.get("content", {}).get("application/json")
                for each in (operation.get("requestBody", {}), *answers)
            )
            contents = list(filter(None, parts))
            assert not contents or any("examples" in content for content in contents), path
            for content in contents:
                validator = Draft202012Validator({**content["schema"], "components": schema["components"]})
                for example in content.get("examples", {}).values():
                    assert validator.is_valid(example["value"]), (
                        path,
                        next(validator.iter_errors(example["value"])),
                    )
