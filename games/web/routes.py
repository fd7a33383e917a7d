"""The base of every API view."""

from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView


class Route(APIView):
    metadata_class = None  # the OpenAPI schema describes the routes, so OPTIONS need not

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.headers["Cache-Control"] = "no-store"
        if request.method in ("POST", "PATCH", "DELETE"):
            request.data  # noqa: B018 - refuse a bad body even where the route has no use for one
