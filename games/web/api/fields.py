"""Serializer fields that accept only one JSON type. DRF's own fields would convert "3" to 3, and 3 to "3"."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request


class StrictInteger(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            raise serializers.ValidationError(_("This must be a whole number."))
        return data


class StrictNumber(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool) or not isinstance(data, int | float):
            raise serializers.ValidationError(_("This must be a number."))
        return data


class StrictString(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError(_("This must be text."))
        return data


class StrictBoolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError(_("This must be true or false."))
        return data


class StrictChoice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str) and data in self.choices:
            return data
        choices = ", ".join(map(str, self.choices))
        raise serializers.ValidationError(_("This must be one of: %(choices)s.") % {"choices": choices})


class StrictList(serializers.ListField):
    default_error_messages = {
        "not_a_list": gettext_lazy("This must be a list."),
        "min_length": gettext_lazy("This list cannot be empty."),
        "max_length": gettext_lazy("This list can have at most {max_length} items."),
    }

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)  # before the work of checking each item
        return super().to_internal_value(data)


def query_flag(request: Request, name: str) -> bool | None:
    """`?name=true` or `?name=false`; None if it is left out."""
    if (text := request.GET.get(name)) not in (None, "true", "false"):
        raise serializers.ValidationError({name: _("This must be true or false.")})
    return None if text is None else text == "true"


def refuse_unknown_fields(data: Mapping[str, object], known: Collection[str]) -> None:
    """Otherwise a misspelt field would be silently ignored."""
    if unknown := sorted(name for name in data if name not in known):
        message = (
            _("There is no such field. The fields are: %(fields)s.") % {"fields": ", ".join(known)}
            if known
            else _("There is no such field. This request takes none.")
        )
        raise serializers.ValidationError({unknown[0][:40]: message})


class RequestBody(serializers.Serializer[Any]):
    """A request's body, or an object inside one."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            refuse_unknown_fields(data, self.fields)
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        return dict(_shared_instance(cls, get_language()).run_validation(data))


@cache
def _shared_instance(body: type[RequestBody], language: str | None) -> RequestBody:
    """DRF copies every field for each new serializer, which is slow. Validation is stateless, so share one."""
    return body()
