"""The refusals of a move. Those that come from a player being behind the times carry the race."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.features.races.serializers import RaceJson
from games.web.errors import ApiError


class Outdated(ApiError):
    status = 409

    def __init__(self, race: RaceJson, **details: int) -> None:
        super().__init__()
        self.race, self.details = race, details

    def body(self) -> dict[str, Any]:
        return {"error": super().body()["error"] | self.details, "race": self.race}


class StaleRace(Outdated):
    code, message = "stale", _("Your table has changed. This is its current state.")


class TooLate(Outdated):
    code, message = "too_late", _("Too late: the same card from another pack got there first.")


class RoundOver(Outdated):
    code, message = "round_over", _("The round is over.")
