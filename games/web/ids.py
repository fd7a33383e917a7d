"""Random ids, and the digests under which secrets are stored."""

import hashlib
import secrets
import string

# No punctuation, so double clicks and chat apps take a whole id.
ALPHABET = string.ascii_letters + string.digits
TOKEN_LENGTH = 24  # of the secret in a link: 142 bits


def random_text(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_id() -> str:
    return random_text(16)


def digest(secret: str) -> str:
    """The hash has no key, so changing SECRET_KEY signs nobody out. The secrets are too long to brute-force."""
    return hashlib.sha256(secret.encode()).hexdigest()
