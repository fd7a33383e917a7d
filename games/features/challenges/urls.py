from django.urls import path, re_path

from games.core.pages.rendering import page, render_page
from games.features.challenges.api import Rivals
from games.features.challenges.consumers import RivalsConsumer

api = [path("games/<slug:id>/rivals", Rivals.as_view())]
pages = [page("challenge", render_page, template="features/challenges/page.html")]
sockets = [re_path(r"^ws/games/(?P<key>[A-Za-z0-9]{16})/rivals\Z", RivalsConsumer.as_asgi())]
