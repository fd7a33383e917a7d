"""The example bot plays Racing Demon on a real server."""

import runpy
from urllib.error import HTTPError

import pytest

from tests.api import RemotePlayer, ok
from tests.browser.features.demon import stacked
from tests.features.races.demon.matches import column, do, look, send
from tests.server import ROOT


@pytest.fixture
def server(tmp_path):
    running = stacked.start(tmp_path)
    yield running
    running.stop()


def test_the_bot_plays_on_after_each_refusal_and_wins_a_round(server, monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    bot = runpy.run_path(str(ROOT / "examples" / "race_bot.py"))["race"].__globals__
    bot |= {"DEMON_SECONDS_A_TURN": 0.1, "DEMON_SECONDS_A_CARD": 0}
    host, call, refused = RemotePlayer(server), bot["Client"].call, []
    race = ok(host.post("/races", kind="demon", rounds=2), 201)
    # What happens while the bot thinks about each of its first moves. None is a move from its own other device.
    meanwhile = ["1f", "2f", None, "1f 2f 1f"]

    def interrupted(client, path, body=None):
        if path.endswith("/moves") and meanwhile:
            if moves := meanwhile.pop(0):
                ok(send(host, look(host, race), moves))
            else:
                call(client, path, body | {"moves": ["s"]})
        try:
            answer = call(client, path, body)
        except HTTPError as error:
            refused.append((error.status, *body["moves"]))
            raise
        if path.endswith("/join"):
            for seat in answer["seats"]:
                ok(host.patch(f"/races/{race['id']}/seats/{seat['id']}", reserve_size=5))
            ok(do(host, race, "start"))
        return answer

    monkeypatch.setattr(bot["Client"], "call", interrupted)
    bot["race"](race["url"])

    assert refused == [(409, "2f"), (409, "rf"), (409, "rf")]  # too late, stale, and after the round
    assert column(look(host, race), "scores") == [[5, -10], [-7, 5]]
    assert capsys.readouterr().out == "Place 1, with a total of -2.\n"
