"""A slow phone for the browser benchmarks: Chromium at 390×844 with a throttled CPU, and a server for it to visit."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.load_servers import canfield

SLOWDOWN = 4


class Phone(NamedTuple):
    page: Page
    devtools: CDPSession

    def slow_down(self) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


@contextmanager
def phones() -> Iterator[Callable[[], Phone]]:
    """Each call gives a phone that has never seen the site."""
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with canfield() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)

        def new_phone() -> Phone:
            context = browser.new_context(
                base_url=f"http://127.0.0.1:{server.port}",
                viewport={"width": 390, "height": 844},
                has_touch=True,
                service_workers="block",
            )
            page = context.new_page()
            return Phone(page, context.new_cdp_session(page))

        yield new_phone
        browser.close()
