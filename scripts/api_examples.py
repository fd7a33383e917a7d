"""Records the OpenAPI schema's examples, by calling every route on a throw-away database.

Run as `python -m scripts.api_examples` after a change to a route's fields.
"""

import json
import re
import time
from io import StringIO
from typing import Any

from benchmarks.databases import use_database

# isort: split
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.core.play.api.examples import RECORDED
from games.core.solving import jobs
from games.core.solving.pool import pool
from games.features.puzzles.catalogue import shipped
from games.features.races.models import Race
from games.rules.deal import deal, deck_for

examples: dict[str, dict[str, Any]] = {}


class Player:
    def __init__(self) -> None:
        self.client = Client()

    def __call__(self, route: str, *parts: str, **body: Any) -> Any:
        """`parts` fill the route's braces. A route's last call becomes its example."""
        method, path = route.replace(" ", " /api/v1").split()
        address = re.sub(r"{\w+}", "{}", path).format(*parts)
        response = self.client.generic(method, address, json.dumps(body) if body else "", "application/json")
        content = response.getvalue()
        assert response.status_code < 300, (route, content)
        answer = json.loads(content) if content else None
        examples[f"{method} {path}"] = {
            "request": body or None,
            "status": response.status_code,
            "answer": answer,
        }
        return answer


def record_games(ann: Player, bob: Player) -> None:
    ann("POST /tokens", name="Greedy", bot=True)
    Player()("POST /invitation", token="pT4kWq9ZrX2mBv7LcN5hJd3F")
    ann("POST /decks", text=" ".join(deck_for("hello")))
    game = ann("POST /games", seed="c1", draw=3)["id"]
    ann("PATCH /me", name="Ann", preferences={"theme": "dark"})
    bob("PATCH /me", name="Bob")
    ann("POST /games/{id}/moves", game, version=0, moves=ann("POST /games/{id}/hint", game)["moves"])
    ann("POST /games/{id}/advice", game, line=["s"], follow=2)
    ann("PATCH /games/{id}", game, put_away=True)
    for route in (
        "GET ",
        "GET /log",
        "GET /access",
        "GET /earned",
        "POST /resign",
        "POST /review",
        "POST /analysis",
        "GET /puzzles",
    ):
        ann(route.replace(" ", " /games/{id}"), game)
    for route in (
        "GET /games",
        "GET /me",
        "GET /me/collection",
        "POST /me/strength",
        "GET /me/strength",
        "POST /me/accuracy",
        "GET /me/accuracy",
        "GET /me/export",
        "GET /me/devices",
        "GET /levels",
    ):
        ann(route)
    token = ann("POST /links", kind="challenge", game=game)["token"]
    bob("POST /deals/preview", seed="hello")
    bob("POST /links/preview", token=token)
    bob("POST /links/redeem", token=token)
    bob("POST /reports", name="Ann")
    link = ann("POST /links", kind="game", game=game, code=True)["id"]
    bob("POST /codes", code=ann("POST /links/{id}/code", link)["code"])
    ann("GET /links/{id}", link)
    ann("GET /links")
    ann("GET /games/{id}/rivals", game)
    puzzle = ann("POST /puzzles/next")["id"]
    ann("GET /puzzles/{id}", puzzle)
    [entry] = [entry for entry in shipped() if entry.id == puzzle]
    ann("POST /puzzles/{id}/answer", puzzle, moves=entry.outcomes[0].option.moves)
    ann("GET /puzzles")


def record_contests(ann: Player, bob: Player) -> None:
    kept, today = dict(examples), timezone.now().date().isoformat()
    daily = ann("POST /games", daily=today)["id"]
    ann("POST /games/{id}/moves", daily, version=0, moves=ann("POST /games/{id}/hint", daily)["moves"])
    club = ann("POST /clubs", name="The office")
    ann("POST /clubs/{id}/links", club["id"], replace=False)
    bob("POST /clubs/preview", token=club["token"])
    _owner, member = (each["id"] for each in bob("POST /clubs/join", token=club["token"])["members"])
    bob("PATCH /clubs/{id}/members/{member}", club["id"], member, name="Robert")
    ann("PATCH /clubs/{id}", club["id"], name="The second floor")
    ann("GET /clubs/{id}/members/{member}/record", club["id"], member)
    for route in ("GET ", "GET /daily/{date}", "GET /standings", "GET /page/{date}", "POST /race"):
        ann(route.replace(" ", " /clubs/{id}"), club["id"], today)
    for route in ("GET /clubs", "GET /daily", "GET /daily/{date}", "GET /daily/{date}/board"):
        ann(route, today)
    race = ann("POST /races", draw=3)
    ann("PATCH /races/{id}", race["id"], time_limit=600)
    computer = ann("POST /races/{id}/seats", race["id"], computer="easy")["seats"][1]["id"]
    ann("PATCH /races/{id}/seats/{seat}", race["id"], computer, head_start=0)
    seat = bob("POST /races/{id}/join", race["id"])["seats"][2]["id"]
    ann("DELETE /races/{id}/seats/{seat}", race["id"], seat)
    for route in ("join", "leave", "join"):
        bob(f"POST /races/{{id}}/{route}", race["id"])
    bob("POST /races/{id}/reactions", race["id"], reaction="good_luck")
    ann("POST /races/{id}/start", race["id"])
    while not (anns := ann("GET /races/{id}", race["id"])["game"]):
        time.sleep(0.5)
    bobs = bob("GET /races/{id}", race["id"])["game"]
    win = pool.run(jobs.decide, deal(Race.objects.get(pk=race["id"]).seed, 3), 5.0).moves
    of_games = {route: example for route, example in examples.items() if "/games" in route}
    ann("POST /games/{id}/moves", anns, version=0, moves=win)
    bob("POST /games/{id}/moves", bobs, version=0, moves=["s"])
    ann("GET /races/{id}/tables", race["id"])
    bob("POST /games/{id}/resign", bobs)
    examples.update(of_games)
    ann("GET /races/{id}", race["id"])
    ann("POST /races/{id}/suggestion", ann("POST /races/{id}/rematch", race["id"])["id"])
    ann("GET /races")
    bob("POST /races/quick", kind="race")
    call_command("reset_nickname", "Bob", stdout=StringIO())
    call_command("rescue", bob("GET /me")["name"], stdout=StringIO())
    notices = bob("GET /me/notices")
    bob("DELETE /me/rescues/{id}", notices["rescues"][0]["rescue"])
    bob("DELETE /me/notices/{id}", notices["results"][0]["id"])
    examples.update(kept)


def record_demon(ann: Player) -> None:
    kept = dict(examples)
    race = ann("POST /races", kind="demon", rounds=1, computer="easy")["id"]
    ann("POST /races/{id}/start", race)
    while ann("GET /races/{id}", race)["status"] != "running":
        time.sleep(0.5)
    ann("POST /races/{id}/moves", race, round=1, version=0, moves=["s", "s"])
    ann("POST /races/{id}/leave", race)
    ann("GET /races/{id}/log", race)
    ann("POST /races/practice")
    examples.update(kept)


def main() -> None:
    use_database("examples")
    settings.PUBLIC_URL = "https://canfield.example.org"
    pool.start()
    pool.ready.wait()
    players = Player(), Player()
    record_games(*players)
    record_contests(*players)
    record_demon(players[0])
    rows = (f"  {json.dumps(route)}: {json.dumps(example)}" for route, example in sorted(examples.items()))
    RECORDED.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
