"""A player's links as JSON."""

from typing import TypedDict, cast

from games.core.play.registry import mode_of
from games.core.play.secrecy import visible_seed
from games.core.store.models import Game
from games.core.store.modes import ModeDetails, ModeName
from games.features.links.models import Kind, Link
from games.features.links.qr import qr_data_url
from games.web.api.addresses import is_local_only


class LinkedGame(ModeDetails):
    """What is needed to label the game in a list. `seed` is null while it is secret, or if there is none."""

    mode: ModeName
    seed: str | None
    draw: int
    rules: str


class LinkJson(TypedDict):
    """`code_expires_at` and `code_used_at` are of the link's latest code, if it has had one."""

    id: str
    kind: Kind
    recovery: bool
    game: str | None
    about: LinkedGame | None
    created_at: str
    code_expires_at: str | None
    code_used_at: str | None


class NewLink(LinkJson):
    """`qr` is an SVG as a data: URL. `local_only` means that `url` works only on the server's own machine."""

    url: str
    token: str
    qr: str
    local_only: bool
    code: str | None


class NewCode(TypedDict):
    code: str
    expires_in: int


class LinkList(TypedDict):
    results: list[LinkJson]


def link_json(link: Link) -> LinkJson:
    return LinkJson(
        id=link.id,
        kind=cast(Kind, link.kind),
        recovery=link.recovery,
        game=link.game_id,
        about=_about(link.game) if link.game else None,
        created_at=link.created_at.isoformat(),
        code_expires_at=link.code_expires_at.isoformat() if link.code_expires_at else None,
        code_used_at=link.code_used_at.isoformat() if link.code_used_at else None,
    )


def _about(game: Game) -> LinkedGame:
    details = mode_of(game).details(game)
    return LinkedGame(
        **details, mode=ModeName(game.mode), seed=visible_seed(game), draw=game.draw, rules=game.rules
    )


def links_of(player_id: int) -> list[LinkJson]:
    links = Link.objects.filter(player_id=player_id).select_related("game")
    return [link_json(link) for link in links.order_by("-created_at")]


def new_link_json(link: Link, token: str, code: str | None, site_url: str) -> NewLink:
    url = f"{site_url}/{'challenge' if link.kind == 'challenge' else 'link'}#{token}"
    return NewLink(
        **link_json(link), url=url, token=token, qr=qr_data_url(url), local_only=is_local_only(url), code=code
    )
