"""A bot that joins a race or a match of Racing Demon, and makes the first move that it sees.

It needs only the standard library. Choose Together and Play with friends in the browser, and then run:
python examples/race_bot.py RACE_LINK
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

RANKS = "A23456789TJQK"
SECONDS_A_MOVE = 0.1
TURNS_BEFORE_RESIGNING = 70  # two passes through the stock at draw 1
DEMON_SECONDS_A_TURN, DEMON_SECONDS_A_CARD = 1.2, 2.4  # a person's pace, since the foundations are shared


class Client:
    def __init__(self, site: str, name: str) -> None:
        self.site, self.headers = site, {"Content-Type": "application/json"}
        self.headers["Authorization"] = "Bearer " + self.call("/tokens", {"name": name, "bot": True})["token"]

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """A call with a body is a POST."""
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{self.site}/api/v1{path}", data, self.headers)) as answer:
            return json.load(answer)


def follows(card: str, lower: str) -> bool:
    return RANKS.index(card[0]) == (RANKS.index(lower[0]) + 1) % 13


def choose(table: dict[str, Any]) -> str:
    """Send a card home, or else put one on a column, or else turn the stock."""
    columns = dict(zip("1234", table["columns"], strict=True))
    piles = {"r": [table["reserve"]["top"]], **columns, "w": table["waste"][-1:]}
    piles = {name: cards for name, cards in piles.items() if any(cards)}
    for name, (*_, card) in piles.items():
        home = table["foundations"][card[1]]
        if follows(card, home[-1]) if home else card[0] == table["base"]:
            return name + "f"
    for name, (card, *_) in piles.items():
        for target, column in columns.items():
            fits = column and follows(column[-1], card) and (column[-1][1] in "DH") != (card[1] in "DH")
            if target != name and (fits or (not column and name == "w")):
                return name + target
    return "s"


def play_race(client: Client, race_id: str) -> None:
    while not (game_id := client.call(f"/races/{race_id}")["game"]):  # asking keeps the seat online
        time.sleep(1)
    game, turns = client.call(f"/games/{game_id}"), 0
    while game["status"] == "playing":
        move = choose(game["table"])
        turns = turns + 1 if move == "s" else 0
        if game["stuck"] or turns > TURNS_BEFORE_RESIGNING:
            game = client.call(f"/games/{game_id}/resign", {})
        else:
            game = client.call(f"/games/{game_id}/moves", {"version": game["version"], "moves": [move]})
        time.sleep(SECONDS_A_MOVE)
    print(f"{game['status'].capitalize()}, with {game['table']['home']} of 52 home.")


def choose_in_demon(legal: list[str]) -> str | None:
    """Send a card home, or else shorten the reserve, or else use the waste, or else turn the stock."""
    whole = [move for move in legal if ":" not in move]  # part of a column could move to and fro for ever
    return min(whole, key=lambda move: (move[-1] != "f", move == "s", move[0] == "w"), default=None)


def play_demon(client: Client, race: dict[str, Any]) -> None:
    path = f"/races/{race['id']}"
    while race["status"] != "finished":
        if race["seat"] is None:
            sys.exit("The host has removed this seat.")
        table = race["round"] and race["round"]["tables"][race["seat"]]
        move = table and choose_in_demon(table["legal"])  # nothing is legal between rounds
        time.sleep(DEMON_SECONDS_A_CARD if move and move != "s" else DEMON_SECONDS_A_TURN)
        if not move:
            race = client.call(path)
            continue
        try:
            body = {"round": race["round"]["number"], "version": table["version"], "moves": [move]}
            race = client.call(f"{path}/moves", body)
        except HTTPError as error:
            answer = json.load(error)
            if answer["error"]["code"] not in ("too_late", "round_over", "stale"):
                sys.exit(answer["error"]["message"])
            race = answer["race"]  # the table has changed, so choose again
    seat = race["seats"][race["seat"]]
    print(f"Place {seat['place']}, with a total of {seat['total']}.")


def race(link: str) -> None:
    site, _, race_id = link.partition("/races/")
    client = Client(site, "Greedy")
    joined = client.call(f"/races/{race_id}/join", {})
    if joined["kind"] == "demon":
        play_demon(client, joined)
    else:
        play_race(client, race_id)


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/races/" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        race(sys.argv[1])
    except HTTPError as error:  # as when the race is full, or ends during a move
        sys.exit(json.load(error)["error"]["message"])
