"""What the page shows before a roll is true: the doctor who would attend, and the risks of each exit."""

import pytest
from playwright.sync_api import expect

from sickbay.reports.figures import average, percent
from tests.browser.referee import SAMPLE_CREW

# The height of each column, read against the labels of its chart's axis as a referee would read it.
READ_OFF_THE_AXIS = """chart => {
    const lines = [...chart.querySelectorAll(".grid")];
    const [bottom, top] = [lines[0], lines.at(-1)];
    const perPixel = parseFloat(top.nextSibling.textContent) / (bottom.getBBox().y - top.getBBox().y);
    return [...chart.querySelectorAll("[data-tone]")].map(column => column.getBBox().height * perPixel);
}"""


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


def test_each_risk_of_an_exit_has_its_own_scale_and_the_slider_says_where_it_stands(referee, client):
    def odds(**fields):
        return client.post("/v1/voyage/odds", json={"characters": SAMPLE_CREW, "inaccuracy": 8} | fields).json

    def expect_reading(day, risks):
        figures = [str(day), average(risks["expected_deaths"]), percent(risks["anyone_falls_sick"])]
        expect(referee.find(".exits dd")).to_have_text(figures)
        expect(slider).to_have_attribute("aria-valuetext", f"Day {day}")

    slider, rows = referee.page.get_by_role("slider"), odds()["by_exit_day"]
    referee.choose("Voyage", {"Inaccuracy": 8})
    expect_reading(1, rows[0])
    deaths, sickness = (chart.evaluate(READ_OFF_THE_AXIS) for chart in referee.find(".exits svg").all())
    assert deaths == pytest.approx([row["expected_deaths"] for row in rows], abs=0.01)
    assert sickness == pytest.approx([row["anyone_falls_sick"] * 100 for row in rows], abs=0.01)

    referee.choose("Voyage", {"Thaw, days after exit": 1, "Last day of a misjump": 45})
    late = odds(exit_after_day=45)["ship"]  # The slider leaves out the deaths of the thaw.
    expect_reading(45, late)
    expect(referee.find(".exits .tried")).to_have_count(0)
    slider.press("ArrowLeft")
    expect_reading(30, rows[-1])
    slider.press("ArrowRight")
    expect_reading(45, late)
