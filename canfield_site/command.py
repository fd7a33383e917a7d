"""The `canfield` command: any Django management command."""

import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection

from canfield_site.environment import BadSetting


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(version("canfield"))
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "canfield_site.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - load them now, to report a bad one without a traceback
        execute_from_command_line(sys.argv)
    except BadSetting as error:
        sys.exit(f"Canfield cannot start. {error}")
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        reason = str(error).partition("\n")[0]
        sys.exit(f"Canfield cannot use its database: {reason}\n{_database_advice()}")
    except KeyboardInterrupt:
        sys.exit(130)


def _database_advice() -> str:
    if connection.vendor == "sqlite":
        return f"Check the file {connection.settings_dict['NAME']} and its disk, or set CANFIELD_DATA_DIR."
    return "Check DATABASE_URL, and that PostgreSQL is running and has that database."
