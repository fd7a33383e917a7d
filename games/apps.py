from importlib import import_module

from django.apps import AppConfig

from games.features import FEATURES


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.play import registry  # it imports models, which cannot be imported earlier

        for package in FEATURES:
            registry.register(import_module(f"{package}.feature").FEATURE)
