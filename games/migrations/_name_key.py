"""`name_key` as release 1.1 had it. Never change this: the migrations that use it must keep their effect."""

import unicodedata

import regex

UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800]")
LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕαβεζηικμνορτυχ’‘ʼʻ`′“”„‐‒–—−", "abekmhopctyxijsabezhikmnoptyx''''''\"\"\"-----"
)


def name_key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name.replace("´", "'")).casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFC", UNSEEN.sub("", folded)).translate(LOOK_ALIKES)[:240]
