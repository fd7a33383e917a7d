"""`/healthz`"""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.operations.database_health import database
from games.web.broadcast import push
from games.web.db.threads import slot_released
from games.web.errors import Busy

TIMEOUT = 3.0


def faults() -> dict[str, str | None]:
    """Why each part does not work, or None if it does."""
    with slot_released():  # or a silent Redis would hold up the same monitor's `?only=database`
        pushes_work = push.works(TIMEOUT)
    return {
        "database": database.fault(),
        "channel_layer": None if pushes_work else "The channel layer does not answer. Check Redis.",
    }


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Play goes on without Redis, so a check that can restart the server should ask for `?only=database`."""
    found = {"database": database.fault()} if request.GET.get("only") == "database" else faults()
    works = {part: not fault for part, fault in found.items()}
    if all(works.values()):
        return JsonResponse({"status": "ok", **works})
    return JsonResponse(
        {"status": "down", **works, "reason": " ".join(filter(None, found.values()))},
        status=503,
        headers={"Retry-After": str(Busy.retry_after)},
    )
