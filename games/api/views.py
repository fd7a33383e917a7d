"""The base of every API view."""

from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from games.db.threads import Work


class ApiView(APIView):
    http_method_names = ["get", "head", "post", "patch", "delete"]
    work: Work | None = None  # which threads run this view; if None, "reads" or "writes", by the method

    def perform_authentication(self, request: Request) -> None:
        """There are no users. A view that needs its visitor asks the session."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.headers["Cache-Control"] = "no-store"
        if request.method in ("POST", "PATCH", "DELETE"):
            request.data  # noqa: B018 - refuse a bad body even where the route has no use for one
