from importlib import import_module
from importlib.util import find_spec

from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from games.features import FEATURES


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.core.play import registry  # it imports models, which cannot be imported earlier
        from games.features.operations.releases import refuse_later

        pre_migrate.connect(refuse_later, sender=self)
        for module in filter(find_spec, (f"{package}.feature" for package in FEATURES)):
            registry.register(import_module(module).FEATURE)
