"""The OpenAPI schema and its Swagger UI page, which loads nothing from other sites."""

from functools import cache

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from games.web.api.views import ApiView


@cache
def _schema_text() -> bytes:
    with translation.override(settings.LANGUAGE_CODE):
        return bytes(JSONRenderer().render(SchemaGenerator().get_schema(public=True)))  # type: ignore[no-untyped-call]


class Schema(ApiView):
    """Working it out takes hundreds of times as long as a move, so that is done once."""

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(_schema_text(), content_type="application/json")


# Swagger UI needs inline styles. It does not need inline scripts.
swagger_ui = csp_replace({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema")
)
