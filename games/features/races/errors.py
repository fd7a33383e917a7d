from django.utils.translation import gettext_lazy as _

from games.web.errors import ApiError


class RaceFull(ApiError):
    status, code, message = 409, "race_full", _("Every seat is taken. You can still watch.")


class RaceStarted(ApiError):
    status, code, message = 409, "race_started", _("This race has already started.")


class RaceNotStarted(ApiError):
    status, code, message = 409, "race_not_started", _("This race has not started yet.")
