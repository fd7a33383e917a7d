"""Makes one response of a stylesheet and all that it imports, so that a page waits for one request."""

import re
from pathlib import Path

COMMENT = re.compile(r"/\*\s.*?\*/", re.DOTALL)  # the space tells it from the `/*` in an import
IMPORT = re.compile(r'@import "(.+)";')
BREAKPOINT = re.compile(r"@custom-media (--[\w-]+)\s+([^;]+);")
BREAKPOINT_USE = re.compile(r"(?<=\s)\((--[\w-]+)\)")


def joined_sheet(sheet: Path, tokens: Path) -> str:
    """A sheet goes where it is first imported, and an import may hold a `*`.

    Browsers lack `@custom-media`, so each breakpoint's name is replaced by its query in `tokens`.
    """
    seen = set()

    def read(path: Path) -> str:
        if path.resolve() in seen:
            return ""
        seen.add(path.resolve())
        text = COMMENT.sub("", path.read_text(encoding="utf-8"))
        return IMPORT.sub(lambda found: "".join(map(read, _matches(path.parent, found[1]))), text)

    queries = dict(BREAKPOINT.findall(tokens.read_text(encoding="utf-8")))
    return BREAKPOINT_USE.sub(lambda found: queries[found[1]], BREAKPOINT.sub("", read(sheet)))


def _matches(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern)) if "*" in pattern else [folder / pattern]
