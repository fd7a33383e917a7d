"""A stranger comes to a private site, loses their cookie, and is rescued."""

from playwright.sync_api import expect

from tests.api import RemotePlayer, ok
from tests.browser.contests import check_screen
from tests.browser.site import press
from tests.browser.table_page import sit_down


def test_a_stranger_is_let_in_by_the_invitation_and_rescued_later(new_page, own_server):
    own_server.env |= {"CANFIELD_PRIVATE": "on", "CANFIELD_PUBLIC_URL": own_server.url}
    host = RemotePlayer(own_server.start())
    invitation = own_server.command("invitation").stdout.strip()
    ok(host.post("/invitation", token=invitation.partition("#")[2]))
    race = f"{own_server.url}/races/{ok(host.post('/races'))['id']}"

    page = new_page(own_server)
    page.goto(race)
    page.get_by_role("button", name="Paste the invitation").wait_for()
    check_screen(page)
    page.get_by_role("button", name="Paste the invitation").click()
    page.get_by_role("textbox").fill(invitation)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You are invited")).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name="Start playing").press("Enter")
    page.wait_for_url(race)
    expect(page.locator(".share")).to_contain_text("a newcomer must open its invitation link first")
    assert page.request.patch("/api/v1/me", data={"name": "Lotte"}).ok

    phone = new_page(own_server)
    phone.goto(own_server.command("rescue", "Lotte").stdout.split()[-1])
    phone.get_by_role("button", name="Link this device").click()
    expect(phone.get_by_role("dialog", name="Rescue link")).to_contain_text("It was used on")
    page.goto("/you")
    expect(page.get_by_role("dialog", name="Rescue link")).to_contain_text("If that was not you")
    check_screen(page)
    page.get_by_role("button", name="See my devices").click()
    page.wait_for_url("**/settings#devices")
    assert "operator-notices.js" not in page.reload().text()

    sit_down(page, own_server, moves="s").share("Move to a new phone")
    press(page, "Show a code")
    expect(page.locator(".code-card")).to_contain_text("Played before?")
    tablet = new_page(own_server)
    tablet.goto("/")
    press(tablet, "Played before?")
    tablet.get_by_role("textbox").fill(page.locator(".spoken-code").inner_text())
    tablet.keyboard.press("Enter")
    expect(tablet.get_by_role("button", name="Link this device")).to_be_visible()
