"""Lets `extend_schema` take the TypedDicts that the views return. msgspec writes their JSON schemas."""

import json
import re
from inspect import cleandoc
from types import new_class
from typing import Any, NotRequired, TypedDict, is_typeddict

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent


class Fault(TypedDict):
    code: str
    message: str
    index: NotRequired[int]
    seat: NotRequired[int]


class Error(TypedDict):
    """A 409 `stale` also has `game` or `race`, and `too_late` and `round_over` have `race`."""

    error: Fault


def combine_types(name: str, *parts: type | None) -> Any:
    """Build one TypedDict from the fields of several, for a response to which features add fields."""
    given = [part for part in parts if part]
    description = "\n\n".join(cleandoc(part.__doc__) for part in given if part.__doc__)
    return new_class(name, tuple(given), exec_body=lambda body: body.update(__doc__=description or None))


class TypedDicts(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Describes a TypedDict in the schema, under its name without the `Json` suffix: `GameJson` becomes `Game`."""

    @classmethod
    def _matches(cls, target: Any) -> bool:
        return is_typeddict(target)

    def get_name(self, auto_schema: AutoSchema, direction: str) -> str:
        return str(self.target.__name__).removesuffix("Json")

    def get_identity(self, auto_schema: AutoSchema, direction: str) -> Any:
        return ComponentIdentity(self.get_name(auto_schema, direction))  # type: ignore[no-untyped-call]

    def map_serializer(self, auto_schema: AutoSchema, direction: str) -> Any:
        _refs, found = msgspec.json.schema_components(
            [self.target], ref_template="#/components/schemas/{name}"
        )
        schemas = json.loads(re.sub(r'(?<=\w)Json"', '"', json.dumps(found)), object_hook=_typed)
        own = schemas.pop(self.get_name(auto_schema, direction))
        for name, schema in schemas.items():
            component = ResolvedComponent(name, "schemas", schema, ComponentIdentity(name))  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(component)
        return own


def _typed(schema: dict[str, Any]) -> dict[str, Any]:
    """Client generators need a type beside an enum. Every enum here is of strings."""
    return {"type": "string", **schema} if "enum" in schema else schema


class ApiSchema(AutoSchema):
    """Adds the errors that any route can answer with."""

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation: Any = super().get_operation(*args, **kwargs)
        if operation is None:  # left out of the schema
            return None
        error: Any = Error
        content = {"application/json": {"schema": self.resolve_serializer(error, "response").ref}}
        operation["responses"]["4XX"] = {"description": "Refused; `code` says why", "content": content}
        operation["responses"]["503"] = {"description": "`busy`; see `Retry-After`", "content": content}
        return operation

    def get_auth(self) -> Any:
        """A caller with neither is a visitor who has no player yet."""
        return [{"cookie": []}, {"token": []}, {}]

    def _is_list_view(self, serializer: Any = None) -> bool:
        """No route returns a bare array. Lists are wrapped in an object."""
        return False
