"""Stock Firefox, driven over WebDriver BiDi. Playwright can drive only a build of its own."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.services import wait_until

# With no name lookups, Firefox cannot call home.
PREFERENCES = (
    'user_pref("network.dns.disabled", true);\nuser_pref("network.captive-portal-service.enabled", false);\n'
)
# Firefox fetches the tab's icon late, and logs this now and then when a page is left at once.
LOST_ICON = re.compile(r"Failed to load \S+/favicon\.svg\S+ A ServiceWorker intercepted")


@contextmanager
def firefox(server, folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox. On Debian: apt-get install firefox-esr"
    (folder / "user.js").write_text(PREFERENCES)
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)
    try:
        address = wait_until(
            lambda: re.search(r"listening on (ws://\S+)\n", (folder / "log").read_text()), 90
        )[1]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield Session(server.url, socket)
    finally:
        process.terminate()
        process.wait(30)


class Session:
    def __init__(self, url, socket):
        self.url, self.socket, self.ids, self.errors = url, socket, count(), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=90)))["type"] == "event":
            if message["params"]["level"] == "error" and not LOST_ICON.match(message["params"]["text"]):
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def new_page(self, width, height):
        """With its own cookies."""
        person = self.call("browser.createUserContext")["userContext"]
        context = self.call("browsingContext.create", type="window", userContext=person)["context"]
        self.call("browsingContext.setViewport", context=context, viewport={"width": width, "height": height})
        return Page(self, context)


class Page:
    def __init__(self, session, context):
        self.call, self.context = session.call, context

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, function, *arguments):
        """None if it throws, as it may while the page is loading."""
        expression = as_json(function, arguments)
        answer = self.call(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        return json.loads(answer["result"]["value"]) if answer["type"] == "success" else None

    def wait_for(self, function, *arguments):
        return wait_until(lambda: self.evaluate(function, *arguments), 60)

    def press(self, *points):
        self.call("input.performActions", context=self.context, actions=[mouse(points)])


def as_json(function, arguments):
    """An expression that promises the function's answer as JSON text."""
    return f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"


def mouse(points):
    """WebDriver's actions for a mouse that goes down at the first point, and up at the last."""
    moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
    steps = [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], {"type": "pointerUp", "button": 0}]
    return {"type": "pointer", "id": "mouse", "actions": steps}
