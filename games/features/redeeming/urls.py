from django.urls import path

from games.features.redeeming.api import Codes, Preview, Redeem

api = [
    path("links/redeem", Redeem.as_view()),
    path("links/preview", Preview.as_view()),
    path("codes", Codes.as_view()),
]
