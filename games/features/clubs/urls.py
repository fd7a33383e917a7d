from django.urls import path, re_path

from games.core.pages.rendering import page, render_page
from games.features.clubs import api as views
from games.features.clubs.consumers import ClubConsumer
from games.features.clubs.pages import club_page

api = [
    path("clubs", views.Clubs.as_view()),
    path("clubs/preview", views.Preview.as_view()),
    path("clubs/join", views.Join.as_view()),
    path("clubs/<slug:id>", views.OneClub.as_view()),
    path("clubs/<slug:id>/links", views.Invitations.as_view()),
    path("clubs/<slug:id>/members/<slug:member>", views.OneMember.as_view()),
    path("clubs/<slug:id>/members/<slug:member>/record", views.HeadToHead.as_view()),
    path("clubs/<slug:id>/daily/<str:date>", views.Daily.as_view()),
    path("clubs/<slug:id>/standings", views.Standings.as_view()),
    path("clubs/<slug:id>/page/<str:date>", views.Page.as_view()),
    path("clubs/<slug:id>/race", views.ClubRace.as_view()),
]
pages = [
    page("clubs", render_page, public=True, template="features/clubs/page.html"),
    page("clubs/join", render_page, template="features/clubs/join-page.html"),
    page("clubs/<slug:club_id>", club_page),
]
sockets = [re_path(r"^ws/clubs/(?P<key>[A-Za-z0-9]{1,16})/(?P<day>[0-9-]{10})\Z", ClubConsumer.as_asgi())]
