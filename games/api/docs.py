"""The OpenAPI schema and its Swagger UI page, which loads nothing from other sites."""

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_replace
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

schema = SpectacularJSONAPIView.as_view(renderer_classes=[OpenApiJsonRenderer2])
# Swagger UI needs inline styles. It does not need inline scripts.
swagger_ui = csp_replace({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema")
)
