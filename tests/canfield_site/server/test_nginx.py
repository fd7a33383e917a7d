from tests.api import RemotePlayer, receive
from tests.services import Nginx


def test_a_game_is_played_through_nginx_until_it_refuses(server):
    with Nginx(server.port) as nginx:
        player = RemotePlayer(nginx)
        game = player.start(seed="c2", draw=3)
        assert player.link("player")["url"].startswith(f"{nginx.url}/link#")
        with player.socket(f"/ws/games/{game['id']}", origin=nginx.url) as socket:
            assert receive(socket)["game"] == game
            moved = player.play(game, "s")
            assert receive(socket)["game"] == moved

        for status in (403, 404, 502):
            nginx.fail_with(status)
            refused = player.try_moves(moved, "s")
            assert (refused.status_code, refused.headers["Content-Type"]) == (status, "text/html")
            assert "<center>nginx" in refused.text

        nginx.pass_through()
        assert player.read(game)["version"] == moved["version"]
