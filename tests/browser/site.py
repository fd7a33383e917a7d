"""Helpers for the screens around the table."""

from games.bots.grading import winning_line
from games.rules.deal import deal


def win_levels(player, count):
    for level in range(1, count + 1):
        game = player.start(level=level)
        player.play(game, winning_line(deal(game["seed"], game["table"]["draw"])))


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def heading(page, name):
    return page.get_by_role("heading", name=name)


def figure(scope, label):
    """The first headline number with this label."""
    return scope.locator(f'.figures dt:text-is("{label}") + dd').first


def shown_link(page):
    """The address in the open sharing dialog, which is asked to make one if it waits for that."""
    dialog = page.get_by_role("dialog")
    address, make = (
        dialog.get_by_role("textbox", name="Link"),
        dialog.get_by_role("button", name="Show a link"),
    )
    address.or_(make).wait_for()
    if make.count():
        make.click()
    return address.input_value()


def double_tap(page, control, until):
    """The second tap comes once `until()` has seen what the first one did. The page's clock stands still meanwhile."""
    control.scroll_into_view_if_needed()
    control.hover()  # which waits until it has stopped moving
    box = control.bounding_box()
    spot = box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2
    page.evaluate("window.realNow = Date.now; Date.now = ((now) => () => now)(Date.now()); null")
    page.touchscreen.tap(*spot)
    until()
    landed_on = page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('a, button')?.textContent", spot
    )
    page.touchscreen.tap(*spot)
    page.evaluate("Date.now = realNow; null")
    return landed_on
