"""Stops `pip install` on a 32-bit Python, before pip tries to compile numba and fails without saying why."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Require64Bits(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.maxsize < 2**32:
            sys.exit(
                "Canfield needs a 64-bit Python, because numba has no 32-bit release. This Python is 32-bit. "
                "Install a 64-bit one, which needs a 64-bit operating system."
            )
