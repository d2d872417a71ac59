"""Swagger UI at /docs."""

import re
from urllib.parse import urljoin

import pytest
import requests
from playwright.sync_api import expect

from tests.servers import free_port, nginx, sickbay

REVIVAL = "Revive people from low berths"


def try_a_call(page):
    """Return the address that the call went to."""
    page.get_by_text(REVIVAL, exact=True).click()
    page.get_by_text("Execute", exact=True).click()
    expect(page.locator(".live-responses-table")).to_contain_text('"seed": "beowulf"')
    return page.locator(".request-url pre").inner_text().partition("?")[0]


def files_loaded(address, html):
    return [urljoin(address, link) for link in re.findall(r'(?:href=|src=|new URL\()"(.*?)"', html)]


@pytest.mark.parametrize("path", ["/docs/", "/docs/index.html"])
def test_at_its_other_addresses_it_loads_the_same_files(client, path):
    usual, other = (files_loaded(f"http://localhost/ship{each}", client.get(each).text) for each in ("/docs", path))
    assert "http://localhost/ship/openapi.json" in other
    assert other == usual


def test_it_works_on_a_phone_with_no_other_host(open_page, server):
    page = open_page(f"{server.url}/docs", viewport={"width": 360, "height": 740}, is_mobile=True)
    assert try_a_call(page) == f"{server.url}/v1/low-passage"
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("call", [REVIVAL, f"{REVIVAL}: a quick check"])
def test_it_shows_the_example_answer_that_a_post_and_a_get_share(open_page, server, call):
    page = open_page(f"{server.url}/docs")
    page.get_by_text(call, exact=True).click()
    expect(page.locator('.response[data-code="200"] pre.example')).to_contain_text('"seed": "beowulf"')


def test_it_needs_no_setting_behind_a_proxy_that_strips_a_prefix(open_page, server, tmp_path):
    stripping = {"location / {": "location /ship/ {", "proxy_pass http://sickbay;": "proxy_pass http://sickbay/;"}
    with nginx(tmp_path, server.port, server.port, edits=stripping) as front:
        assert try_a_call(open_page(f"{front.url}/ship/docs")) == f"{front.url}/ship/v1/low-passage"


def test_it_works_under_a_prefix_that_is_not_stripped():
    port = free_port()
    public_url = f"http://127.0.0.1:{port}/ship"
    with sickbay("--workers", 1, "--public-url", public_url, port=port):
        files = files_loaded(f"{public_url}/docs", requests.get(f"{public_url}/docs").text)
        assert {requests.get(file).status_code for file in files} == {200}
        [server] = requests.get(files[-1]).json()["servers"]  # Swagger UI sends its calls there.
        assert urljoin(files[-1], server["url"]).rstrip("/") == public_url
