"""`python -m benchmarks.storage`: every route with 1,000 and with 1,000,000 stored games, and a game's size.

It needs about 3 GB in the temporary folder.
"""

import shutil
from collections.abc import Callable
from typing import Any

from benchmarks.databases import copy_row, median_ms, use_database

# isort: split
from django.db import connection, transaction
from django.utils import timezone

from benchmarks.api_client import ApiClient
from games.core.solving import jobs, ready_deals
from games.core.solving.pool import pool
from games.features.daily.deals import deal_for
from games.models import Attempt, Device, Game, LevelProgress, Link, Player, Race, Seat

SIZES = (1_000, 1_000_000)
GAMES_A_PLAYER = 10
ROUNDS = 40
SAMPLE = 300
RANDOM_ID = "lower(hex(randomblob(8)))"


def fill(template: Game, games: int) -> None:
    """Other people's data: ten games a player, and a session, level, link, daily attempt and race for each."""
    players = games // GAMES_A_PLAYER
    each = {"id": "1000 + n", "player_id": "1000 + n"}
    secret = "lower(hex(randomblob(32)))"
    with transaction.atomic():
        copy_row(Player.objects.earliest("pk"), players, id="1000 + n")
        copy_row(template, games - players, id=RANDOM_ID, player_id=f"1000 + 1 + n %% {players}")
        copy_row(template, players, id="printf('%%016d', n)", player_id="1000 + n")
        copy_row(
            Device.objects.earliest("pk"), players, id=RANDOM_ID, player_id="1000 + n", key_digest=secret
        )
        copy_row(
            Link.objects.earliest("pk"),
            players,
            id=RANDOM_ID,
            player_id="1000 + n",
            token_digest=secret,
            game_id="NULL",
        )
        copy_row(LevelProgress.objects.earliest("pk"), players, **each)
        earlier = "date('2026-01-01', (n %% 300) || ' days')"
        copy_row(
            Attempt.objects.earliest("pk"),
            players,
            game_id="printf('%%016d', n)",
            player_id="1000 + n",
            date=earlier,
        )
        copy_row(Race.objects.earliest("pk"), players, id="printf('%%016d', n)")
        copy_row(Seat.objects.earliest("pk"), players, **each, race_id="printf('%%016d', n)")
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def routes(regular: ApiClient, won: Game, race: str, token: str) -> dict[str, Callable[[], Any]]:
    """Return an existing player's reads, then a new player's requests up to deletion, so each round leaves no data."""
    today, guest, friend = timezone.now().date().isoformat(), ApiClient(), ApiClient()
    made: dict[str, str] = {}

    def read(path: str) -> Callable[[], Any]:
        return lambda: regular("get", path)

    def write(who: ApiClient, method: str, path: str, keep: str = "", **body: Any) -> Callable[[], None]:
        def send() -> None:
            filled = {
                key: value.format(**made) if isinstance(value, str) else value for key, value in body.items()
            }
            answer = who(method, path.format(**made), **filled)
            if keep:
                made[keep] = answer["id"]

        return send

    pages = {"/": "/", "/games/{id}": f"/games/{won.id}", "/healthz": "/healthz"}
    lists = ["games", "me", "me/export", "me/devices", "levels", "links", "daily"]
    return {
        **{f"page {label}": read(path) for label, path in pages.items()},
        **{f"GET /{path}": read(path) for path in lists},
        **{f"GET /games/{{id}}{part}": read(f"games/{won.id}{part}") for part in ("", "/log", "/rivals")},
        **{f"GET /daily/{{date}}{part}": read(f"daily/{today}{part}") for part in ("", "/board")},
        **{f"GET /races/{{id}}{part}": read(f"races/{race}{part}") for part in ("", "/qr")},
        "POST /games, seed, new player": write(guest, "post", "games", "game", seed="c1", draw=1),
        "POST /games, level": write(guest, "post", "games", level=1),
        "POST /games, daily": write(guest, "post", "games", daily=today),
        "POST /games, retry": write(guest, "post", "games", retry="{game}"),
        "POST /games/{id}/moves": write(guest, "post", "games/{game}/moves", version=0, moves=["s"]),
        "POST /games/{id}/hint": write(guest, "post", "games/{game}/hint"),
        "POST /games/{id}/review": write(guest, "post", "games/{game}/review"),
        "POST /games/{id}/resign": write(guest, "post", "games/{game}/resign"),
        "PATCH /me": write(guest, "patch", "me", name="Guest"),
        "POST /links": write(guest, "post", "links", "link", kind="watch", game="{game}"),
        "DELETE /links/{id}": write(guest, "delete", "links/{link}"),
        "POST /links/preview": write(friend, "post", "links/preview", token=token),
        "POST /links/redeem": write(friend, "post", "links/redeem", token=token),
        "POST /races": write(guest, "post", "races", "race", draw=1),
        "POST /races/{id}/join": write(friend, "post", "races/{race}/join"),
        "POST /races/{id}/start": write(guest, "post", "races/{race}/start"),
        "DELETE /me": write(guest, "delete", "me"),
        "DELETE /me, with a link's access": write(friend, "delete", "me"),
    }


def print_game_sizes() -> None:
    """Use games of the simulated casual player, whose wasted passes make a log about as long as a person's."""
    print(
        "| Draw | Mean log entries | Bytes of database a finished game, with indexes |\n| --- | --- | --- |"
    )
    for draw in (1, 2, 3):
        path, player = use_database(f"draw{draw}"), ApiClient()
        connection.close()  # which moves the write-ahead log into the file
        before = path.stat().st_size
        for number in range(SAMPLE):
            game = player("post", "games", seed=f"c{number}", draw=draw)
            recorded = pool.run(jobs.recording, game["seed"], draw, "easy")
            if player.play(game, [move for move, _ms in recorded])["status"] == "playing":
                player("post", f"games/{game['id']}/resign")
        entries = sum(Game.objects.values_list("version", flat=True)) // SAMPLE
        connection.close()
        print(f"| {draw} | {entries} | {(path.stat().st_size - before) // SAMPLE:,} |")


def main() -> None:
    pool.start()
    pool.ready.wait()
    while ready_deals.top_up():
        pass
    print_game_sizes()
    original, regular = use_database("original"), ApiClient()
    wins = [regular.win(draw=draw) for draw in (1, 2, 3) for _game in range(20)]
    regular.win(level=1)
    regular.win(daily=deal_for(timezone.now().date()).date.isoformat())
    token = regular("post", "links", kind="watch", game=wins[0].id)["token"]
    race = regular("post", "races")["id"]
    connection.close()

    for size in SIZES:
        shutil.copy(original, original.with_stem(str(size)))
        use_database(str(size))
        fill(wins[-1], size)
    print(
        f"\n| Route | ms with {SIZES[0]:,} games | ms with {SIZES[1]:,} | Ratio |\n| --- | --- | --- | --- |"
    )
    for label, (small, large) in median_ms(
        list(map(str, SIZES)), routes(regular, wins[0], race, token), ROUNDS
    ).items():
        print(f"| `{label}` | {small:.2f} | {large:.2f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
