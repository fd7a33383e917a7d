"""Describes answers in the OpenAPI schema from the TypedDicts that the views return."""

import types
from typing import (
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse

Schema = dict[str, Any]

_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}
_named: dict[str, Any] = {}


class Fault(TypedDict):
    code: str
    message: str
    index: NotRequired[int]


class Error(TypedDict):
    """A 409 `stale` also has `game`."""

    error: Fault


def answers(hint: Any, description: str = "OK") -> OpenApiResponse:
    return OpenApiResponse(_schema(hint), description)


def _schema(hint: Any) -> Schema:
    origin, args = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        name = hint.__name__.removesuffix("View")
        _named[name] = hint
        return {"$ref": f"#/components/schemas/{name}"}
    if origin in (Union, types.UnionType):
        return {"anyOf": [_schema(arg) for arg in args]}
    if origin is Literal:
        return {"type": _PLAIN[type(args[0])], "enum": list(args)}
    if origin is list:
        return {"type": "array", "items": _schema(args[0])}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(args[1])}
    return {} if hint is Any else {"type": _PLAIN[hint]}


def add_shapes(result: Schema, **context: Any) -> Schema:
    """drf-spectacular's last step: write out every shape that `answers` referred to."""
    shapes = result["components"].setdefault("schemas", {})
    while missing := sorted(_named.keys() - shapes.keys()):
        for name in missing:
            hint = _named[name]
            shapes[name] = {
                "type": "object",
                **({"description": hint.__doc__} if hint.__doc__ else {}),
                "properties": {key: _schema(value) for key, value in get_type_hints(hint).items()},
                "required": sorted(hint.__required_keys__),
            }
    return result


class RouteSchema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation: Any = super().get_operation(*args, **kwargs)
        if operation is None:  # left out of the schema
            return None
        content = {"application/json": {"schema": _schema(Error)}}
        operation["responses"]["4XX"] = {"description": "Refused; `code` says why", "content": content}
        operation["responses"]["503"] = {"description": "`busy`; see `Retry-After`", "content": content}
        return operation
