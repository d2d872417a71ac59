"""The Foundry macro, run from another origin against the real server."""

import json
import sys
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from tests.actors import mgt2e, twodsix
from tests.servers import Process, free_port

HOSTILE = "@everyone **Bo** <img src=x>"
TOKENS = [
    {"id": "t1", "name": "Ana", "linked": True, "data": twodsix()},
    {"id": "t2", "name": HOSTILE, "linked": False, "data": mgt2e()},
    {"id": "t3", "name": "Guard", "linked": False, "data": mgt2e()},
]


@pytest.fixture(scope="module")
def foundry():
    port = free_port()
    with Process(
        [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", Path(__file__).parent, port], port
    ) as site:
        yield site


@pytest.fixture
def page(open_page, foundry):
    return open_page(f"{foundry.url}/foundry.html")


@pytest.fixture
def run(page, server):
    macro = requests.get(f"{server.url}/foundry-macro.js").text.replace("http://127.0.0.1:8000", server.url)

    def run_with(tokens):
        page.evaluate("([tokens, macro]) => { select(tokens); runMacro(macro); }", [tokens, macro])

    return run_with


def roll(page, procedure, **numbers):
    page.locator("select").select_option(procedure)
    for name, number in numbers.items():
        page.locator(f"[name={name}]").fill(str(number))
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("#notifications")).to_contain_text("Sickbay")


def saved(page):
    return json.loads(page.evaluate("localStorage['sickbay.misjump-spinward']") or "null")


def test_selected_tokens_are_rolled_into_chat_with_their_dice(page, run):
    run(TOKENS)
    roll(page, "jump-sickness", inaccuracy=9)
    expect(page.locator("#chat strong")).to_have_text(["Ana", HOSTILE, "Guard"])
    expect(page.locator("img")).to_have_count(0)
    formula = page.evaluate("messages[1].rolls[0].formula")
    assert formula == "2d6 + 2[routine task] - 9[inaccuracy]"  # END 9, less 3 for wounds, has no DM.


@pytest.mark.parametrize("procedure", ["low-passage", "voyage"])
def test_the_best_medic_revives_those_marked_as_sleepers(page, run, procedure):
    run(TOKENS)
    page.get_by_label("Guard is in a low berth").check()
    roll(page, procedure)
    expect(page.locator("#chat")).to_contain_text("Attending: Ana (Medical 2, EDU 11)")


def test_a_misjump_is_kept_from_players_and_resumes_next_week(page, run):
    run(TOKENS)
    roll(page, "misjump-sickness", days_to_roll=2, exit_after_day=5)
    first = saved(page)
    assert [who["id"] for who in first["characters"]] == ["twodsixActor0001", "t2", "t3"]
    told = page.evaluate("JSON.stringify(messages)")
    assert first["seed"] not in told
    assert "TN" not in told

    page.reload()
    run([])
    roll(page, "resume")
    expect(page.locator("#chat h4")).to_have_text("Misjump sickness, day 3")
    assert (saved(page)["seed"], saved(page)["first_day"], saved(page)["exit_after_day"]) == (first["seed"], 4, 5)

    page.reload()
    run([])
    roll(page, "resume", days_to_roll=365)
    assert saved(page) is None


@pytest.mark.parametrize(
    ("tokens", "is_referee", "words"),
    [
        ([], True, "Select the tokens"),
        (TOKENS, False, "Only the referee"),
        ([TOKENS[0] | {"data": twodsix(type="ship")}], True, "a ship"),
    ],
)
def test_the_referee_is_told_what_went_wrong(page, run, tokens, is_referee, words):
    page.evaluate("isGM => { game.user.isGM = isGM; }", is_referee)
    run(tokens)
    expect(page.locator("#notifications")).to_contain_text(words)
