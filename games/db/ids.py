"""Random ids, and the digests under which secrets are stored."""

import hashlib
import secrets
import string

ALPHABET = string.ascii_letters + string.digits  # survives a double click, and a chat's idea of a link


def random_text(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_id() -> str:
    return random_text(16)


def digest(secret: str) -> str:
    """Unkeyed, so that a new SECRET_KEY cuts nobody off. The secrets are too long to guess."""
    return hashlib.sha256(secret.encode()).hexdigest()
