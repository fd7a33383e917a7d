from django.urls import path
from django.views.generic import RedirectView

from games.features.moderation import admin  # noqa: F401 - it registers the lists
from games.features.moderation.api import Notices, OneNotice, OneRescue, Reports
from games.features.moderation.site import site

api = [
    path("reports", Reports.as_view()),
    path("me/notices", Notices.as_view()),
    path("me/notices/<str:id>", OneNotice.as_view()),
    path("me/rescues/<slug:id>", OneRescue.as_view()),
]
pages = [path("admin", RedirectView.as_view(url="/admin/")), path("admin/", site.urls)]
