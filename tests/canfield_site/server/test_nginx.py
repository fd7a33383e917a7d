import re

import httpx

from tests.api import RemotePlayer, receive
from tests.server import ROOT, Server
from tests.services import Nginx, free_port, self_signed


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


class DocumentedNginx(Nginx):
    """The manual's configuration, with ports and a certificate of its own."""

    def servers(self):
        self.tls_port, certificate = free_port(), self_signed(self.folder)
        text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)[1]
        changes = {
            "listen 80": f"listen 127.0.0.1:{self.port}",
            "listen 443": f"listen 127.0.0.1:{self.tls_port}",
            "/etc/ssl/canfield/fullchain.pem": str(certificate),
            "/etc/ssl/canfield": str(self.folder),
            ":8000": f":{self.upstream}",
        }
        return re.sub("|".join(changes), lambda found: changes[found[0]], text)


def test_the_manuals_nginx_sends_plain_http_on_to_https(tmp_path):
    site = "https://canfield.example.org"
    settings = {"CANFIELD_HTTPS": "on", "CANFIELD_PUBLIC_URL": site, "CANFIELD_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path, **settings) as server, DocumentedNginx(server.port) as nginx:
        client = httpx.Client(headers={"Host": "canfield.example.org"}, verify=False, trust_env=False)
        assert client.get(f"{nginx.url}/help?a=1").headers["Location"] == f"{site}/help?a=1"
        assert client.get(f"https://127.0.0.1:{nginx.tls_port}/help").status_code == 200
