from django.urls import path

from games.core.pages.rendering import page
from games.features.private_site.api import AcceptInvitation
from games.features.private_site.pages import invitation_page

api = [path("invitation", AcceptInvitation.as_view())]
pages = [page("invitation", invitation_page)]
