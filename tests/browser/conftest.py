import pytest
from playwright.sync_api import sync_playwright

from tests.servers import program


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser):
    """Open pages, and fail the test if one throws, breaks its policy or calls another host."""
    contexts, trouble = [], []

    def open_at(url, **options):
        contexts.append(context := browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = context.new_page()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and trouble.append(message.text))
        page.on("request", lambda sent: "//127.0.0.1:" not in sent.url and trouble.append(sent.url))
        page.goto(url)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert trouble == []
