"""Starting, playing and replaying matches of Racing Demon, in this process or on a server."""

from games.rules import demon
from games.rules.cards import ALL_CARDS
from tests.api import ok

# In round 1, seat 0 has AS in column 1, and seats 0 and 1 both have 2S in column 2.
SEED = "d32184"


def do(player, race, action, **body):
    return player.post(f"/races/{race['id']}/{action}", **body)


def look(player, race):
    return ok(player.get(f"/races/{race['id']}"))


def column(race, field):
    return [seat[field] for seat in race["seats"]]


def counting_down(host, *guests, **terms):
    race = ok(host.post("/races", kind="demon", **terms), 201)
    for guest in guests:
        ok(do(guest, race, "join"))
    return ok(do(host, race, "start"))


def own_table(race):
    return race["round"]["tables"][race["seat"]]


def send(player, race, moves, /, **changes):
    """`race` is what this player last saw."""
    body = {"round": race["round"]["number"], "version": own_table(race)["version"], "moves": moves.split()}
    return do(player, race, "moves", **body | changes)


def eager_move(table, luck):
    """Home if it can, and else mostly what shortens the reserve, so that rounds end."""
    home = [move for move in table["legal"] if move[1:] == "f"]
    from_reserve = [move for move in table["legal"] if move[0] == "r"]
    return luck.choice(home or from_reserve or [*table["legal"], "s", "s"])


def replayed(race, log):
    """Each round as the rules leave it after the log."""
    ends = []
    for number, entries in enumerate(log["rounds"], 1):
        state = demon.deal(race["seed"], number, race["draw"], column(race, "reserve_size"))
        for entry in entries:
            state = demon.play(state, entry["seat"], entry["move"])
        assert [entry["ms"] for entry in entries] == sorted(entry["ms"] for entry in entries)
        ends.append(state)
    return ends


def assert_replays(player, race):
    log = ok(player.get(f"/races/{race['id']}/log"))
    ends = replayed(race, log)
    scores = [[demon.points(end.tables[seat]) for end in ends] for seat in range(len(race["seats"]))]
    assert (column(race, "scores"), column(race, "total")) == (scores, list(map(sum, scores)))
    assert race["round"]["foundations"] == list(ends[-1].foundations)
    return log


def assert_no_card_lost(shown, seed):
    """Every card of every pack is on its own table, face down in its reserve, or on a shared pile."""
    shared = [rank + top[1] for top in shown["foundations"] for rank in "A23456789TJQK".partition(top[0])[0]]
    home = []
    for seat, table in enumerate(shown["tables"]):
        reserve = demon.pack_for(seed, shown["number"], seat)[: table["reserve"]["count"]]
        held = [
            *reserve,
            *table["stock"],
            *table["waste"],
            *(card for each in table["columns"] for card in each),
        ]
        assert table["reserve"]["top"] == (reserve[-1] if reserve else None)
        assert len(set(held)) == len(held) == 52 - table["home"]
        assert table["points"] == table["home"] - 2 * len(reserve)
        home += set(ALL_CARDS) - set(held)
    assert sorted(home) == sorted(shared + shown["foundations"])
