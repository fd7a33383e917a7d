"""The base of every API view."""

from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from games.web.api.fields import refuse_unknown_fields
from games.web.api.schema import ApiSchema
from games.web.db.threads import Work

_known_fields: dict[tuple[type, str], list[str]] = {}  # by view and method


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
            self._check_body(request, request.method)

    def _check_body(self, request: Request, method: str) -> None:
        """A write takes only the fields that its `extend_schema` lists, even if its view never reads the body."""
        route = type(self), method
        if method not in self.allowed_methods:
            return
        if route not in _known_fields:
            _known_fields[route] = [] if method == "DELETE" else self._fields_in_schema(method)
        refuse_unknown_fields(dict(request.data), _known_fields[route])

    def _fields_in_schema(self, method: str) -> list[str]:
        schema = getattr(getattr(self, method.lower()), "kwargs", {}).get("schema", ApiSchema)()
        schema.view, schema.method = self, method
        body = schema.get_request_serializer()
        return list(body().fields) if body else []
