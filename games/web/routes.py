"""The base of every API view."""

from typing import Any

from django.db import DatabaseError, IntegrityError
from django.http import HttpRequest, HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

DEADLOCK = "40P01"  # PostgreSQL's code


class Route(APIView):
    http_method_names = ["get", "head", "post", "patch", "delete"]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """A request can collide with a merge that removes its player. It then runs again, as the merged one."""
        request.body  # noqa: B018 - keeps it for a second reading
        try:
            return super().dispatch(request, *args, **kwargs)
        except DatabaseError as error:
            if not isinstance(error, IntegrityError) and getattr(error.__cause__, "sqlstate", "") != DEADLOCK:
                raise
        request.session.update(request.session.load())
        return super().dispatch(request, *args, **kwargs)

    def perform_authentication(self, request: Request) -> None:
        """There are no users. A view that needs its visitor asks the session."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.headers["Cache-Control"] = "no-store"
        if request.method in ("POST", "PATCH", "DELETE"):
            request.data  # noqa: B018 - refuse a bad body even where the route has no use for one
