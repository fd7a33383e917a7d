"""pip takes the newest release that is allowed, and tries to compile it if it has no wheel."""

import json

import pytest

from tests.install.mac_wheels import LISTED, MACHINES, RECORD, requirements_on

RECORDED = json.loads(RECORD.read_text())


@pytest.mark.parametrize("machine", MACHINES)
def test_what_pip_picks_on_macos_14_has_wheels(machine):
    wanted, lacking = requirements_on(machine), RECORDED["without wheels"][machine]
    assert lacking
    allowed = [
        f"{name} {version}"
        for name, versions in lacking.items()
        for version in versions
        if all(version in each.specifier for each in wanted if each.name == name)
    ]
    assert allowed == []


def test_the_record_covers_every_dependency():
    assert {each.name for each in LISTED} <= set(RECORDED["dependencies"]), (
        "Run python -m tests.install.mac_wheels"
    )


def test_only_older_apple_silicon_macs_are_kept_to_an_old_autobahn():
    def is_kept(darwin):
        return any(
            (each.name, each.specifier) == ("autobahn", "<25") for each in requirements_on("arm64", darwin)
        )

    assert list(filter(is_kept, range(20, 27))) == [20, 21, 22, 23]
