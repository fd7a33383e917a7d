"""WebKitGTK's MiniBrowser, driven over WebDriver on a virtual screen. Playwright can drive only a build of its own."""

import json
import os
import re
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.browser.firefox import as_json, mouse
from tests.services import Nginx, free_port, listening, program, wait_until

# The toolbar's buttons would keep the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"
# Session storage outlasts the page. Leaving a page cancels its requests, which WebKit reports as errors.
LISTENER = """{
    let leaving = false;
    addEventListener("beforeunload", () => { leaving = true; });
    addEventListener("pageshow", () => { leaving = false; });
    const note = (text) => leaving || sessionStorage.setItem("errors", JSON.stringify(
        [...JSON.parse(sessionStorage.getItem("errors") ?? "[]"), `${location.pathname}: ${text}`]));
    addEventListener("error", ({ message, filename, lineno, target }) =>
        note(message ? `${message} at ${filename}:${lineno}` : `cannot load ${target.outerHTML}`), true);
    addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`blocked ${blockedURI}`));
    console.error = (...parts) => note(parts.join(" "));
    window.notedErrors = () => JSON.parse(sessionStorage.getItem("errors") ?? "[]");
}"""


class ListeningProxy(Nginx):
    """Puts LISTENER first in every page: this driver has no log, and cannot run a script before the page's own."""

    directives = """
        proxy_set_header Accept-Encoding "";
        sub_filter "<head>" "<head><script src='/listener.js'></script>";
        location = /listener.js { root .; default_type text/javascript; }
    """

    def __init__(self, upstream):
        super().__init__(upstream)
        (self.folder / "listener.js").write_text(LISTENER)


@contextmanager
def webkit(server, folder):
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with ExitStack() as stack:
        proxy = stack.enter_context(ListeningProxy(server.port))
        log = folder / "screen.log"
        display = stack.enter_context(
            running(command, log, lambda: re.search(r"(?m)^(\d+)\n", log.read_text()))
        )
        yield Session(proxy.url, folder, f":{display[1]}", stack)


@contextmanager
def running(command, log, ready, env=None):
    """Yields the first true value of `ready`. Ends the process and all that it started."""
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=env)
    try:
        found = wait_until(lambda: process.poll() is not None or ready(), 90)
        assert process.poll() is None, log.read_text()
        yield found
    finally:
        children = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        process.terminate()
        process.wait(30)
        wait_until(lambda: all(map(has_ended, children)))


def has_ended(process):
    """In a container, an orphan may never be reaped."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Session:
    def __init__(self, url, folder, display, stack):
        self.url, self.folder, self.display, self.stack, self.pages = url, folder, display, stack, []

    @property
    def errors(self):
        return [error for page in self.pages for error in page.errors()]

    def new_page(self, width, height):
        """With its own cookies, which takes a browser and a driver of its own."""
        home, port = Path(tempfile.mkdtemp(dir=self.folder)), free_port()
        (home / ".config/gtk-3.0").mkdir(parents=True)
        (home / ".config/gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        # Nothing of the user's desktop is inherited, and GTK starts no message bus that would outlive it.
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": self.display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # quicker than an emulated GPU
        }
        command = [program("WebKitWebDriver", "webkit2gtk-driver"), "--host=127.0.0.1", f"--port={port}"]
        self.stack.enter_context(running(command, home / "log", lambda: listening(port), env))
        driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False)
        page = Page(self.stack.enter_context(driver))
        page.resize(width, height)
        self.pages.append(page)
        return page


class Page:
    def __init__(self, driver):
        self.driver, self.session = driver, "/session"
        self.session += "/" + self.call("", capabilities={})["sessionId"]

    def call(self, path, **body):
        response = self.driver.post(self.session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def resize(self, width, height):
        """The driver sizes the window, toolbar included."""
        toolbar = self.wait_for("() => innerHeight && outerHeight - innerHeight")
        self.call("/window/rect", width=width, height=height + toolbar)
        self.wait_for("(width, height) => innerWidth === width && innerHeight === height", width, height)

    def errors(self):
        """Fails if the page has no listener."""
        return self.call("/execute/sync", script="return notedErrors()", args=[])

    def goto(self, url):
        self.call("/url", url=url)

    def evaluate(self, function, *arguments):
        """None if it throws, as it may while the page is loading."""
        script = {"script": f"return {as_json(function, arguments)}", "args": []}
        response = self.driver.post(f"{self.session}/execute/sync", json=script)
        answer = response.json()["value"]
        assert response.is_success or answer["error"] == "javascript error", answer
        return json.loads(answer) if response.is_success else None

    def wait_for(self, function, *arguments):
        return wait_until(lambda: self.evaluate(function, *arguments), 60)

    def press(self, *points):
        self.call("/actions", actions=[mouse(points)])
