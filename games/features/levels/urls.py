from django.urls import path

from games.levels.api import Levels
from games.pages.rendering import page, render_page

api = [path("levels", Levels.as_view())]
pages = [page("levels", render_page, public=True, template="levels.html")]
