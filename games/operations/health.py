"""`/healthz`"""

from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.broadcast import push
from games.errors import Busy
from games.players.models import Player

TIMEOUT = 3.0


def checks() -> dict[str, bool]:
    return {"database": _database_works(), "channel_layer": push.works(TIMEOUT)}


def _database_works() -> bool:
    try:
        Player.objects.exists()
    except DatabaseError:
        return False
    return True


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Play goes on without Redis, so a check that can restart the server should ask for `?only=database`."""
    found = {"database": _database_works()} if request.GET.get("only") == "database" else checks()
    if all(found.values()):
        return JsonResponse({"status": "ok", **found})
    return JsonResponse(
        {"status": "down", **found}, status=503, headers={"Retry-After": str(Busy.retry_after)}
    )
