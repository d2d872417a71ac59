"""What the page shows before a roll is true: the doctor who would attend, and the risks of each exit."""

from playwright.sync_api import expect


def test_an_outside_doctor_needs_a_skill_and_may_be_untrained_only_at_a_revival(referee):
    fault = referee.find("#controls .field:has([aria-invalid]) .fault")
    referee.choose("Low passage", {"Ship's doctor": "someone else", "Their EDU": 9})
    expect(fault).to_contain_text("Give this doctor's skill.")
    referee.choose("Low passage", {"Their skill, or none": "None"})
    expect(referee.find("#odds")).to_contain_text("unskilled, EDU 9")

    referee.choose("In port", {"Care from": "someone else"})
    for skill, words in (("", "Give this doctor's skill."), ("none", "Must be a whole number from 0")):
        referee.choose("In port", {"Their skill": skill})
        referee.click("Pass the days")
        expect(fault).to_contain_text(words)
