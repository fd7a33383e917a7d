import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.core.play.registry import Mode, Started, Tab
from games.core.play.starting import player_for_new_deal, require_draw
from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.solving.difficulty import Difficulty
from games.core.store.models import Game, Status
from games.core.store.modes import NO_DETAILS, ModeDetails, ModeName
from games.features.levels import services
from games.features.levels.catalogue import LEVELS, draw_of, seeds_of
from games.features.levels.serializers import LevelList, level_map
from games.web.api.fields import StrictBoolean, StrictInteger


class Levels(Mode):
    name = ModeName.LEVEL
    tabs = (Tab("/", "/levels", _("Levels")),)
    limits = {"levels": len(LEVELS)}
    start_fields = {
        "level": StrictInteger(min_value=LEVELS[0], max_value=LEVELS[-1], required=False),
        "resume": StrictBoolean(
            required=False, help_text="With `level`: answer with its unfinished game, if there is one"
        ),
    }
    export_type = LevelList

    def start(self, caller: Caller, options: Mapping[str, Any]) -> Started:
        level, player_id = options["level"], caller.player_id
        services.require_open(player_id, level)
        require_draw(options, draw_of(level))
        if player_id and options.get("resume") and (unfinished := services.unfinished_game(player_id, level)):
            return Started(unfinished, new=False)
        return Started(services.start(player_for_new_deal(caller).player_id, level))

    def deal_again(self, player_id: int, game: Game, own: bool) -> Started | None:
        """Another player may not have opened this level, so they get a free game."""
        return Started(services.start(player_id, game.level, game.seed)) if own and game.level else None

    def next_game(self, player_id: int | None, last: Game | None) -> dict[str, Any] | None:
        """The next level, or a medium deal once all are won, unless the player last chose a free game."""
        if last and last.mode == ModeName.FREE:
            return None
        if (level := services.highest_won(player_id) + 1) in LEVELS:
            return {"level": level, "resume": True}
        return {"difficulty": Difficulty.MEDIUM, "draw": draw_of(LEVELS[-1])}

    def first_game(self) -> dict[str, Any]:
        return services.game_fields(LEVELS[0], secrets.choice(seeds_of(LEVELS[0])))

    def details(self, game: Game) -> ModeDetails:
        return NO_DETAILS | {"level": game.level}

    def needs_after_change(self, game: Game, changed: Mapping[str, Any]) -> bool:
        return changed.get("status") == Status.WON

    def after_change(self, game: Game, before: Mapping[str, Any]) -> None:
        services.record_win(game)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        return {"levels": level_map(player_id)}

    def merge(self, kept: Player, joining: Player) -> None:
        services.merge(kept, joining)


FEATURE = Levels()
