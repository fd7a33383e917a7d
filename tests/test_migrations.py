"""A migration's effect never changes, and falls only on the database that is being migrated."""

import ast

from tests.server import ROOT, Server

MIGRATE_A_BACKUP = """
from django.db import connection
from django.test.utils import CaptureQueriesContext
from games.features.operations.backups import _attached

with CaptureQueriesContext(connection) as queries, _attached({path!r}):
    print("On the live database:", [query["sql"] for query in queries])
"""


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


def test_migrations_import_no_live_code_but_the_default_for_ids():
    imported = {name for file in ROOT.glob("games/migrations/*.py") for name in imports_of(file)}
    own = {name for name in imported if name.startswith(("games", "canfield_site", "."))}
    assert {name for name in own if not name.startswith("games.migrations.")} == {"games.web.ids"}


def test_migrating_a_backup_leaves_the_live_database_alone(tmp_path):
    script = MIGRATE_A_BACKUP.format(path=str(tmp_path / "backup.sqlite3"))
    done = Server(tmp_path).command("shell", "--command", script)
    assert "On the live database: []" in done.stdout, done.stderr
