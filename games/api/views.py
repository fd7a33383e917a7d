"""The base of every API view."""

from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from games.db.threads import Work


class ApiView(APIView):
    http_method_names = ["get", "head", "post", "patch", "delete"]
    work: Work | None = None  # the thread group that runs this view; by default "reads" or "writes"

    def perform_authentication(self, request: Request) -> None:
        """Skip DRF's authentication. There are no user accounts, and views find the visitor in the session."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.headers["Cache-Control"] = "no-store"
        if request.method == "GET":
            self.headers["X-Robots-Tag"] = "noindex"
        if request.method in ("POST", "PATCH", "DELETE"):
            request.data  # noqa: B018 - refuse a bad body even where the route has no use for one
