from django.urls import path

from games.features.redeeming.api import Preview, Redeem

api = [path("links/redeem", Redeem.as_view()), path("links/preview", Preview.as_view())]
