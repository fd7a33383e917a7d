from django.urls import path

from games.core.pages.rendering import page
from games.features.you.api import Collection, Earned
from games.features.you.pages import you_page

api = [path("me/collection", Collection.as_view()), path("games/<slug:id>/earned", Earned.as_view())]
pages = [page("you", you_page), page("stats", you_page)]
