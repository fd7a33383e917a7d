"""The pages that need more than their template."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.pages.help_examples import EXAMPLE_TABLE, EXAMPLES, ORDER
from games.core.pages.rendering import render_page
from games.core.pages.rule_sets import help_sections
from games.core.pages.search_engines import game_data, questions_data
from games.core.pages.static import static_text
from games.core.play import access, offers, registry
from games.core.play.serializers import game_json
from games.core.play.starting import DEFAULT_DRAW
from games.core.players.identity import Visitor, visitor
from games.core.store.models import Game
from games.core.store.recent import recent_games
from games.web.errors import Forbidden, NotFound


def help_page(request: HttpRequest, template: str) -> HttpResponse:
    return render_page(request, template, examples=EXAMPLES, opening=EXAMPLE_TABLE, order=ORDER)


def rule_sets_page(request: HttpRequest) -> HttpResponse:
    return render_page(request, "help/rule-sets.html", sections=help_sections(), opening=EXAMPLE_TABLE)


def questions_page(request: HttpRequest) -> HttpResponse:
    return render_page(request, "help/questions.html", structured_data=questions_data())


def home_page(request: HttpRequest) -> HttpResponse:
    """A newcomer, who may be a crawler, also gets a few words about the game under the table."""
    if visitor(request):
        return game_page(request, "table.html")
    return render_page(
        request,
        "welcome.html",
        _game_boot(None, None),
        structured_data=game_data(request),
        cards=static_text("img/cards.svg"),
    )


def game_page(request: HttpRequest, template: str, game_id: str | None = None) -> HttpResponse:
    try:
        return render_page(request, template, _game_boot(visitor(request), game_id))
    except Forbidden as error:
        return render(request, "403.html", {"reason": error.message}, status=403)
    except NotFound:
        raise Http404 from None


def _game_boot(who: Visitor | None, game_id: str | None) -> dict[str, Any]:
    """Embed the game in the page, which saves a request. With no id, use the last game if it is unfinished."""
    player_id = who.player_id if who else None
    last = recent_games(player_id).first() if player_id else None
    boot: dict[str, Any] = {
        "game": None,
        "offered": None if who or game_id else offers.make(),
        "next": _next_game(player_id, last),
    }
    if wanted := game_id or (last and last.playing and last.id):
        game, access_level = access.to_read(who, wanted)
        boot |= {"game": game_json(game), **access.access_json(game, access_level)}
    return boot


def _next_game(player_id: int | None, last: Game | None) -> dict[str, Any]:
    offers = (feature.next_game(player_id, last) for feature in registry.features())
    like_last: dict[str, Any] = {"draw": last.draw, "rules": last.rules} if last else {"draw": DEFAULT_DRAW}
    if last and last.difficulty:
        like_last["difficulty"] = last.difficulty
    return next(filter(None, offers), like_last)
