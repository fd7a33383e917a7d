"""Which releases have no wheel for macOS 14. `python -m tests.install.mac_wheels` asks the index and records it."""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from itertools import takewhile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

RECORD = Path(__file__).parents[1] / "data/mac-wheels.json"
PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
LISTED = [Requirement(text) for text in PROJECT["dependencies"]]
MACHINES = ("x86_64", "arm64")


def requirements_on(machine, darwin=23):
    version = f"Darwin Kernel Version {darwin}.6.0: Mon Jul 29 21:14:30 PDT 2024"
    mac = {"sys_platform": "darwin", "platform_machine": machine, "platform_version": version}
    return [each for each in LISTED if not each.marker or each.marker.evaluate(mac)]


def dry_run(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "install", "-q", "--dry-run", "--ignore-installed"]
        return subprocess.run([*pip, "--target", folder, *arguments], capture_output=True, text=True)


def picked(requirements, *flags):
    """The release of each package that pip would install."""
    done = dry_run("--report", "-", *flags, *(str(each).partition(";")[0] for each in requirements))
    assert done.returncode == 0, done.stderr
    packages = (each["metadata"] for each in json.loads(done.stdout)["install"])
    return {canonicalize_name(each["name"]): Version(each["version"]) for each in packages}


def releases_after(name, version, *flags):
    """Asked for a release that there is not, pip lists them. `pip index versions` ignores `--only-binary`."""
    listed = re.search(r"from versions: (.+)\)", dry_run(*flags, f"{name}==9999").stderr)[1].split(", ")
    newer = takewhile(lambda each: each != str(version), reversed(listed))
    return [each for each in newer if not Version(each).is_prerelease]


def without_wheels(machine, newest):
    """For each package, the releases with no wheel that are newer than the one that this Mac should get."""
    only_wheels = f"--platform=macosx_14_0_{machine}", "--only-binary=:all:"
    found = {}
    for name, version in sorted(picked(requirements_on(machine), *only_wheels).items()):
        if version < newest.get(name, version):
            with_wheels = releases_after(name, version, *only_wheels)
            found[name] = [each for each in releases_after(name, version) if each not in with_wheels]
    return {name: versions for name, versions in found.items() if versions}


if __name__ == "__main__":
    newest = picked(each for each in LISTED if not each.marker)
    record = {
        "dependencies": sorted({each.name for each in LISTED}),
        "without wheels": {machine: without_wheels(machine, newest) for machine in MACHINES},
    }
    RECORD.write_text(json.dumps(record, indent=2) + "\n")
