import json
import subprocess
from pathlib import Path

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.actors import mgt2e, twodsix
from tests.servers import program

SAVED_GAMES = sorted(Path(__file__).parent.glob("saved-game-*.json"))


@pytest.fixture
def page(open_page, server):
    return open_page(server.url)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, procedure, **inputs):
    page.get_by_role("radio", name=procedure, exact=True).check()
    for label, value in inputs.items():
        page.locator("#controls").get_by_label(label.replace("_", " "), exact=True).fill(str(value))


def row(page, place):
    details = page.locator("#roster details").nth(place)
    details.locator("summary").click()
    return details


def copied(page, button):
    page.evaluate("navigator.clipboard.writeText('')")
    click(page, button)
    expect(page.get_by_role("status")).to_have_text("Copied.")
    while not (text := page.evaluate("navigator.clipboard.readText()")):
        page.wait_for_timeout(20)
    return text


def play_days(page, days):
    for day in days:
        click(page, "Roll day 1" if day == 1 else "Next day")
        expect(page.locator("#result dd").first).to_have_text(f"Day {day}")


def test_the_first_click_gives_a_result_that_curl_repeats(page):
    click(page, "Roll")
    expect(page.locator("#result h3")).to_have_text(["Captain", "Pilot", "Engineer", "Doctor"])
    program("curl")
    answer = json.loads(subprocess.check_output(copied(page, "Copy as curl"), shell=True))
    expect(page.locator("#seed")).to_have_text(answer["seed"])

    pilot = page.locator("#result .card").nth(1)
    pilot.get_by_text("rolls").click()
    rolls = [roll for check in answer["results"][1]["checks"] for roll in check["rolls"]]
    expect(pilot.locator(".die")).to_have_text([str(face) for roll in rolls for face in roll["faces"]])
    expect(pilot.locator(".rolls li").first).to_contain_text("\N{MINUS SIGN}2 susceptibility")


def test_a_bout_is_a_timeline_with_emergence_marked(page):
    choose(page, "Jump sickness", Inaccuracy=20)
    click(page, "Roll")
    expect(page.locator(".timeline")).to_have_count(8)
    expect(page.locator(".emergence")).to_have_count(4)


def test_odds_follow_the_inputs(page):
    choose(page, "Jump sickness", Inaccuracy=0)
    expect(page.locator("#odds .card").first).to_contain_text("Captain0% sick")
    choose(page, "Jump sickness", Inaccuracy=20)
    expect(page.locator("#odds .card").first).to_contain_text("Captain100% sick")
    choose(page, "Misjump", Last_day_in_jump=14)
    expect(page.locator("#odds .card").last).to_contain_text("Doctor62% falls sick")
    expect(page.locator("#odds svg")).to_have_count(4)


def test_a_fault_appears_beside_its_field(page):
    upp = row(page, 2).get_by_label("UPP")
    upp.fill("77I777")
    expect(upp).to_have_accessible_description(
        "A UPP is six scores (STR DEX END INT EDU SOC) such as 777A98, each 0-9 or A-Z without I and O."
    )
    click(page, "Roll")
    expect(upp).to_be_focused()
    upp.fill("777777")
    expect(page.locator("[aria-invalid]")).to_have_count(0)


def test_a_misjump_survives_a_reload_and_a_file_and_equals_one_call(page, open_page, server):
    choose(page, "Misjump", Seed="beowulf", Starting_TN=7)
    roster = page.evaluate("JSON.parse(localStorage['sickbay-game']).roster")
    play_days(page, [1, 2])
    page.reload()
    play_days(page, [3])
    told = copied(page, "Copy for players")
    assert "day 3" in told
    assert "beowulf" not in told
    with page.expect_download() as download:
        click(page, "Save game")

    elsewhere = open_page(server.url)
    elsewhere.locator("#game-file").set_input_files(download.value.path())
    play_days(elsewhere, [4])
    choose(elsewhere, "Misjump", Last_day_in_jump=6)
    click(elsewhere, "Roll to the end")
    body = {"seed": "beowulf", "target_number": 7, "exit_after_day": 6, "characters": roster}
    whole = requests.post(f"{server.url}/v1/misjump-sickness", json=body).json()
    expect(elsewhere.locator("#result .figures div").first).to_have_text(f"it is overDay {len(whole['days'])}")
    for chart, who in zip(elsewhere.locator("#result svg").all(), whole["results"], strict=True):
        assert chart.get_attribute("aria-label").startswith(
            f"END by day: {', '.join(str(day['endurance']) for day in who['days'])}."
        )


@pytest.mark.parametrize("saved", SAVED_GAMES, ids=lambda path: path.stem)
def test_a_game_saved_in_any_released_format_plays_on(page, saved):
    page.locator("#game-file").set_input_files(saved)
    play_days(page, [3])
    expect(page.locator("#seed")).to_have_text("beowulf")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "not JSON"),
        ("[]", "not a saved game"),
        ('{"format": "sickbay-game", "version": 99}', "newer"),
        ('{"format": "sickbay-game"}', "damaged"),
    ],
)
def test_a_bad_file_leaves_the_game_alone(page, text, words):
    page.locator("#game-file").set_input_files(
        {"name": "x.json", "mimeType": "application/json", "buffer": text.encode()}
    )
    expect(page.get_by_role("status")).to_contain_text(words)
    expect(page.locator("#roster li")).to_have_count(6)


def test_physical_dice_are_asked_for_in_place(page):
    row(page, 0).get_by_label("Rolls own dice").check()
    click(page, "Roll")
    asked = page.get_by_label("Captain: Avoid jump sickness, 2d6")
    asked.fill("7 7")
    asked.press("Enter")
    expect(asked).to_have_attribute("aria-invalid", "true")
    for faces in ("6 5", "12"):
        asked.fill(faces)
        with page.expect_response("**/v1/jump-sickness"):
            asked.press("Enter")
        expect(page.locator("[aria-invalid]")).to_have_count(0)
    captain = page.locator("#result .card").first
    captain.get_by_text("2 rolls").click()
    expect(captain.locator(".die")).to_have_text(["6", "5"])


def test_pasted_lines_become_rows_and_a_name_is_only_text(page):
    hostile = "<img src=x> O'Hara"
    page.get_by_text("Paste a list").click()
    lines = ["Ana Reyes 787a96", "Marine 2,\tAAAAAA", "", "Cy (777 A98-4)", f"{hostile} 555555", "Bo Harper"]
    page.get_by_label("One person a line").fill("\n".join(lines))
    click(page, "Replace the roster")
    expect(page.locator("#roster .who")).to_have_text(["Ana Reyes", "Marine 2", "Cy", hostile, "Bo Harper"])
    expect(page.locator("#roster code")).to_have_text(["787a96", "AAAAAA", "777 A98-4", "555555", "END ?"])
    expect(page.locator("#roster li").last).to_contain_text("Endurance is required")
    page.locator("#roster li").last.get_by_role("button", name="Remove").click()
    choose(page, "Whole voyage", Inaccuracy=7)
    click(page, "Roll")
    expect(page.locator(".log")).to_contain_text(f"{hostile} is jump sick")
    expect(page.locator("main img")).to_have_count(0)
    assert hostile in subprocess.check_output(copied(page, "Copy as curl"), shell=True, text=True)


def test_dropped_actors_join_the_roster(page):
    files = {"ana.json": twodsix(), "again.json": twodsix(medicine=4), "ship.json": mgt2e(type="spacecraft")}
    page.wait_for_selector("#roster li")
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const name in files) dataTransfer.items.add(new File([JSON.stringify(files[name])], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        files,
    )
    expect(page.locator("#import-faults")).to_contain_text("ship.json: This is a ship")
    expect(page.locator("#roster li")).to_have_count(7)
    expect(page.locator("#roster summary").last).to_have_text("AnaMedical 4wounded589AB6")
    choose(page, "Low passage")
    expect(page.locator("#odds")).to_contain_text("Ana attends")


def test_it_can_be_played_by_keyboard(page):
    page.get_by_role("radio", name="Jump sickness").focus()
    for key in ("ArrowRight", "Tab", "9", "Enter"):
        page.keyboard.press(key)
    for day in (1, 2):
        expect(page.locator("#result dd").first).to_have_text(f"Day {day}")
        expect(page.get_by_role("button", name="Next day")).to_be_focused()
        page.keyboard.press("Enter")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_every_view_is_accessible_and_fits_the_screen(open_page, server, scheme, width):
    page = open_page(server.url, color_scheme=scheme, viewport={"width": width, "height": 800}, bypass_csp=True)
    row(page, 0).get_by_label("Name").fill("W" * 100)
    for procedure, button in (
        ("Jump sickness", "Roll"),
        ("Low passage", "Roll"),
        ("Whole voyage", "Roll"),
        ("Misjump", "Roll day 1"),
    ):
        choose(page, procedure, Seed="beowulf")
        click(page, button)
        page.locator("#result summary").first.click()
        if procedure != "Whole voyage":
            page.wait_for_selector("#odds .card")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()


def test_it_shows_the_rulings_and_credits_under_a_strict_policy(page, server):
    page.get_by_text("Our 7 rulings").click()
    for words in ("our reconstruction", "Franklin W. Cain", "unofficial"):
        expect(page.locator("#rulebook")).to_contain_text(words)
    policy = requests.get(server.url).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert f'const SICKBAY = "{server.url}/";' in copied(page, "Copy the Foundry macro")


def test_the_api_explorer_works_with_no_other_host(open_page, server):
    page = open_page(f"{server.url}/docs")
    page.get_by_text("Revive the sleepers", exact=True).click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"seed": "beowulf"')
