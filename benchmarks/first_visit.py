"""What a newcomer downloads, and how long they wait for cards, on fast 4G with the CPU slowed four times.

The baseline is the smallest page that the same server gives, on the same phone: one round trip and no script.
"""

import re
from statistics import median
from typing import Any, NamedTuple

from benchmarks.browser import SLOWDOWN, Phone, phones

VISITS = 7
# Chromium's "Fast 4G" preset.
NETWORK = {"offline": False, "latency": 165, "downloadThroughput": 1_012_500, "uploadThroughput": 168_750}

# A pile becomes a button when it accepts taps. The time recorded is the end of the first frame that has cards on such
# piles, or the arrival of the cards' or the icons' drawings, if that is later.
WATCH = """window.playable = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=button] > [data-card]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));"""
DOWNLOADS = """() => performance.getEntries().filter((entry) => entry.transferSize)
    .map((entry) => ({ name: entry.name, end: entry.responseEnd, body: entry.encodedBodySize }))"""


class Visit(NamedTuple):
    ms: float
    requests_before: int
    bytes_before: int
    requests: int
    body_bytes: int
    wire_bytes: int


def throttle(phone: Phone) -> None:
    phone.devtools.send("Network.enable")
    phone.devtools.send("Network.emulateNetworkConditions", NETWORK)
    phone.slow_down()


def visit(phone: Phone) -> Visit:
    wire: list[dict[str, Any]] = []
    phone.devtools.on("Network.loadingFinished", lambda event: wire.append(event))
    phone.page.add_init_script(WATCH)
    throttle(phone)
    phone.page.goto("/", wait_until="commit")
    dealt = phone.page.evaluate("playable")
    phone.page.locator("[data-live]").wait_for()
    phone.page.wait_for_load_state("networkidle")
    downloads = phone.page.evaluate(DOWNLOADS)
    phone.page.context.close()
    ms = max([dealt, *(each["end"] for each in downloads if re.search(r"(cards|icons)\.svg", each["name"]))])
    early = [each["body"] for each in downloads if each["end"] <= ms]
    bodies, on_wire = sum(each["body"] for each in downloads), sum(each["encodedDataLength"] for each in wire)
    return Visit(ms, len(early), sum(early), len(downloads), bodies, on_wire)


def baseline(phone: Phone) -> float:
    throttle(phone)
    phone.page.goto("/robots.txt")
    ms: float = phone.page.evaluate("performance.getEntriesByType('navigation')[0].domComplete")
    phone.page.context.close()
    return ms


def main() -> None:
    with phones() as new_phone:
        visit(new_phone())  # the server compresses each file once
        runs = [(visit(new_phone()), baseline(new_phone())) for _ in range(VISITS)]
    times = [run.ms for run, _ in runs]
    bare, last = median(ms for _, ms in runs), runs[-1][0]
    print(f"First visit: fast 4G (165 ms round trips), CPU slowed {SLOWDOWN}×, median of {VISITS}.\n")
    print("| Measure | Value |\n| --- | --- |")
    print(f"| Playable after | {median(times):.0f} ms ({min(times):.0f} to {max(times):.0f}) |")
    print(f"| An empty page | {bare:.0f} ms, so the table takes {median(times) / bare:.1f}× as long |")
    print(
        f"| Until playable | {last.requests_before} requests, {last.bytes_before / 1000:.0f} kB compressed |"
    )
    print(f"| In all | {last.requests} requests, {last.body_bytes / 1000:.0f} kB compressed |")
    print(f"| With HTTP headers | {last.wire_bytes / 1000:.0f} kB |")


if __name__ == "__main__":
    main()
