"""Generates the secret key on the first start, and stores it in a file."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from canfield_site.environment import BadSetting

LONGEST_WRITE_SECONDS = 2.0


def load_or_create_secret(path: Path) -> str:
    """Of several processes that start together, only one can create the file. The others wait for its key."""
    try:
        with suppress(FileExistsError), open(path, "x", opener=_private) as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(file.fileno())
        deadline = time.monotonic() + LONGEST_WRITE_SECONDS
        while not (key := path.read_text().strip()) and time.monotonic() < deadline:
            time.sleep(0.02)
    except OSError as error:
        raise BadSetting("SECRET_KEY", f"is not set, and {path} cannot be used: {error.strerror}.") from None
    if not key:
        raise BadSetting("SECRET_KEY", f"is not set, and {path} is empty. Delete that file to get a new key.")
    return key


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
