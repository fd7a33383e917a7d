"""The modules of the table's first frame are sent as one file, which `scripts/join-modules.js` makes.

Every import of one of them is pointed at that file, so a page has one instance of each. Safari 15.4 has no import maps.
"""

import hashlib
import json
import logging
import posixpath
import re
from collections.abc import Collection
from pathlib import Path

JOINED = "joined/table.js"
SOURCES = "joined/sources.json"
IMPORT = re.compile(r'(\bfrom |\bimport |\bimport\(\s*)"(\.[^"]+)"')

logger = logging.getLogger(__name__)


def joined_modules(folder: Path) -> frozenset[str]:
    """Their names. Once one of them is edited there are none, so that the edit is what runs."""
    sources = json.loads((folder / SOURCES).read_text(encoding="utf-8"))
    paths = [folder / name for name in sources["modules"]]
    text = "\0".join(path.read_text(encoding="utf-8") for path in paths if path.exists())
    if hashlib.sha256(text.encode()).hexdigest() == sources["sha256"]:
        return frozenset(sources["modules"])
    logger.warning(
        "The table loads slowly, because its modules have changed. Run: node scripts/join-modules.js"
    )
    return frozenset()


def with_joined_imports(name: str, script: str, joined: Collection[str]) -> str:
    folder = posixpath.dirname(name)
    address = "../" * name.count("/") + JOINED

    def repoint(found: re.Match[str]) -> str:
        is_joined = posixpath.normpath(posixpath.join(folder, found[2])) in joined
        return f'{found[1]}"{address}"' if is_joined else found[0]

    return IMPORT.sub(repoint, script)
