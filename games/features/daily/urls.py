from django.urls import path, re_path

from games.core.pages.rendering import page
from games.features.daily.api import Daily, DealPreview, Leaderboard, Month
from games.features.daily.consumers import LeaderboardConsumer
from games.features.daily.pages import daily_page

api = [
    path("daily", Month.as_view()),
    path("daily/<str:date>", Daily.as_view()),
    path("daily/<str:date>/board", Leaderboard.as_view()),
    path("deals/preview", DealPreview.as_view()),
]
pages = [page("daily", daily_page, public=True), page("daily/<slug:day>", daily_page)]
sockets = [re_path(r"^ws/daily/(?P<key>[0-9-]{10})\Z", LeaderboardConsumer.as_asgi())]
