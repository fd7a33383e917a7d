"""The `canfield` command: any Django management command."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "canfield_site.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - load them now, to report a bad one without a traceback
    except ImproperlyConfigured as error:
        sys.exit(f"Canfield cannot start. {error}")
    execute_from_command_line(sys.argv)
