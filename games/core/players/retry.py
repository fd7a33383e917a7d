"""Retries a request that ran at the same time as a merge or a deletion."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from rest_framework.request import Request

from games.core.players.services import PlayerGone
from games.web.db.connections import error_code

MISSING_REFERENCE = ("SQLITE_CONSTRAINT_FOREIGNKEY", "23503")

Method = TypeVar("Method", bound=Callable[..., Any])


def retry_if_player_gone(method: Method) -> Method:
    """Run a view's method once more if a player or game that it refers to was removed while it ran.

    The second run reads the session again, and so acts for the merged player, or finds that the game is gone.
    Use it only where running twice is safe: the method makes one write, or only writes that can be repeated.
    """

    @wraps(method)
    def run(view: object, request: Request, **arguments: str) -> Any:
        try:
            return method(view, request, **arguments)
        except (PlayerGone, ObjectDoesNotExist, IntegrityError) as error:
            if isinstance(error, IntegrityError) and error_code(error) not in MISSING_REFERENCE:
                raise
            request.session.clear()
            request.session.update(request.session.load())
        return method(view, request, **arguments)

    return cast(Method, run)
