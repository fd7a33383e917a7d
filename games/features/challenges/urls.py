from django.urls import path, re_path

from games.challenges.api import Rivals
from games.challenges.consumers import RivalsConsumer
from games.pages.rendering import page, render_page

api = [path("games/<slug:id>/rivals", Rivals.as_view())]
pages = [page("challenge", render_page, template="challenge.html")]
sockets = [re_path(r"^ws/games/(?P<key>[A-Za-z0-9]{16})/rivals\Z", RivalsConsumer.as_asgi())]
