"""The docs say what the product does. With UPDATE_DOCS set, these tests rewrite them instead."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.docs import tables
from tests.servers import ROOT, program

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(```(sh|python|js)\n((?:(?!```).)*)```\n```text\n).*?(?=```)", re.DOTALL)
TABLE = re.compile(r"(<!-- (\w+) ([\w-]+) -->\n).*?(?=<!-- end -->)", re.DOTALL)


def assert_current(page, pattern, fresh):
    """Each match is its first group, followed by what `fresh` makes of the others."""
    written = page.read_text("utf-8")
    current = pattern.sub(lambda match: match[1] + fresh(*match.groups()[1:]), written)
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(current, "utf-8")
    assert page.read_text("utf-8") == current


@pytest.fixture
def webhook():
    """A stand-in for Discord, which refuses what Discord would and echoes the rest."""

    @Request.application
    def receive(request):
        message = request.get_json()
        is_valid = 0 < len(message["content"]) <= 2000 and message["allowed_mentions"] == {"parse": []}
        return Response(request.data if is_valid else "{}", 200 if is_valid else 400)

    mock = make_server("127.0.0.1", 0, receive)
    threading.Thread(target=mock.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{mock.port}/api/webhooks/1/token"
    mock.shutdown()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples_give_the_output_shown(page, server, webhook, tmp_path):
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    variables = os.environ | {"WEBHOOK": webhook, "PATH": path, "LC_ALL": "C.UTF-8"}

    def output_of(language, code):
        for needed in re.findall(r"\b(?:curl|jq)\b", code):
            program(needed)
        if language == "js":
            command = [program("node"), "-e"]
        else:
            command = [sys.executable, "-c"] if language == "python" else ["bash", "-euo", "pipefail", "-c"]
        command.append(code.replace("http://127.0.0.1:8000", server.url))
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True, timeout=120).rstrip("\n") + "\n"

    assert_current(page, EXAMPLE, output_of)


def test_the_rulings_and_odds_are_the_products_own():
    assert_current(ROOT / "docs/rules.md", TABLE, lambda kind, procedure: getattr(tables, kind)(procedure))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            assert re.search(
                rf"^#+ {anchor.replace('-', ' ')}$", target.read_text("utf-8"), re.IGNORECASE | re.MULTILINE
            )
