"""Keeps compiled functions between runs.

Each has one file, which starts with a checksum and is replaced whole. So damaged machine code is never run, and any
number of processes can share the folder. Numba's own cache promises neither.
"""

import hashlib
import logging
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

log = logging.getLogger(__name__)

CHECKSUM_BYTES = 32


class NotCompiled(Exception):
    """A function is not in the cache, and this process may not compile. The argument is for `compile_wanted`."""


class Cache:
    """Entries are named by their paths within the folder."""

    def __init__(self) -> None:
        self.in_memory: dict[
            str, bytes
        ] = {}  # from another process, which may not have been able to write them
        self.trusts_files = True
        self.may_compile = True
        self.on_save: Callable[[str, bytes], None] = lambda name, code: None
        self._warned: set[str] = set()

    def load(self, name: str) -> bytes | None:
        if name in self.in_memory or not self.trusts_files:
            return self.in_memory.get(name)
        try:
            content = (folder() / name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            self.report_damage(name, error.strerror)
            return None
        code = content[CHECKSUM_BYTES:]
        if content[:CHECKSUM_BYTES] != _checksum(name, code):
            self.report_damage(name, "Wrong checksum")
            return None
        return code

    def save(self, name: str, code: bytes) -> None:
        path = folder() / name
        draft = path.with_suffix(f".{secrets.token_hex(8)}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(name, code) + code)
            draft.replace(path)
        except OSError as error:
            self._warn_once(
                f"The solver's cache in {folder()} cannot be written ({error.strerror}). "
                "Until it can, the solver is compiled again at each start."
            )
            with suppress(OSError):
                draft.unlink()
        self.on_save(name, code)

    def report_damage(self, name: str, cause: str | None) -> None:
        self._warn_once(f"The solver's cache is damaged at {folder() / name} ({cause}). Rebuilding it.")

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            log.warning(message)


def folder() -> Path:
    data = Path(os.environ.get("CANFIELD_DATA_DIR") or platformdirs.user_data_dir("canfield"))
    return Path(os.environ.get("CANFIELD_CACHE_DIR") or data / "cache").expanduser()


def _checksum(name: str, code: bytes) -> bytes:
    return hashlib.sha256(name.encode() + code).digest()


cache = Cache()
