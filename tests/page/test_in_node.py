"""The parts of the page that need no browser. Their tests are the .test.mjs files beside this one."""

import json
import subprocess
from pathlib import Path

import pytest

from sickbay.reports.figures import average, percent
from sickbay.rules import Character
from sickbay.rules.words import labels
from tests.servers import ROOT, program

HERE = Path(__file__).parent


def node(*arguments):
    # The page has no package.json to say that its files are modules.
    command = [program("node"), "--experimental-detect-module", "--no-warnings", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_pages_own_tests_pass():
    assert "# pass 0" not in node("--test", "--test-reporter=tap", *HERE.glob("*.test.mjs"))


@pytest.mark.parametrize("written", [percent, average])
def test_a_figure_is_rounded_as_in_the_services_sentences(written):
    formats = (ROOT / "service/sickbay/web/page/game/formats.js").as_uri()
    script = f"""import {{ {written.__name__} as written }} from {json.dumps(formats)};
        console.log(JSON.stringify(Array.from({{ length: 2001 }}, (_, share) => written(share / 2000))));"""
    assert json.loads(node("--input-type=module", "--eval", script)) == [written(n / 2000) for n in range(2001)]


def test_a_past_roster_is_labelled_as_in_the_services_sentences():
    names = {"Marine": "Marine", "Marine (2)": "Marine", "7": "Marine", "x1": "Ana", "4#1": None, "cargo": None}
    people = {who_id: {"id": who_id, "name": name} if name else {"id": who_id} for who_id, name in names.items()}
    module = (ROOT / "service/sickbay/web/page/game/people.js").as_uri()
    script = f"""import {{ labelIn }} from {json.dumps(module)};
        const people = {json.dumps(people)};
        console.log(JSON.stringify(Object.fromEntries(Object.keys(people).map((id) => [id, labelIn(people, id)]))));"""
    expected = labels([Character(**who, endurance=7) for who in people.values()])
    assert json.loads(node("--input-type=module", "--eval", script)) == expected
