"""The API through Django's test client. Import `benchmarks.databases` first, which sets Django up."""

import json
from typing import Any

from django.test import Client

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.models import Game


class ApiClient:
    def __init__(self) -> None:
        self.client = Client()

    def __call__(self, method: str, path: str, **body: Any) -> Any:
        if not path.startswith("/"):
            path = f"/api/v1/{path}"
        sender = getattr(self.client, method)
        response = sender(path) if method == "get" else sender(path, body, content_type="application/json")
        assert response.status_code < 300, (path, response.content)
        content = response.getvalue()  # which also reads a streamed answer
        return json.loads(content) if response.get("Content-Type") == "application/json" else None

    def play(self, game: Any, moves: list[str]) -> Any:
        for at in range(0, len(moves), 500):
            game = self("post", f"games/{game['id']}/moves", version=at, moves=moves[at : at + 500])
        return game

    def win(self, **options: Any) -> Game:
        game = self("post", "games", **options)
        row = Game.objects.filter(pk=game["id"])
        self.play(game, list(pool.run(jobs.decide, row.get().opening(), 30).moves))
        return row.get()
