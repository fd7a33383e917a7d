"""`python -m tests.browser.features.demon.stacked serve` runs a server with short pauses and stacked packs."""

import os
import sys
from datetime import timedelta

import django
import pytest

from games.rules import demon
from games.rules.cards import ALL_CARDS
from tests.server import Server

# Each seat's reserve from bottom to top, and its four columns. Seats 0 and 1 can both play 2S on seat 0's AS.
# Seat 2 is for a computer: it can play AC, but every card that could take the others' places is buried.
LAYOUTS = [
    ("5H 4H 3H 2H AH", "AS 2S 3D 9C"),
    ("5D 4D 3D 2D AD", "8H 2S 3H 9C"),
    ("AS 2S 3S AH 2H 3H 4H 5H AD 2D 3D 4D 5D QC QD QH KC KD KH KS", "AC 7C 7S 9C"),
]
RESERVE_SIZES = [len(reserve.split()) for reserve, _columns in LAYOUTS]


def stacked_pack(seed, number, seat):
    first = " ".join(LAYOUTS[seat]).split()
    return (*first, *(card for card in reversed(ALL_CARDS) if card not in first))


def start(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.server.program", lambda now: [sys.executable, "-m", __name__])
        return Server(folder).start()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "canfield_site.settings"
    django.setup()
    from canfield_site.command import main
    from games.features.races import room
    from games.features.races.demon import live

    demon.pack_for, room.COUNTDOWN, live.PAUSE = stacked_pack, timedelta(seconds=1), timedelta(seconds=2)
    main()
