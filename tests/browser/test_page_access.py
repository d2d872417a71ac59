"""The page by keyboard, on a phone, in the dark, under its policy and behind a proxy."""

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.referee import NOTICE, Referee, expect_in_sight
from tests.servers import nginx, wait_until

VIOLATIONS = """async (panel) => {
    const { violations } = await axe.run(panel, { resultTypes: ["violations"] });
    return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""


def test_it_can_be_played_by_keyboard(referee):
    keyboard = referee.page.keyboard
    referee.page.get_by_role("radio", name="Jump sickness").focus()
    for key in ("ArrowRight", "Tab", "9", "Enter"):
        keyboard.press(key)
    referee.expect_day(1)
    expect(referee.field("Last day in jump")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    referee.expect_day(2)
    expect(referee.button("Next day")).to_be_focused()
    keyboard.press("Control+z")
    referee.expect_day(1)
    russian = {"key": "\N{CYRILLIC CAPITAL LETTER YA}", "code": "KeyZ", "ctrlKey": True, "shiftKey": True}
    referee.find("body").dispatch_event("keydown", russian)
    referee.expect_day(2)


def test_on_a_liner_a_selections_buttons_are_a_few_tabs_away_and_in_sight_on_a_phone(referee):
    def press(*keys):
        for key in keys:
            referee.page.keyboard.press(key)

    referee.page.set_viewport_size({"width": 360, "height": 640})
    referee.paste("160x Colonist 777777")
    referee.click("Add to the roster")
    referee.edit(6, {})  # With a row open, the list is taller than the room below the filter.
    referee.find("#roster-filter").fill("77")
    referee.button("Just imported 160").focus()
    press("Enter")
    expect_in_sight(referee.button("Berth"), "Berth")
    referee.find("#roster > li > input").nth(80).focus()
    press("ArrowDown", "Space")
    expect(referee.find("#roster > li > input").nth(81)).not_to_be_checked()
    expect(referee.find("#batch")).to_contain_text("159 selected")
    press("Tab", "Tab", "Tab")
    expect(referee.button("Berth")).to_be_focused()
    press("Shift+Tab", "Shift+Tab", "Home")
    expect(referee.rows.nth(3)).to_be_focused()  # The doctor is the first whom the filter has found.


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_every_view_is_accessible_and_fits_the_screen(open_page, server, scheme, width):
    page = open_page(server.url, color_scheme=scheme, viewport={"width": width, "height": 800}, bypass_csp=True)
    referee = Referee(page)
    page.evaluate(Axe().axe_script)

    def check(panel, shown):
        expect(page.locator(f"{panel} {shown}").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(VIOLATIONS, panel) == []

    referee.edit(0, {"Name": "W" * 100, "Chest damage": 5, "Needs surgery": True})
    referee.choose("Jump sickness", {"Seed": "beowulf"})
    referee.roll()
    referee.load("{")
    referee.result.locator("summary").first.click()
    referee.log.first.locator("summary").click()
    check("html", "#odds .card")
    referee.click("Sleepers 2")
    check("#roster-panel", "#batch button")
    referee.click("Revive now")
    check("#work", ".editions")
    referee.click("Cancel")
    referee.choose("Voyage", {"Inaccuracy": 8})
    check("#odds-panel", ".exits")
    referee.choose("Voyage", {"Inaccuracy": ""})
    for procedure, button, panel, shown in (
        ("Low passage", "Roll", "#result-panel", ".berths"),
        ("In port", "Pass the days", "#result-panel", ".card"),
        ("Voyage", "Roll", "#result-panel", ".timetable"),
        ("Misjump", "Roll day 1", "#work", "#odds svg"),
    ):
        referee.choose(procedure, {"Seed": "beowulf"})
        referee.roll(button)
        check(panel, shown)
    referee.paste("Crew\nPilot 777777")
    check("#reading", "li")
    page.keyboard.press("Escape")
    referee.edit(0, {"Rolls own dice": True})
    referee.click("Next day")
    check("#dice", "input")
    referee.click("Cancel")
    referee.take_over()
    referee.click("Games", "New game")
    check("#games", "li")


def test_on_a_phone_no_notice_covers_a_control(referee):
    referee.page.set_viewport_size({"width": 360, "height": 640})
    referee.choose("Misjump")
    referee.play_days(1)
    referee.button("Next day").evaluate("button => button.scrollIntoView()")
    referee.load("{")
    expect_in_sight(referee.warnings, "was not loaded")
    masthead = referee.find("#masthead")
    wait_until(lambda: referee.button("Next day").bounding_box()["y"] >= masthead.bounding_box()["height"])
    referee.button("Abandon it").evaluate("button => button.scrollIntoView({block: 'end'})")
    referee.play_days(2)
    covered = """buttons => buttons.filter(button => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== button;
    })"""
    assert referee.find("#controls button").evaluate_all(covered) == []


def test_printing_gives_the_whole_roster_and_log_and_leaves_the_screen_as_it_was(referee):
    page, closed = referee.page, referee.find("#log > li > details:not([open])")
    referee.paste("34x Marine 777777")
    referee.click("Add to the roster")
    for procedure in ("Jump sickness", "Low passage"):
        referee.choose(procedure, {"Seed": f"{procedure} seed"})
        referee.roll()
    referee.log.last.locator("summary").click()
    referee.find("#roster-filter").fill("marine")
    # This listener comes after the page's, so it sees what goes to the printer.
    page.evaluate("addEventListener('beforeprint', () => { printed = document.getElementById('log').innerText; })")
    page.pdf()
    assert all(seed in page.evaluate("printed") for seed in ("Jump sickness seed", "Low passage seed"))
    expect(closed).to_have_count(1)
    page.emulate_media(media="print")
    try:
        expect(referee.find("#roster > li:visible")).to_have_count(40)
        assert referee.find("#roster").evaluate("list => list.scrollHeight - list.clientHeight") == 0
    finally:
        page.emulate_media(media="null")  # The next test has this tab.


def test_it_shows_the_rulings_and_credits_under_a_strict_policy(open_page, server):
    rulebook = open_page(server.url).locator("#rulebook")
    rulebook.locator("li", has_text="Misjump sickness").get_by_text("rulings").click()
    for words in ("reconstruction", "Franklin W. Cain", "unofficial"):
        expect(rulebook).to_contain_text(words)
    expect(rulebook.locator("#operator-notice")).to_have_count(0)
    policy = requests.get(server.url, headers={"Accept": "text/html"}).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_it_works_under_a_path_prefix_and_shows_the_operators_notice_as_text(open_page, caching_server, tmp_path):
    stripping = {"location / {": "location /ship/ {", "proxy_pass http://sickbay;": "proxy_pass http://sickbay/;"}
    with nginx(tmp_path, caching_server.port, caching_server.port, edits=stripping) as front:
        referee = Referee(open_page(f"{front.url}/ship/"))
        referee.roll()
        expect(referee.find("#operator-notice")).to_have_text(NOTICE)
        assert referee.copied("Copy as curl").startswith(f"curl '{front.url}/ship/v1/jump-sickness'")
        assert referee.copied("Copy the address") == f"{front.url}/ship/foundry/module.json"
