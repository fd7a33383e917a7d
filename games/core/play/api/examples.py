"""Adds a real request and answer to each route of the OpenAPI schema. `scripts/api_examples.py` records them."""

import json
from pathlib import Path
from typing import Any

RECORDED = Path(__file__).with_name("examples.json")


def add_examples(result: dict[str, Any], **unused: object) -> dict[str, Any]:
    """A drf-spectacular hook. A route's own examples are kept."""
    for route, example in json.loads(RECORDED.read_text(encoding="utf-8")).items():
        method, path = route.split()
        operation = result["paths"].get(path, {}).get(method.lower(), {})
        answer = operation.get("responses", {}).get(str(example["status"]), {})
        for part, value in (
            (operation.get("requestBody", {}), example["request"]),
            (answer, example["answer"]),
        ):
            if value is not None and (content := part.get("content", {}).get("application/json")):
                content.setdefault("examples", {"Recorded": {"value": value}})
    return result
