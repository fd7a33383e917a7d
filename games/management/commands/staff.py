from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from games.features.operations.releases import require_current
from games.web.ids import random_text

PASSWORD_LENGTH = 20


class Command(BaseCommand):
    help = "Make a login for the operator's pages at /admin/, or give one a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--remove", action="store_true", help="end this login; the log keeps its actions")

    def handle(self, *args: Any, username: str, remove: bool, **options: Any) -> None:
        try:
            username = User._meta.get_field("username").clean(User.normalize_username(username), None)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        require_current()
        if remove:
            if not User.objects.filter(username=username, is_active=True).update(is_active=False):
                raise CommandError(f"There is no login for {username}.")
            self.stdout.write(f"{username} can no longer log in.")
            return
        flags = dict.fromkeys(("is_active", "is_staff", "is_superuser"), True)
        user, _created = User.objects.update_or_create(username=username, defaults=flags)
        user.set_password(password := random_text(PASSWORD_LENGTH))
        user.save()
        self.stdout.write(f"Log in at /admin/ as {username}, with the password {password}")
