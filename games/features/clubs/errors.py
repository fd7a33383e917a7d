from django.utils.translation import gettext_lazy as _

from games.web.errors import ApiError


class ClubFull(ApiError):
    status, code, message = 409, "club_full", _("This club is full: a club has at most 200 members.")


class TooManyClubs(ApiError):
    status, code = 409, "too_many_clubs"
    message = _("You can be in at most 20 clubs. Leave one first.")


class NameTaken(ApiError):
    status, code = 409, "name_taken"
    message = _(
        "Someone in this club already has that name. Choose another. "
        "If that is you on another device, link this one from Settings there."
    )
