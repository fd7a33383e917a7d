import shutil

import brotli
import pytest
from django.templatetags.static import static

from games.core.pages.joined_modules import joined_modules, with_joined_imports
from games.core.pages.static import FOLDER
from games.web.api import addresses as address


def test_hashed_files_are_compressed_and_cached_for_good(client):
    response = client.get(static("joined/table.js"), headers={"Accept-Encoding": "gzip, br"})
    assert brotli.decompress(response.content) == (FOLDER / "joined/table.js").read_bytes()
    assert response["Content-Type"] == "text/javascript"
    assert "immutable" in response["Cache-Control"]


@pytest.mark.parametrize(
    ("header", "for_a_file", "for_a_page"),
    [
        ("br;q=0, gzip", "gzip", "gzip"),
        ("gzip;q=0", None, None),
        ("BR; q=0.5, gzip; Q=0.000", "br", None),
        ("*, br;q=0", "gzip", None),
        ("br;q=x, identity", None, None),
    ],
)
def test_an_encoding_of_quality_0_is_not_used(db, client, header, for_a_file, for_a_page):
    for path, encoding in ((static("js/net/api.js"), for_a_file), ("/help", for_a_page)):
        response = client.get(path, headers={"Accept-Encoding": header})
        assert (response.get("Content-Encoding"), "Accept-Encoding" in response["Vary"]) == (encoding, True)


def test_an_unhashed_address_is_checked_each_time(client):
    response = client.get("/static/js/net/api.js")
    assert response["Cache-Control"] == "no-cache"
    assert client.get("/static/js/net/api.js", headers={"If-None-Match": response["ETag"]}).status_code == 304


@pytest.mark.parametrize("name", ["0123456789ab/js/net/api.js", "../templates/base.html", "js"])
def test_other_releases_and_other_files_are_not_served(db, client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_every_kind_of_import_of_a_joined_module_leads_to_the_joined_file():
    script = 'import { a } from "{0}"; import "{0}"; await import(\n  "{0}"); import { b } from "./dom.js";'
    served = with_joined_imports("js/table/x.js", script.replace("{0}", "../lib/dom.js"), {"js/lib/dom.js"})
    assert served == script.replace("{0}", "../../joined/table.js")


@pytest.mark.parametrize("edit", [lambda path: path.write_text("// new"), lambda path: path.unlink()])
def test_once_a_joined_module_is_edited_the_sources_are_served(tmp_path, caplog, edit):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    assert "js/lib/dom.js" in joined_modules(tmp_path)
    edit(tmp_path / "js/lib/dom.js")
    assert not joined_modules(tmp_path)
    assert "scripts/join-modules.js" in caplog.text


def test_a_link_names_the_network_address_when_phones_can_connect(player, settings, monkeypatch):
    monkeypatch.setattr(address, "network_addresses", lambda: ["192.168.1.20"])

    def link():
        headers = {"Host": "localhost:80"}
        return player.send("POST", "/links", b'{"kind": "player"}', **headers).json()

    assert link()["local_only"]
    settings.LISTEN_HOST = "0.0.0.0"
    assert link()["url"].startswith("http://192.168.1.20:80/link#")
    assert not link()["local_only"]
