"""What the commands that print a link share."""

from django.conf import settings
from django.core.management.base import BaseCommand

from canfield_site import environment as env


def site_url(command: BaseCommand) -> str:
    """A command has no request from which to learn the site's address."""
    if not settings.PUBLIC_URL:
        command.stderr.write("CANFIELD_PUBLIC_URL is not set, so correct the link's address if need be.")
    return settings.PUBLIC_URL or f"http://127.0.0.1:{env.integer('PORT', 8000, least=0, most=65535)}"
