import sys
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.referee import NOTICE, Referee
from tests.servers import program, sickbay

expect.set_options(timeout=30_000)  # Only a failure waits this long, and a busy machine may need it.

DESKTOP = {"width": 1280, "height": 720}

LET_BROWSERS_CACHE = """
import flask
from sickbay.server.cli import main
flask.Blueprint.get_send_file_max_age = lambda *_: 3600
main()
"""

UNREADABLE_GAMES = """async () => {
    const { storedGames } = await import("./static/play/storage.js");
    return storedGames().filter(({ key, fault }) => fault && key !== "sickbay-game");
}"""

# The last test's page may still be at work, so it must not be able to store anything afterwards.
EMPTY_STORAGE = "() => { Storage.prototype.setItem = () => {}; localStorage.clear(); sessionStorage.clear(); }"


@cache
def _launch(config):
    """Start one Chromium for the whole run. The Foundry tests share it, and Playwright can start only once."""
    # The headless shell opens a page in less than half the time.
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    return playwright.chromium.launch(executable_path=chromium)


def _new_context(browser, trouble, **options):
    """Make a browser profile that adds to `trouble` whenever a page throws or breaks its policy."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
    context.on("weberror", lambda thrown: trouble.append(thrown.error))
    context.on("console", lambda message: "Content Security Policy" in message.text and trouble.append(message.text))
    return context


@pytest.fixture
def browser(pytestconfig):
    return _launch(pytestconfig)


@pytest.fixture
def open_page(browser):
    """Open pages in profiles of their own, and fail the test if one throws, breaks its policy or calls another host."""
    contexts, trouble = [], []

    def open_at(url, **options):
        contexts.append(context := _new_context(browser, trouble, **options))
        context.on("request", lambda sent: "//127.0.0.1:" not in sent.url and trouble.append(sent.url))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="session")
def caching_server():
    """The real service, but a browser need not ask again for the page's files. Asking is most of the cost of a load."""
    with sickbay("--workers", 1, "--notice", NOTICE, launcher=[sys.executable, "-c", LET_BROWSERS_CACHE]) as running:
        yield running


@pytest.fixture(scope="session")
def shared_tab(pytestconfig):
    trouble = []
    with _new_context(_launch(pytestconfig), trouble, viewport=DESKTOP) as context:
        yield context.new_page(), trouble


@pytest.fixture
def referee(shared_tab, caching_server):
    """Someone at a newly loaded page, with empty storage. Tests take turns in one tab, since a new one is slow.

    The test fails if the page throws, breaks its policy, or writes a game that it could not read back.
    """
    page, trouble = shared_tab
    for other in page.context.pages[1:]:
        other.close()
    if page.url != "about:blank":
        page.evaluate(EMPTY_STORAGE)
    page.unroute_all(behavior="ignoreErrors")
    page.set_viewport_size(DESKTOP)
    trouble.clear()
    page.goto(caching_server.url)
    yield Referee(page)
    assert page.evaluate(UNREADABLE_GAMES) == []
    assert trouble == []


@pytest.fixture
def timed_referee(open_page, caching_server):
    """Someone at a page whose clock the test can move. A clock cannot be removed, so this is not the shared tab."""
    page = open_page(caching_server.url)
    page.clock.install()
    return Referee(page)
