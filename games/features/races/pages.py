from django.http import HttpRequest, HttpResponse

from games.core.pages.rendering import render_page
from games.core.players.identity import visitor
from games.features.races.demon import accounts, help_examples
from games.rules.demon import ACE


def _experience(request: HttpRequest) -> dict[str, bool]:
    who = visitor(request)
    return {"new_to_demon": not who or accounts.is_new(who.player_id)}


def together_page(request: HttpRequest) -> HttpResponse:
    return render_page(request, "features/races/page.html", _experience(request))


def race_page(request: HttpRequest, race_id: str) -> HttpResponse:
    return render_page(request, "features/races/race-page.html", {"race": race_id, **_experience(request)})


def demon_table(request: HttpRequest, race_id: str) -> HttpResponse:
    return render_page(request, "features/demon/page.html", {"race": race_id})


def demon_replay(request: HttpRequest, race_id: str) -> HttpResponse:
    return render_page(request, "features/demon/replay.html", {"race": race_id})


def demon_help(request: HttpRequest) -> HttpResponse:
    return render_page(
        request, "help/racing-demon.html", examples=help_examples.EXAMPLES, opening={"base": ACE}
    )
