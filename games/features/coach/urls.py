from django.urls import path

from games.coach.api import Advice, Analyse, Hint, Review
from games.pages.rendering import page
from games.pages.views import game_page

api = [
    path("games/<slug:id>/hint", Hint.as_view()),
    path("games/<slug:id>/review", Review.as_view()),
    path("games/<slug:id>/advice", Advice.as_view()),
    path("games/<slug:id>/analysis", Analyse.as_view()),
]
pages = [page("games/<slug:game_id>/review", game_page, template="review.html")]
