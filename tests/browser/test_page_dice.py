"""Asking players for their own dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.referee import SAMPLE_NAMES, expect_in_sight, saved


@pytest.fixture
def asked(referee):
    """The Captain's player has been asked for the first of two checks."""
    referee.edit(0, {"Rolls own dice": True})
    referee.click("Roll")
    die(referee, "entry").wait_for()
    expect(die(referee, "entry")).to_be_focused()
    return referee


def die(referee, moment, whose="Captain"):
    return referee.find(f"#dice input[id$='{moment}.check%3A{whose}']")


def throw(referee, moment, typed):
    die(referee, moment).fill(typed)
    die(referee, moment).press("Enter")


def captains_faces(referee):
    if not referee.result.is_visible():
        referee.take_over()
    card = referee.result.locator(".card").first
    card.get_by_text("Rolls").click()
    card.locator(".lines").wait_for()
    return card.locator(".die")


def test_faces_or_a_sum_are_used_and_impossible_dice_are_refused(asked):
    question = "Captain: Avoid jump sickness on entry: roll 2d6, high is good"
    expect(die(asked, "entry")).to_have_accessible_name(question)
    asked.click("Use these dice")
    expect_in_sight(asked.find("#dice .fault"), "Type the dice first.")
    throw(asked, "entry", "7 7")
    expect_in_sight(asked.find("#dice .fault"), "The dice cannot show this.")
    throw(asked, "entry", "6+5")
    throw(asked, "exit", "12")
    expect(captains_faces(asked)).to_have_text(["6", "5"])
    expect(asked.result).to_be_in_viewport()


def test_typed_dice_survive_back_and_a_reload_and_the_finished_roll_is_one_undo(asked):
    throw(asked, "entry", "6 6")
    asked.click("Back")
    expect(die(asked, "entry")).to_have_value("6 6")
    throw(asked, "entry", "6 5")
    throw(asked, "exit", "5 5")
    expect(asked.find("#dice h2")).to_have_text("Thank you")
    asked.click("Back")
    expect(die(asked, "exit")).to_have_value("5 5")
    die(asked, "exit").fill("6 4")
    asked.page.reload()
    expect(die(asked, "exit")).to_have_value("6 4")
    asked.click("Use these dice")
    expect(captains_faces(asked)).to_have_text(["6", "5", "6", "4"])
    asked.click("Undo")
    expect(asked.button("Roll")).to_be_visible()
    expect(asked.log).to_have_count(0)


def test_the_roster_shows_no_result_before_the_referee_does(referee):
    referee.edit(3, {"Rolls own dice": True})
    referee.choose("Low passage", {"Seed": "b3"})
    referee.click("Roll")
    expect(referee.find("#dice input").first).to_have_attribute("placeholder", "the number rolled")
    referee.click("Roll the rest for me")
    expect(referee.find("#dice h2")).to_have_text("Thank you")
    expect(referee.find("#headcount")).to_have_text("4 awake, 2 in low berths")
    referee.take_over()
    expect(referee.rows.last).to_contain_text("needs surgery")


def test_a_player_cannot_edit_the_roster_by_pointer_keyboard_or_dropped_file(referee):
    row = referee.edit(0, {"Rolls own dice": True})
    referee.click("Roll")
    expect(die(referee, "entry")).to_be_focused()
    before = referee.stored()
    referee.drop({"crew.txt": "Ana 787A96", "game.json": saved("2")})
    row.locator("button", has_text="Remove").click(force=True)
    row.locator("input[type=text]").first.focus()
    expect(referee.find("#roster-panel :focus")).to_have_count(0)
    assert referee.stored() == before
    referee.click("Cancel")
    referee.take_over()
    referee.edit(0, {"Name": "Ana"})
    expect(referee.names).to_have_text(["Ana", *SAMPLE_NAMES[1:]])


@pytest.mark.parametrize("last_press", ["Roll the rest for me", "Cancel"])
def test_no_tap_or_further_dice_can_take_over(asked, last_press):
    asked.page.set_viewport_size({"width": 360, "height": 720})
    die(asked, "entry").fill("6 5")
    asked.click(last_press)
    word = asked.find("#take-over")
    expect(word).to_be_in_viewport()
    expect(word).not_to_be_focused()
    assert set(asked.find("#dice button, header button:visible").all_text_contents()) <= {"Back", "Cancel"}
    before = asked.stored()
    word.dblclick()
    asked.page.keyboard.type("6 5\n")
    expect(asked.find("#busy")).to_be_hidden()
    assert asked.stored() == before
    word.fill("Ref ")  # As a phone types it.
    expect(asked.find("#dice")).to_be_hidden()


def test_the_referee_is_told_of_a_player_who_tries_one_roll_after_another(referee):
    referee.edit(0, {"Rolls own dice": True})
    referee.choose("Misjump", {"Starting TN": 9})
    referee.click("Roll day 1")
    onset = referee.find("#dice input[id*=onset]")
    for tried in ("9", "10", "5"):
        if tried != "9":
            referee.click("Back")
        onset.fill(tried)
        onset.press("Enter")
    told = "Dice changed for Captain (Day 1 onset): 9, then 10, then 5."
    expect_in_sight(referee.find("#dice p.fault", has_text="changed"), told)
    referee.take_over()
    expect_in_sight(referee.result.locator(".fault"), told)
    assert told in referee.copied("Copy it with its secrets")
    assert "changed" not in referee.copied("Copy the players' log")


def test_roll_the_rest_for_me_uses_what_is_typed_and_asks_no_more(asked):
    die(asked, "entry").fill("6 5")
    asked.roll("Roll the rest for me")
    asked.page.reload()
    expect(captains_faces(asked).first).to_have_text("6")
    expect(asked.result.locator(".lines li", has_text="supplied")).to_have_count(1)


def test_the_player_at_the_keyboard_sees_no_secret_until_the_referee_takes_over(referee):
    def secrets_in_sight():
        shown = " ".join([*referee.find("header, main").all_inner_texts(), referee.page.url.partition("&")[2]])
        return [secret for secret in ("TN", "41", "42", "43", "44", "29", "beowulf", "isjump") if secret in shown]

    referee.choose("Misjump", {"Starting TN": 43, "Last day in jump": 29, "Seed": "beowulf"})
    referee.play_days(1)
    referee.edit(0, {"Rolls own dice": True}).locator("summary").first.click()
    referee.click("Next day")
    expect(referee.find("#dice input")).to_be_focused()
    assert secrets_in_sight() == []
    expect(referee.find("header button:visible")).to_have_count(0)
    referee.click("Cancel")
    assert secrets_in_sight() == []
    referee.click("Back")
    referee.find("#dice input").fill("7")
    referee.page.keyboard.press("Enter")
    expect(referee.find("#dice")).to_contain_text("Hand back to the referee.")
    for key in ("Enter", "Control+z"):
        referee.page.keyboard.press(key)
    assert secrets_in_sight() == []
    referee.page.reload()
    expect(referee.find("#dice")).to_contain_text("Hand back to the referee.")
    assert secrets_in_sight() == []
    referee.take_over()
    referee.expect_day(2)
    assert "TN" in secrets_in_sight()


def test_on_a_phone_the_question_is_not_under_the_masthead(referee):
    referee.page.set_viewport_size({"width": 360, "height": 740})
    referee.choose("In port")
    referee.roll("Pass the days")  # The log is hidden when dice are asked for, and that moves the page.
    referee.edit(0, {"Rolls own dice": True})
    referee.choose("Voyage", {"Inaccuracy": 2})
    referee.button("Play by steps").evaluate("button => scrollBy(0, button.getBoundingClientRect().top - 390)")
    referee.click("Play by steps")
    expect(die(referee, "entry")).to_be_focused()
    assert referee.find("#dice h2").bounding_box()["y"] >= referee.find("#masthead").bounding_box()["height"]
