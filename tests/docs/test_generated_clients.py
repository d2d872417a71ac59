"""The Go and Java clients from openapi-generator, compiled and run."""

import json
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
import requests

from tests.docs.examples import run
from tests.docs.generated_models import generate
from tests.servers import program

pytestmark = pytest.mark.packaging

ANNOTATIONS = Path("/usr/share/java/geronimo-annotation-1.3-spec.jar")
CREW = [
    {"name": "Ana", "upp": "787A96", "medical_skill": 2, "rolls_own_dice": True},
    {"name": "Bo", "endurance": 5, "low_berth": True},
]


def the_same_game_in_json(url):
    request = {"seed": "marava", "days_to_roll": 1, "exit_after_day": 2, "characters": CREW}
    while request:
        voyage = requests.post(f"{url}/v1/voyage", json=request).json()
        request = voyage["next"]
        for roll in voyage.get("awaiting", []):
            yield f"asked for {roll['id']}"
            request["dice"][roll["id"]] = 8
        yield from (event["text"] for event in voyage.get("log", []))
    week = voyage["onward"] | {"days": 7, "wait_for_players": False}
    for message in requests.post(f"{url}/v1/recovery?format=discord", json=week).json()["messages"]:
        yield f"{message['content']} 1"
    jump = voyage["onward"] | {"wait_for_players": False}
    for message in requests.post(f"{url}/v1/jump-sickness?format=foundry&detail=full", json=jump).json()["messages"]:
        yield from (json.dumps(roll, sort_keys=True, separators=",:") for roll in message["rolls"])
    yield "out_of_range"


def assert_plays_the_game(done, url, as_compared=str):
    assert done.returncode == 0, done.stderr
    assert "asked for day1.onset:Ana" in done.stdout
    assert '"class":"Die"' in done.stdout
    assert as_compared(done.stdout) == as_compared("".join(f"{line}\n" for line in the_same_game_in_json(url)))


def test_a_go_client_plays_a_voyage_with_a_players_dice_and_then_a_recovery(server, tmp_path):
    program("go")
    generate("go", tmp_path)
    (tmp_path / "campaign").mkdir()
    shutil.copy(Path(__file__).with_name("campaign.go"), tmp_path / "campaign")
    assert_plays_the_game(run("sh", "go run ./campaign", tmp_path, SICKBAY=server.url, GOPROXY="off"), server.url)


def test_a_java_client_plays_the_same_game(server, tmp_path):
    program("javac")
    if not ANNOTATIONS.exists():
        pytest.skip("libgeronimo-annotation-1.3-spec-java is not installed")
    generate("java", tmp_path, "--library native --additional-properties openApiNullable=false")
    shutil.copy(Path(__file__).with_name("Campaign.java"), tmp_path)
    # The generator's own jar has Jackson and the client's other libraries, so Maven is not needed.
    libraries = f"{files('openapi_generator_cli') / 'openapi-generator.jar'}:{ANNOTATIONS}:classes"
    compile_it = "javac -encoding UTF-8 -proc:none -d classes Campaign.java $(find src/main -name '*.java')"
    done = run("sh", f"{compile_it} && java Campaign", tmp_path, SICKBAY=server.url, CLASSPATH=libraries)
    assert_plays_the_game(done, server.url, as_compared=without_empty_lists)


def without_empty_lists(text):
    """Java's client reads an absent list as an empty one."""
    return re.sub(r',"\w+":\[\]', "", text)
