"""The log of what operators have done."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model


def record(operator_id: object, subject: Model | None, name: str, done: str) -> None:
    """`done` must hold no player's name, since only `name` is removed when that player is deleted."""
    LogEntry.objects.create(
        user_id=str(operator_id),
        content_type=ContentType.objects.get_for_model(subject) if subject else None,
        object_id=subject.pk if subject else None,
        object_repr=name[:200],
        action_flag=CHANGE,
        change_message=done,
    )


def command_line() -> int:
    """The operator that the log names for a command. Nobody can log in as it, or take a name with a space."""
    return User.objects.get_or_create(username="command line", defaults={"is_active": False})[0].pk
