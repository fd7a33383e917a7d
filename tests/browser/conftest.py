import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.services import Nginx

PHONE = {"width": 390, "height": 844}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--disable-gpu",
]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium_path():
    """The whole browser, for a test that needs its settings."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in CHROMIUM."
    return path


@pytest.fixture(scope="session")
def browser(chromium_path):
    """The headless shell draws the same pages with no window round each, which takes much less time."""
    path = shutil.which("chromium-headless-shell") or chromium_path
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, request):
    """Opens another browser, with its own cookies. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_blocked(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(server=None, **options):
        server = server or request.getfixturevalue("server")
        defaults = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", "service_workers": "block"}
        context = browser.new_context(base_url=server.url, **{**defaults, **options})
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        context.on("console", note_blocked)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def proxy(server):
    """nginx in front of the shared server. Stopping it cuts a browser off, and costs much less than a new server."""
    with Nginx(server.port) as nginx:
        yield nginx


@pytest.fixture
def page(new_page):
    return new_page()
