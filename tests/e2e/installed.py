"""What the tests of each way of installing share."""

import os
import subprocess

import requests

OUTSIDE = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}


def run(*command, **options):
    """Run a command outside the checkout's environment, and return what it prints."""
    done = subprocess.run(command, **{"env": OUTSIDE, **options}, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def assert_serves_everything(server):
    files = ("/", "/static/main.js", "/docs", "/docs/swagger-ui.css", "/foundry/module.json", "/foundry/sickbay.zip")
    for path in (*files, "/openapi.json", "/metrics"):
        assert requests.get(server.url + path, headers={"Accept": "text/html, */*"}).status_code == 200
    odds = requests.get(f"{server.url}/v1/low-passage/odds?endurance=6").json()
    assert odds["ship"]["anyone_dies"] == 0.05
