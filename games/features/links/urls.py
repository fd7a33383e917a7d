from django.urls import path

from games.core.pages.rendering import page, render_page
from games.features.links.api import LinkCode, Links, OneLink

api = [
    path("links", Links.as_view()),
    path("links/<slug:id>", OneLink.as_view()),
    path("links/<slug:id>/code", LinkCode.as_view()),
]
pages = [page("link", render_page, template="features/links/page.html")]
