"""A Django session engine that stores sessions in the Device table.

A session has no signed data, so it survives a change of SECRET_KEY. Only the digest of its key is stored, so a copy of
the database cannot be used to sign in.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.db import Error as DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from games.core.players.models import Device
from games.web.db.rows import fetch_one
from games.web.ids import digest, random_text

KEY_LENGTH = 32
RENEW_AFTER = timedelta(days=1)


def expired_before(now: datetime | None = None) -> datetime:
    return (now or timezone.now()) - timedelta(seconds=settings.SESSION_COOKIE_AGE) - RENEW_AFTER


class SessionStore(SessionBase):
    """`cookies` holds the keys that a browser sent, by cookie name. The first that this server knows is used."""

    flushed = False
    player_id: int | None = None  # known once the session has been read, or opened
    by_token = False  # the key came in an Authorization header, so no cookie is set

    def __init__(self, session_key: str | None = None, cookies: dict[str, str] | None = None) -> None:
        sent = cookies or {settings.SESSION_COOKIE_NAME: session_key or ""}
        self.cookies = {name: key for name, key in sent.items() if len(key) == KEY_LENGTH}
        super().__init__(next(iter(self.cookies.values()), None))  # with no key, Django would not call `load`
        self.cookie_name: str | None = None

    def load(self) -> dict[str, Any]:
        for name, key in self.cookies.items():
            device = fetch_one(Device, key_digest=digest(key))
            if device and device.seen_at > expired_before():
                self.cookie_name, self._session_key, self.player_id = name, key, device.player_id
                # A visit that seems to be in the future was stored by a wrong clock, and is corrected too.
                self.modified = abs(timezone.now() - device.seen_at) > RENEW_AFTER
                return {"device": device.id, "player": device.player_id}
        self._session_key = None
        return {}

    def open_for(self, player_id: int, label: str) -> None:
        key = random_text(KEY_LENGTH)
        device = Device.objects.create(key_digest=digest(key), player_id=player_id, label=label)
        self.update({"device": device.id, "player": player_id})
        self._session_key, self.player_id = key, player_id

    def save(self, must_create: bool = False) -> None:
        with suppress(DatabaseError):  # if this fails, the next request renews the session
            self._devices(self.session_key).update(seen_at=timezone.now())

    def flush(self) -> None:
        super().flush()
        self.flushed = True

    def is_empty(self) -> bool:
        """Django deletes an empty session's cookie. Keep an unknown cookie, since a restore may make it valid again."""
        return self.flushed or (self.modified and not self.session_key)

    def exists(self, session_key: str) -> bool:
        return self._devices(session_key).exists()

    def delete(self, session_key: str | None = None) -> None:
        self._devices(session_key or self.session_key).delete()

    @classmethod
    def clear_expired(cls) -> None:
        Device.objects.filter(seen_at__lte=expired_before()).delete()

    @staticmethod
    def _devices(key: str | None) -> QuerySet[Device]:
        return Device.objects.filter(key_digest=digest(key or ""))
