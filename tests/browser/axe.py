"""Checks that every screen and dialog must pass."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes colours and nothing else, so the second one needs only the rules that look at colour.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

VIOLATIONS = """async (rules) => {
    const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((each) => each.finished));
    const { violations } = await axe.run({ runOnly: rules, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.tagName} is ${box.scrollWidth} wide`)"""
# A link within a sentence is exempt, and a switch's whole label is its target.
SMALL = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input, summary")]
    .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
    .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
    }).map((control) => control.outerHTML)"""


def check_access(page):
    """No axe violation in what the page shows now, in either theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for theme, rules in (("dark", COLOUR_RULES), ("light", TAGS)):
        page.emulate_media(color_scheme=theme)
        violations = page.evaluate(VIOLATIONS, rules)
        assert not violations, f"{theme}, {page.url}:\n" + "\n".join(violations)


def check_fit(page):
    """No sideways scroll and no control under 44 px: on the narrowest phone, and in a 1280 px window at 200% zoom."""
    before = page.viewport_size
    for size in ({"width": 320, "height": 480}, {"width": 640, "height": 400}):
        page.set_viewport_size(size)
        faults = page.evaluate(SIDEWAYS) + page.evaluate(SMALL)
        assert not faults, f"{size}, {page.url}:\n" + "\n".join(faults)
    page.set_viewport_size(before)
