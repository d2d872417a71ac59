"""Firefox, and WebKit, which is Safari's engine. Playwright drives only its own builds, so these are Debian's.

Each opens an address, and gives a driver with the calls of Selenium's that the tests use.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.servers import free_port, program, wait_until

WIDTH, HEIGHT = 1280, 900


@contextmanager
def firefox(home, url):
    marionette, port = _library("marionette_driver.marionette"), free_port()
    preferences = {
        "marionette.port": port,
        "browser.download.folderList": 2,  # The folder that is named next.
        "browser.download.dir": str(home / "Downloads"),
        "network.dns.disabled": True,  # The page is at an IP address, and Firefox need not call Mozilla.
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (home / "user.js").write_text("".join(lines))
    with _serving([program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home], port, home):
        driver = marionette.Marionette(port=port)
        driver.start_session()
        try:
            driver.set_window_rect(width=WIDTH, height=HEIGHT)
            driver.navigate(url)
            # Unless it is told otherwise, Marionette keeps scripts apart from the page's own.
            yield SimpleNamespace(
                refresh=driver.refresh,
                execute_script=lambda script, *values: driver.execute_script(script, values, sandbox=None),
            )
        finally:
            driver.delete_session()


@contextmanager
def webkit(home, url):
    webdriver, port = _library("selenium.webdriver"), free_port()
    screen = [program("xvfb-run"), "--auto-servernum", f"--server-args=-screen 0 {WIDTH}x{HEIGHT}x24"]
    with (
        _serving([*screen, program("WebKitWebDriver"), f"--port={port}"], port, home),
        webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()) as driver,
    ):
        driver.get(url)
        yield driver


def _library(name):
    return pytest.importorskip(name, reason=f"{name} is not installed: uv sync --group packaging")


@contextmanager
def _serving(command, port, home):
    """Run a command that listens on a port, and keep all that it writes in one folder."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    variables |= dict.fromkeys(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"], str(home))
    with subprocess.Popen(command, env=variables, process_group=0) as process:
        try:
            wait_until(lambda: _is_listening(port), 120)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
