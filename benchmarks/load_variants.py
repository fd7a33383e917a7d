"""`python -m benchmarks.load_variants PART COMMAND…` runs a command with one part replaced by the framework's own."""

import os
import sys
from pkgutil import resolve_name
from typing import Any

import django
from django.conf import settings

from canfield_site.command import main


def replace(name: str, value: object) -> None:
    owner, _dot, attribute = name.rpartition(".")
    assert hasattr(resolve_name(owner), attribute), name
    setattr(resolve_name(owner), attribute, value)


def handler() -> None:
    settings.MIDDLEWARE.append("django.middleware.common.CommonMiddleware")  # which sets Content-Length
    replace(
        "canfield_site.server.application.ThreadedHandler",
        resolve_name("django.core.handlers.asgi.ASGIHandler"),
    )


def rows() -> None:
    def fetch_one(model: Any, **where: object) -> object:
        return next(iter(model.objects.filter(**where)), None)

    replace("games.core.players.session.fetch_one", fetch_one)
    replace("games.core.play.access.fetch_one", fetch_one)
    replace(
        "games.core.play.saving.update_one",
        lambda model, changes, **where: model.objects.filter(**where).update(**changes),
    )


def local_layer() -> None:
    settings.CHANNEL_LAYERS["default"] = {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    _add_our_methods("channels.layers.InMemoryChannelLayer")


def shared_layer() -> None:
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    settings.CHANNEL_LAYERS["default"] = {"BACKEND": backend, "CONFIG": {"hosts": [settings.REDIS_URL]}}
    _add_our_methods(backend)


def _add_our_methods(backend: str) -> None:
    ours, theirs = resolve_name("games.web.broadcast.local.LocalLayer"), resolve_name(backend)
    theirs.works, theirs.close_channel = ours.works, lambda layer, channel: None


def blocking() -> None:
    resolve_name("games.web.db.threads.GROUPS")["moves"].block_seconds = 0


def serializers() -> None:
    replace("games.web.api.fields._shared_instance", lambda body, language: body())


def nothing() -> None:
    """Replace nothing. This is the control in each comparison."""


PARTS = {
    part.__name__: part for part in (nothing, blocking, serializers, handler, rows, local_layer, shared_layer)
}

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "canfield_site.settings"
    django.setup()
    PARTS[sys.argv.pop(1)]()
    main()
