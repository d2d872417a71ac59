"""A voyage's odds, and reviving sleepers by name."""

import re

from playwright.sync_api import expect

from sickbay.reports.figures import average, percent
from tests.browser.referee import SAMPLE_CREW, expect_in_sight


def revive_now(referee, name):
    referee.page.get_by_label(f"Select {name}", exact=True).check()
    referee.click("Revive now")


def test_the_pilot_wakes_the_doctor_in_mid_voyage_and_the_doctor_wakes_the_rest(referee, client):
    referee.edit(3, {"Ship's doctor": True, "Stays frozen": True})
    referee.choose("Voyage", {"Seed": "beowulf", "Inaccuracy": 8, "Starting TN": 30})
    for button in ("Play by steps", "Next step"):
        referee.roll(button)
    revive_now(referee, "Doctor")
    expect_in_sight(referee.find("#controls .fault:visible"), "Doctor is asleep in a low berth, and cannot attend.")
    referee.field("Attendant").select_option(label="Pilot, untrained")
    crew = [who | {"low_berth": True} if who["name"] == "Doctor" else who for who in SAMPLE_CREW]
    body = {"characters": crew, "thaw": ["Doctor"], "medic": {"id": "Pilot"}}
    odds = client.post("/v1/low-passage/odds", json=body).json
    expect(referee.find("#glance dd").first).to_have_text(percent(odds["ship"]["anyone_dies"]))
    expect(referee.find("#glance")).to_contain_text("Attending: Pilot, untrained.")
    expect(referee.find("#odds")).to_contain_text("Attending: Pilot (unskilled")
    referee.roll("Revive")
    expect(referee.rows.nth(3)).not_to_contain_text("frozen")

    referee.choose("Voyage", {"Last day of a misjump": 2})
    referee.roll("Next step")
    expect(referee.result.locator("h3").first).to_contain_text("2 left frozen")
    expect(referee.result).not_to_contain_text("`")
    expect(referee.log).to_have_count(1)
    told = referee.copied("Copy for players")
    assert told.index("Day 1") < told.index("Pilot (unskilled") < told.index("Exit")

    revive_now(referee, "Colonist")
    expect(referee.field("Attendant")).to_have_value("Doctor, Medical 3")


def test_a_step_stops_at_the_emergence_and_says_who_can_act_and_roll_to_the_end_goes_on(referee, client):
    referee.choose("Voyage", {"Seed": "beowulf", "Inaccuracy": 8, "Starting TN": 30, "Thaw, days after exit": 3})
    for button in ("Play by steps", "Next step"):
        referee.roll(button)
    referee.choose("Voyage", {"Last day of a misjump": 1})
    referee.click("Next step")
    body = {"seed": "beowulf", "target_number": 30, "exit_after_day": 1, "characters": SAMPLE_CREW}
    report = client.post("/v1/voyage?format=report&detail=summary", json=body).json["report"]
    [scene] = [block for block in report if block["subject"] == "Exit, after day 1"]
    assert "act at emergence" in scene["lines"][0]
    shown = referee.result.locator(".timetable li").first.locator("p")
    expect(shown).to_have_text([scene["outcome"], *scene["lines"]])
    expect(referee.result).not_to_contain_text("in jump space")
    referee.click("Roll to the end")
    expect(referee.result).to_contain_text("Low passage, after day 4")
    expect(referee.find("#controls")).to_contain_text("The voyage is over.")
    assert scene["lines"][0] in referee.copied("Copy for players")


def test_a_doctor_who_cannot_attend_is_named_beside_roll_and_no_worse_medic_stands_in_unasked(referee):
    glance = referee.find("#glance")
    referee.edit(2, {"Medical skill": 0})
    referee.choose("Voyage", {"Last day of a misjump": 18, "Thaw, days after exit": 0})
    expect(glance).to_contain_text(re.compile(r"Attending: Doctor, Medical 3. The chance that they are fit .* \d+.\d%"))
    referee.edit(3, {"Wounds to STR": 5, "Wounds to DEX": 7})
    referee.choose("Voyage", {"Last day of a misjump": "", "Thaw, days after exit": ""})
    expect(glance.locator(".fault")).to_contain_text(re.compile("Doctor .* Engineer"))
    expect(glance).to_contain_text("2 sleepers would be left frozen.")
    expect(referee.find("#odds")).not_to_contain_text("Staying frozen")
    referee.choose("Low passage")
    expect(glance.locator(".fault")).to_contain_text("if Doctor attends once fit")
    referee.click("Roll")
    expect_in_sight(referee.find("#controls .field:has([aria-invalid]) .fault"), re.compile("Doctor .* Engineer"))
    referee.choose("Voyage", {"Ship's doctor": "Engineer, Medical 0"})
    expect(glance).to_contain_text("Attending: Engineer, Medical 0.")
    expect(glance.locator(".fault")).to_have_count(0)


def test_a_revival_by_name_is_one_undo_and_is_rolled_again_from_its_own_form(referee):
    headcount = referee.find("#headcount")
    referee.choose("Low passage", {"Seed": "b3"})
    revive_now(referee, "Old prospector")
    referee.roll("Revive")
    expect(referee.rows.last).to_contain_text("needs surgery")
    referee.click("Roll again", "Cancel")
    expect(referee.find("#seed")).to_have_text("b3")
    referee.click("Roll again")
    referee.field("Attendant").select_option(label="Captain, untrained")
    referee.click("Revive")
    expect(referee.result).to_contain_text("Attending: Captain")
    expect(referee.log).to_have_count(1)
    referee.click("Undo", "Undo")
    expect(headcount).to_have_text("4 awake, 2 in low berths")

    revive_now(referee, "Colonist")
    referee.edit(4, {"In a low berth": False})
    referee.click("Revive")
    expect_in_sight(referee.find("#faults"), "None of them is in a low berth any more.")


def test_an_exit_can_be_tried_on_the_chart_without_deciding_it(referee, client):
    body = {"characters": SAMPLE_CREW, "inaccuracy": 8, "exit_after_day": 24}
    deaths = average(client.post("/v1/voyage/odds", json=body).json["ship"]["expected_deaths"])
    referee.choose("Voyage", {"Inaccuracy": 8})
    expect(referee.field("Last day of a misjump")).to_have_attribute("placeholder", "none yet")
    referee.find("#odds .choice").nth(23).click()
    expect(referee.find(".exits dd").nth(1)).to_have_text(deaths)
    expect(referee.find("#odds .card").first).to_contain_text("dies by day 54")
    expect(referee.field("Last day of a misjump")).to_have_value("")
    referee.click("Decide on day 24")
    expect(referee.field("Last day of a misjump")).to_have_value("24")
    expect(referee.find("#glance dd").first).to_have_text(deaths)
