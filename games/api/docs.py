"""The OpenAPI schema, and a page to browse it that needs no outside request."""

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_replace
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

schema = SpectacularJSONAPIView.as_view(renderer_classes=[OpenApiJsonRenderer2])
# Swagger UI styles its elements inline. Its scripts are files, like all others.
browser = csp_replace({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema")
)
