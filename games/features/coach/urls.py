from django.urls import path

from games.core.pages.rendering import page
from games.core.pages.views import game_page
from games.features.coach.api import Advice, Analyse, Hint, Review
from games.features.coach.strength_api import Accuracy, Strength

api = [
    path("games/<slug:id>/hint", Hint.as_view()),
    path("games/<slug:id>/review", Review.as_view()),
    path("games/<slug:id>/advice", Advice.as_view()),
    path("games/<slug:id>/analysis", Analyse.as_view()),
    path("me/strength", Strength.as_view()),
    path("me/accuracy", Accuracy.as_view()),
]
pages = [page("games/<slug:game_id>/review", game_page, template="features/review/page.html")]
