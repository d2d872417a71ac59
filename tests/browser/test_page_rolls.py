"""One roll at a time: its odds, its result and its words."""

import json
import subprocess

from playwright.sync_api import expect

from sickbay.reports.figures import percent
from tests.browser.referee import SAMPLE_CREW, SAMPLE_NAMES, expect_in_sight
from tests.servers import program


def test_the_first_click_gives_a_result_that_curl_repeats(referee):
    expect(referee.find("#controls .seed")).to_contain_text("gives away every later roll")
    referee.click("Roll")
    expect(referee.result.locator(".card h3")).to_have_text(SAMPLE_NAMES[:4])
    program("curl")
    answer = json.loads(subprocess.check_output(referee.copied("Copy as curl"), shell=True))
    expect(referee.find("#seed")).to_have_text(answer["seed"])

    pilot = referee.result.locator(".card").nth(1)
    pilot.get_by_text("Rolls").click()
    rolls = [roll for check in answer["results"][1]["checks"] for roll in check["rolls"]]
    expect(pilot.locator(".die")).to_have_text([str(face) for roll in rolls for face in roll["faces"]])


def test_a_result_and_its_drawn_seed_survive_a_reload_and_a_change_of_procedure(referee):
    referee.roll()
    expect(referee.find("#seed")).to_be_visible()
    shown = referee.result.text_content()
    assert referee.find("#seed").text_content() in shown
    referee.choose("Low passage")
    referee.page.reload()
    referee.choose("Jump sickness")
    expect(referee.result).to_have_text(shown)


def test_every_name_and_sentence_is_the_services(referee, client):
    hostile = "<img src=x> O'Hara"
    crew = [who | {"name": name} for who, name in zip(SAMPLE_CREW, ["Marine", "Marine", hostile], strict=False)]
    for place, who in enumerate(crew):
        referee.edit(place, {"Name": who["name"]})
    referee.choose("Jump sickness", {"Inaccuracy": 20, "Seed": "beowulf"})
    referee.click("Roll")
    body = {"seed": "beowulf", "inaccuracy": 20, "characters": crew + SAMPLE_CREW[3:]}
    headline, *people, _ = client.post("/v1/jump-sickness?format=report", json=body).json["report"]
    expect(referee.result.locator("h3")).to_have_text([headline["outcome"], "Marine", "Marine (2)", hostile, "Doctor"])
    expect(referee.result.locator(".outcome")).to_have_text([block["outcome"] for block in people])
    expect(referee.find(".timeline")).to_have_count(8)
    expect(referee.find(".emergence")).to_have_count(4)
    expect(referee.find("main img")).to_have_count(0)
    assert hostile in subprocess.check_output(referee.copied("Copy as curl"), shell=True, text=True)


def test_everyones_state_is_shown_at_a_chosen_minute(referee):
    minute, states = referee.page.get_by_label("Minutes after emergence"), referee.find("#at-minute li")
    for procedure in ("Jump sickness", "Voyage"):
        referee.choose(procedure, {"Inaccuracy": 4, "Seed": "beowulf"})
        referee.roll()
        minute.fill("soon")
        expect(referee.find("#at-minute")).to_have_text("Type a number of minutes, from 0 to 1440.")
        minute.fill("2,5")
        expect(states).to_have_count(4)
        expect(states.nth(0)).to_have_text("Captain2 min 30 s after emergence: minor seizure (no tasks).")
        dizzy = "Engineer2 min 30 s after emergence: dizziness (tasks -1, sporadic vomiting)."
        expect(states.nth(2)).to_have_text(dizzy)


def test_odds_follow_the_inputs_and_a_card_agrees_with_its_bar(referee):
    captain = referee.find("#odds .card").first
    expect(captain).to_contain_text("Captain41.7% sick in one checkwell 58.3%")
    expect(captain).to_contain_text("66.0% sick at either check")
    referee.choose("Jump sickness", {"Inaccuracy": 0})
    expect(captain).to_contain_text("Captain0.0% sick")
    referee.choose("Misjump", {"Last day in jump": 14})
    expect(referee.find("#odds .card").last).to_contain_text("Doctor62.0% falls sick")


def test_the_editions_are_side_by_side_and_no_hidden_field_counts(referee):
    chances = referee.find(".editions .figures div:first-child dd")
    usual = ["4.5%", "23.6%", "7.5%", "0.0%"]
    referee.choose("Low passage")
    expect(chances).to_have_text(usual)
    referee.choose("Low passage", {"Difficulty": "easy", "Edition": "Classic Traveller", "Extra DM": -10})
    expect(chances).to_have_text([usual[0], "100.0%", "100.0%", "99.8%"])
    expect(referee.find(".editions [aria-current=true] h3")).to_have_text("Classic Traveller")
    referee.choose("Low passage", {"Edition": "The New Era", "Difficulty": "as usual"})
    expect(chances).to_have_text(usual)


def test_an_outside_doctor_has_the_same_odds_whichever_edition_is_chosen(referee, client):
    medic = {"skill": 1, "education": 12, "intelligence": 3}
    body = {"characters": SAMPLE_CREW, "medic": medic}
    odds = [
        client.post("/v1/low-passage/odds", json=body | {"rulings": {"revival": name}}).json["ship"]["anyone_dies"]
        for name in ("new_era", "classic", "cepheus", "mongoose")
    ]
    doctor = {"Ship's doctor": "someone else", "Their skill, or none": 1, "Their EDU": 12, "Their INT": 3}
    referee.choose("Low passage", doctor | {"Edition": "Classic Traveller"})
    expect(referee.find(".editions [aria-current=true] h3")).to_have_text("Classic Traveller")
    expect(referee.find(".editions .figures div:first-child dd")).to_have_text([percent(chance) for chance in odds])


def test_a_revival_that_the_service_adds_is_offered_with_its_fields(referee, client):
    rules = client.get("/v1/rules").json
    row = {"title": "Fifth Edition", "medic_takes": "dm", "attendant_score": "intelligence"}
    rules["procedures"]["low-passage"]["tables"]["revivals"]["rows"]["fifth"] = row
    referee.page.route("**/v1/rules", lambda route: route.fulfill(json=rules))
    status = client.post("/v1/status", json={"characters": SAMPLE_CREW}).json
    referee.page.route("**/v1/status", lambda route: route.fulfill(json=status))
    referee.page.reload()
    doctor = {"Ship's doctor": "someone else", "Their skill, or none": 1}
    referee.choose("Low passage", doctor | {"Their EDU": 5, "Edition": "Fifth Edition", "Their INT": 9, "Extra DM": 2})
    with referee.page.expect_request("**/v1/low-passage?*") as sent:
        referee.click("Roll")
    body = sent.value.post_data_json
    assert (body["rulings"], body["medic"]) == (
        {"revival": "fifth"},
        {"skill": 1, "education": 5, "intelligence": 9, "dm": 2},
    )


def test_the_ships_doctor_is_chosen_once_and_whoever_stays_frozen_is_not_revived(referee):
    referee.choose("Low passage", {"Ship's doctor": "Pilot, untrained"})
    expect(referee.rows.nth(1)).to_contain_text("ship's doctor")
    referee.edit(2, {"Stays frozen": True})
    referee.choose("Voyage", {"Seed": "beowulf"})
    referee.click("Roll")
    expect(referee.result).to_contain_text("Pilot (unskilled")
    expect(referee.rows.nth(2)).to_have_text("Engineerstays frozenA7C864")


def test_the_accuracy_is_one_choice_and_only_the_number_on_show_counts(referee):
    for scale, field, value, words in (
        ("jump roll", "Jump roll (1e, Cepheus)", 3, "inaccuracy 5"),
        ("Effect (2e)", "Effect (Mongoose 2e)", -1, "inaccuracy 1"),
        ("inaccuracy", "Inaccuracy", "", "an accurate jump"),
    ):
        referee.choose("Jump sickness", {"Accuracy given as": scale, field: value})
        referee.click("Roll")
        expect(referee.result.locator("h3").first).to_contain_text(words)


def test_a_refusal_is_in_the_pages_words_beside_its_field(referee):
    for procedure, inputs, button, words in (
        ("Jump sickness", {"Inaccuracy": "\N{MINUS SIGN}2.0"}, "Roll", "Must be a whole number from 0 to 30."),
        ("In port", {"Days": "2.5"}, "Pass the days", "Must be a whole number from 1 to 365."),
        ("Misjump", {}, "Roll to the end", "Decide this first."),
        ("Voyage", {"Inaccuracy": 2, "Starting TN": 7}, "Roll", "Change the accuracy, or clear this."),
        ("Voyage", {"Starting TN": "", "Inaccuracy": 8}, "Roll", "Say how many days the misjump lasts"),
        ("Voyage", {"Inaccuracy": 2, "Last day of a misjump": 3}, "Roll", "accuracy does not make it one"),
        ("Low passage", {"Ship's doctor": "someone else"}, "Roll", "Give this doctor's skill."),
    ):
        referee.choose(procedure, inputs)
        referee.click(button)
        expect_in_sight(referee.find("#controls .field:has([aria-invalid]:focus) .fault"), words)
    referee.choose("Low passage", {"Ship's doctor": "best aboard"})
    referee.edit(3, {"Dead": True})
    expect(referee.find("#controls .field:has([aria-invalid]) .fault")).to_contain_text("Doctor is dead")
    referee.choose("Low passage", {"Ship's doctor": "Pilot, untrained"})
    referee.edit(1, {"In a low berth": True})
    expect(referee.find("#controls .fault:visible")).to_have_text(
        "Pilot is asleep in a low berth, and cannot attend. Choose another doctor."
    )
