"""Generates the secret key on the first start, and stores it in a file."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from canfield_site.environment import BadSetting


def load_or_create_secret(path: Path) -> str:
    if not path.exists():
        # `os.link` is atomic and fails if the file exists, so processes that start together all get the same key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise BadSetting("SECRET_KEY", f"is not set, and {path} is empty. Delete that file to get a new key.")
