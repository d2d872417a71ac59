"""One short evening at the page, in Safari's engine and in Firefox. tests/browser has the rest, in Chromium."""

import json

import pytest

from tests.e2e.browsers import firefox, webkit
from tests.servers import wait_until

pytestmark = pytest.mark.packaging


ENTER = "\ue007"  # As WebDriver spells the key.
CREW = f"Ana Reyes 787A96 Medical-2{ENTER}Bo 665777"

WATCH = """
    const note = (event) => (sessionStorage.errors = `${sessionStorage.errors ?? ""} ${event.message ?? event.reason}`);
    for (const kind of ["error", "unhandledrejection"]) window.addEventListener(kind, note);

    const activity = (window.activity = { calls: 0, latest: Date.now() });
    const stir = () => (activity.latest = Date.now());
    const fetch = window.fetch.bind(window);
    window.fetch = (...request) => {
        activity.calls++;
        return fetch(...request).finally(() => stir(activity.calls--));
    };
    new MutationObserver(stir).observe(document, { subtree: true, childList: true, attributes: true });
"""
# WebDriver clicks on a place, so nothing is found while an answer could still move it or draw it anew.
FIND = """
    const [selector, words] = arguments;
    if (window.activity.calls > 0 || Date.now() - window.activity.latest < 250) return null;
    const isWanted = (element) => element.checkVisibility() && element.textContent.includes(words);
    const found = [...document.querySelectorAll(selector)].find(isWanted);
    found?.scrollIntoView({ block: "center" }); // The masthead covers the top of the window.
    return found ?? null;
"""
KEEP_THE_DOWNLOAD = """
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.text().then((text) => (sessionStorage.download = text));
        return createObjectURL(blob);
    };
"""


class Referee:
    """Someone at the page, who finds things by a CSS selector and any words in them."""

    def __init__(self, driver):
        self._driver, self.script = driver, driver.execute_script
        self.script(WATCH)

    def find(self, selector, words=""):
        return self._once_true(FIND, selector, words)

    def _once_true(self, script, *values):
        def is_true():
            results.append(self.script(script, *values))
            return results[-1]

        results = []
        wait_until(is_true)
        return results[-1]

    def click(self, selector, words=""):
        self.find(selector, words).click()

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def play_day(self, button, day, **faces):
        self.click("button", button)
        for roll, typed in faces.items():
            self.type(f"#dice input[id*='day{day}.{roll}']", typed + ENTER)
        self.type("#take-over", "ref")
        self.find("#result dd", f"Day {day}")

    def reload(self):
        self._driver.refresh()
        self.script(WATCH)

    def save(self):
        """Return the text that the page gives the browser to download."""
        self.script(KEEP_THE_DOWNLOAD)
        self.click("#show-games")
        self.click("#save")
        return self._once_true("return sessionStorage.download")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium says this of its own call.
@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_pasted_crew_plays_a_misjump_by_steps_which_is_reloaded_undone_and_saved(browser, server, tmp_path):
    with browser(tmp_path, server.url) as driver:
        referee = Referee(driver)
        referee.find("#headcount", "awake")
        referee.click("#paste > summary")
        referee.type("#pasted", CREW)
        referee.click("#read-pasted")
        referee.click("#replace")
        referee.find("#headcount", "2 awake")
        referee.click("#roster summary", "Ana Reyes")
        referee.click("#roster label", "Rolls own dice")
        referee.click("#procedures label", "Misjump")
        referee.type("#controls input[id$=target_number]", "3")
        referee.type("#controls input[id$=seed]", "marava")

        referee.play_day("Roll day 1", 1, onset="6 6", endurance="6 5")
        referee.play_day("Next day", 2, endurance="6 4")

        referee.reload()
        referee.find("#result dd", "Day 2")
        assert "2 lost to sickness" in referee.find("#roster summary", "Ana Reyes").text
        referee.click("#undo")
        referee.find("#result dd", "Day 1")
        assert "1 lost to sickness" in referee.find("#roster summary", "Ana Reyes").text

        game = referee.save()
        rolled = [step["request"]["dice"] for step in json.loads(game)["steps"] if "request" in step]
        assert rolled == [{"day1.onset:Ana Reyes": [6, 6], "day1.endurance:Ana Reyes": [6, 5]}]
        if browser is firefox:  # WebKit asks where to put the file, in a window that WebDriver cannot reach.
            wait_until(lambda: [file.read_text("utf-8") for file in tmp_path.glob("Downloads/*.json")] == [game])
        assert referee.script("return sessionStorage.errors ?? null") is None
