"""Codes that can be said aloud, in Crockford's base 32."""

import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# For a hyphen, a Japanese keyboard types its long vowel mark or a minus sign.
LOOK_ALIKES = str.maketrans("OIL", "011", "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}\N{MINUS SIGN}")
DASHES_AND_INVISIBLE_MARKS = ("Pd", "Cf")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_meant(typed: str) -> str:
    """The code that somebody meant, whatever its case, its spacing and the width of its characters."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(LOOK_ALIKES)
    return "".join(
        each for each in "".join(text.split()) if unicodedata.category(each) not in DASHES_AND_INVISIBLE_MARKS
    )
