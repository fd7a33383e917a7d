from django.urls import path

from games.core.pages.rendering import page, render_page
from games.features.levels.api import Levels

api = [path("levels", Levels.as_view())]
pages = [page("levels", render_page, public=True, template="features/levels/page.html")]
