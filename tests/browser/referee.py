"""Someone at the page, for the browser tests."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.servers import wait_until

GAMES = Path(__file__).parent.parent / "page" / "games"

NOTICE = "<b>Run by</b> the Travellers' Aid Society"

SAMPLE_CREW = [
    {"name": "Captain", "upp": "789A98"},
    {"name": "Pilot", "upp": "6B6875", "susceptibility": "susceptible"},
    {"name": "Engineer", "upp": "A7C864"},
    {"name": "Doctor", "upp": "577CB7", "medical_skill": 3},
    {"name": "Colonist", "upp": "868655", "low_berth": True},
    {"name": "Old prospector", "upp": "554763", "low_berth": True},
]
SAMPLE_NAMES = [who["name"] for who in SAMPLE_CREW]

_DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

_SHOWS_DAY = """day => {
    const figure = document.querySelector("#result dd");
    return figure?.checkVisibility() && figure.textContent === `Day ${day}`;
}"""

_OPEN_ROW = """row => {
    row.lastChild.open = true;
    row.lastChild.dispatchEvent(new Event("toggle"));
    for (const group of row.querySelectorAll("details")) group.open = true;
}"""


class Referee:
    def __init__(self, page):
        self.page, self.find = page, page.locator
        self.names = page.locator("#roster .who")
        self.rows = page.locator("#roster > li > details > summary")
        self.result = page.locator("#result")
        self.warnings = page.locator("#warnings")
        self.log = page.locator("#log > li")
        self.when = page.locator("#log .when")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.find("#procedure-panel").get_by_label(label, exact=True)

    def choose(self, procedure, inputs=None):
        self.page.get_by_role("radio", name=procedure, exact=True).check()
        for label, value in (inputs or {}).items():
            enter_value(self.field(label), value)

    def edit(self, place, values):
        """Open a row of the roster, fill in some fields, and return the row."""
        row = self.find("#roster > li").nth(place)
        row.evaluate(_OPEN_ROW)
        for label, value in values.items():
            enter_value(row.get_by_label(label, exact=True), value)
        return row

    def roll(self, button="Roll"):
        """Click a button that rolls, and wait until the roll is in the game."""
        before = self.stored()
        self.click(button)
        wait_until(lambda: self.stored() != before)

    def take_over(self):
        """Take the screen back from a player."""
        self.page.get_by_label("Referee: type “ref”").fill("ref")

    def play_days(self, *days):
        for day in days:
            self.click("Roll day 1" if day == 1 else "Next day")
            self.expect_day(day)

    def expect_day(self, day):
        # An `expect` that is too early takes a snapshot of the whole page, and then sleeps. A wait does neither.
        self.page.wait_for_function(_SHOWS_DAY, arg=day)

    def charts(self):
        return [chart.get_attribute("aria-label") for chart in self.result.locator("svg").all()]

    def paste(self, text):
        self.find("#paste").evaluate("details => details.open = true")
        self.find("#pasted").fill(text)
        self.click("Read the list")

    def drop(self, files):
        expect(self.find("#headcount")).not_to_be_empty()
        self.page.evaluate(_DROP, {name: _as_text(content) for name, content in files.items()})

    def load(self, content, name="old.json"):
        expect(self.find("#headcount")).not_to_be_empty()
        file = {"name": name, "mimeType": "application/json", "buffer": _as_text(content).encode()}
        self.find("#game-file").set_input_files(file)

    def save(self):
        """Return the name and the text of the game's file."""
        self.click("Games")
        with self.page.expect_download() as download:
            self.click("Save game")
        self.click("Done")
        return download.value.suggested_filename, download.value.path().read_text()

    def stored(self):
        """Return the games in the browser's storage."""
        everything = self.page.evaluate("({...localStorage})")
        return {key: content for key, content in everything.items() if key.startswith("sickbay-game")}

    def copied(self, button):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.click(button)
        wait_until(lambda: self.page.evaluate("navigator.clipboard.readText()"))
        return self.page.evaluate("navigator.clipboard.readText()")

    def another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url.partition("#")[0])
        return Referee(page)


def saved(name):
    """Return a game as a released page saved it."""
    return (GAMES / f"{name}.json").read_text()


def _as_text(content):
    return content if isinstance(content, str) else json.dumps(content)


def enter_value(control, value):
    if isinstance(value, bool):
        control.set_checked(value)
    elif control.get_attribute("type") is None:
        control.select_option(label=value)  # Only a <select> has no type.
    else:
        control.fill(str(value))


def expect_in_sight(locator, words):
    """A message must be inside the window, and not only in the document."""
    locator.filter(has_text=words).wait_for()
    expect(locator).to_contain_text(words)
    expect(locator).to_be_in_viewport(ratio=1)
