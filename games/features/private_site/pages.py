from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.core.pages import language
from games.core.pages.rendering import render_page


def door(request: HttpRequest) -> HttpResponse:
    """What a stranger gets in place of any page, whether or not there is one at that address."""
    language.activate(request, "auto")
    response = render_page(
        request,
        "features/private-site/door.html",
        status=403,
        operator=settings.OPERATOR_NAME,
        contact=settings.OPERATOR_CONTACT,
    )
    language.update_cookie(request, response, "auto")
    return response


def invitation_page(request: HttpRequest) -> HttpResponse:
    return render_page(request, "features/private-site/invitation.html")
