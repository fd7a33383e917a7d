"""Who may enter a private site: its players, and whoever has its invitation link."""

from django.conf import settings
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from games.core.players.models import SiteInvitation
from games.web.errors import Forbidden
from games.web.ids import TOKEN_LENGTH, random_text


class NotInvited(Forbidden):
    code = "not_invited"
    message = _("This site is private. Ask whoever runs it for the invitation link, and open that first.")


def require_member(player_id: int | None) -> None:
    if settings.PRIVATE and player_id is None:
        raise NotInvited


def require_invitation(token: str | None) -> None:
    """Characters after the token are ignored, because chat apps sometimes add them to a link."""
    if not settings.PRIVATE:
        return
    if token is None:
        raise NotInvited
    if not constant_time_compare(token.strip()[:TOKEN_LENGTH], _token()):
        raise NotInvited(
            _("This invitation has been replaced, or was not copied whole. Ask for the new one.")
        )


def link(site_url: str) -> str:
    """The token follows the `#`, so browsers leave it out of the request, and no log has it."""
    return f"{site_url}/invitation#{_token()}"


def replace() -> None:
    """The old link stops working. Those who came by it stay."""
    SiteInvitation.objects.update_or_create(pk=1, defaults={"token": random_text(TOKEN_LENGTH)})


def _token() -> str:
    return SiteInvitation.objects.get_or_create(pk=1, defaults={"token": random_text(TOKEN_LENGTH)})[0].token
