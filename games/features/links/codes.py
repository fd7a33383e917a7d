"""A link's code, for a device that has no camera. It can be exchanged once for a token of its own.

So the link's first token is never needed again, and a code that is cracked from a copy of the database is long dead.
"""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.features.links.models import Link
from games.web.codes import new_code
from games.web.errors import Invalid
from games.web.ids import TOKEN_LENGTH, digest, random_text

LENGTH = 8  # 40 bits
LIFETIME = timedelta(minutes=5)


def require_codable(kind: str) -> None:
    if kind not in ("game", "player"):
        raise Invalid(_("code: Only a game link or a player link can have a code."))


def give_code(link: Link) -> str:
    """The link's earlier code stops working."""
    require_codable(link.kind)
    code = new_code(LENGTH)
    link.code_digest, link.code_expires_at = _digest(code), timezone.now() + LIFETIME
    link.code_used_at = None
    fields = ("code_digest", "code_expires_at", "code_used_at")
    Link.objects.filter(pk=link.pk).update(**{name: getattr(link, name) for name in fields})
    return code


def is_for_a_game(code: str) -> bool:
    return Link.objects.filter(
        code_digest=_digest(code), code_expires_at__gt=timezone.now(), kind="game"
    ).exists()


def exchange(code: str) -> str | None:
    """Use the code up, and return a token for its link. One UPDATE decides between two who type it at once."""
    token, now = random_text(TOKEN_LENGTH), timezone.now()
    live = Link.objects.filter(code_digest=_digest(code), code_expires_at__gt=now)
    return token if live.update(code_digest=None, code_used_at=now, code_token_digest=digest(token)) else None


def _digest(code: str) -> str:
    """A code is short enough to find by trying them all, so its hash has a key, which is not in the database."""
    return salted_hmac("link code", code, algorithm="sha256").hexdigest()
