"""The baseline applications for the load benchmark. Each is run with the stock `daphne` command."""

from typing import Any

import django
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.urls import URLPattern, path

urlpatterns: list[URLPattern] = []


async def bare(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """The least that an ASGI application can do."""
    await receive()
    await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"2")]})
    await send({"type": "http.response.body", "body": b"{}"})


def _stock_django() -> ASGIHandler:
    """An empty DRF view behind the usual middleware. It touches no database."""
    settings.configure(
        SECRET_KEY="benchmark",
        ALLOWED_HOSTS=["*"],
        ROOT_URLCONF=__name__,
        MIDDLEWARE=[
            "django.middleware.security.SecurityMiddleware",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.clickjacking.XFrameOptionsMiddleware",
        ],
        REST_FRAMEWORK={
            "DEFAULT_AUTHENTICATION_CLASSES": [],
            "DEFAULT_PERMISSION_CLASSES": [],
            "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
            "UNAUTHENTICATED_USER": None,
        },
    )
    django.setup()
    from rest_framework.request import Request
    from rest_framework.response import Response
    from rest_framework.views import APIView

    class Empty(APIView):
        def get(self, request: Request) -> Response:
            return Response({})

    urlpatterns.append(path("api/v1/empty", Empty.as_view()))
    return ASGIHandler()


stock = _stock_django()
