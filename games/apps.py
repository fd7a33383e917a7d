from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from games.features import FEATURES


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.operations.releases import refuse_later
        from games.play import registry  # it imports models, which cannot be imported earlier

        pre_migrate.connect(refuse_later, sender=self)
        for package in FEATURES:
            registry.register(import_module(f"{package}.feature").FEATURE)
