from games.features.sprint.models import SprintBest

from games.core.play import export, saving
from games.core.play.registry import Mode, Started
from games.core.play.starting import player_for_new_deal
from games.core.store.modes import ModeName
from games.web.api.fields import StrictString


def best_of(player_id):
    return SprintBest.objects.filter(player_id=player_id).values_list("home", flat=True).first() or 0


def keep_best(player_id, home):
    SprintBest.objects.update_or_create(player_id=player_id, defaults={"home": max(home, best_of(player_id))})


class Sprint(Mode):
    name = ModeName.SPRINT
    start_fields = {"sprint": StrictString(required=False, max_length=64, help_text="The seed")}

    def start(self, caller, options):
        player_id = player_for_new_deal(caller).player_id
        return Started(saving.create(player_id, options["sprint"], 3, mode=self.name, competing=True))

    def needs_after_change(self, game, changed):
        return "status" in changed

    def after_change(self, game, before):
        keep_best(game.player_id, game.home)

    def export(self, player_id):
        return {"sprints": export.values(SprintBest.objects.filter(player_id=player_id), "home")}

    def merge(self, kept, joining):
        keep_best(kept.pk, best_of(joining.pk))


FEATURE = Sprint()
