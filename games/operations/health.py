"""`/healthz`"""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from games.players.models import Player


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    Player.objects.exists()
    return JsonResponse({"status": "ok"})
