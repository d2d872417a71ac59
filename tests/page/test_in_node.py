"""The parts of the page that need no browser. Their tests are the .test.mjs files beside this one."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from sickbay.reports.figures import average, percent
from sickbay.reports.jump_sickness import jump_text
from sickbay.rules.jump_sickness.results import Jump
from tests.servers import ROOT, program

HERE = Path(__file__).parent
FORMATS = (ROOT / "service/sickbay/web/page/game/formats.js").as_uri()


def node(*arguments, **variables):
    # The page has no package.json to say that its files are modules.
    command = [program("node"), "--experimental-detect-module", "--no-warnings", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, check=False, env=os.environ | variables)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_pages_own_tests_pass(server):
    assert "# pass 0" not in node("--test", "--test-reporter=tap", *HERE.glob("*.test.mjs"), SICKBAY_URL=server.url)


@pytest.mark.parametrize("written", [percent, average])
def test_a_figure_is_rounded_as_in_the_services_sentences(written):
    script = f"""import {{ {written.__name__} as written }} from {json.dumps(FORMATS)};
        console.log(JSON.stringify(Array.from({{ length: 2001 }}, (_, share) => written(share / 2000))));"""
    assert json.loads(node("--input-type=module", "--eval", script)) == [written(n / 2000) for n in range(2001)]


def test_a_jump_is_named_as_in_the_services_sentences():
    jumps = [Jump.of(inaccuracy) for inaccuracy in range(10)]
    facts = [{"kind": jump.kind, "inaccuracy": jump.inaccuracy} for jump in jumps]
    script = f"""import {{ jumpText }} from {json.dumps(FORMATS)};
        console.log(JSON.stringify({json.dumps(facts)}.map(jumpText)));"""
    assert json.loads(node("--input-type=module", "--eval", script)) == [jump_text(jump) for jump in jumps]
