"""The secret key, generated once and kept."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from canfield_site.environment import BadSetting


def kept_secret(path: Path) -> str:
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise BadSetting("SECRET_KEY", f"is not set, and {path} is empty. Delete that file to get a new key.")
