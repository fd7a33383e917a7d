from django.urls import path

from games.links.api import Links, OneLink, Preview, Redeem
from games.pages.rendering import page, render_page

api = [
    path("links", Links.as_view()),
    path("links/redeem", Redeem.as_view()),
    path("links/preview", Preview.as_view()),
    path("links/<slug:id>", OneLink.as_view()),
]
pages = [page("link", render_page, template="link.html")]
