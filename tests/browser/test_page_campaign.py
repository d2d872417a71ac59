"""A campaign: what each roll does, what is played by steps, and what can be undone."""

import re

from playwright.sync_api import expect

from tests.browser.referee import SAMPLE_CREW, SAMPLE_NAMES, expect_in_sight

AWAITING_SURGERY = "Old prospector55476312 chest damageneeds surgery"


def test_a_roll_counts_at_once_and_roll_again_replaces_it_until_undone(referee):
    referee.choose("Low passage", {"Seed": "b3"})
    referee.click("Roll")
    expect(referee.result.locator(".badge")).to_have_text(["complications", "organ damage"])
    expect(referee.rows.last).to_have_text(AWAITING_SURGERY)
    referee.edit(0, {"Name": "Ana"})
    referee.roll("Roll again")
    expect(referee.find("#seed")).not_to_have_text("b3")
    expect(referee.result.locator(".card")).to_have_count(2)
    expect(referee.log).to_have_count(1)
    expect(referee.names.first).to_have_text("Ana")
    referee.click("Undo")
    expect(referee.find("#seed")).to_have_text("b3")
    expect(referee.rows.last).to_have_text(AWAITING_SURGERY)
    referee.click("Undo", "Undo")
    expect(referee.rows.last).to_have_text("Old prospectorlow berth554763")


def test_the_form_keeps_what_was_rolled_for_roll_again_until_play_moves_on(referee):
    referee.choose("Voyage", {"Inaccuracy": 9, "Last day of a misjump": 2, "Starting TN": 30})
    referee.roll()
    expect(referee.field("Inaccuracy")).to_have_value("9")
    referee.choose("Voyage", {"Inaccuracy": 3, "Last day of a misjump": "", "Starting TN": ""})
    referee.field("Inaccuracy").press("Enter")
    referee.click("Roll again")
    expect(referee.log).to_contain_text(["inaccuracy 3"])
    referee.edit(0, {"In a low berth": True})
    referee.choose("Low passage")
    referee.roll()
    referee.choose("Low passage", {"Ship's doctor": "someone else", "Their skill, or none": 5})
    referee.click("Roll again")
    expect(referee.result).to_contain_text("Medical 5")
    referee.choose("Voyage")
    expect(referee.field("Inaccuracy")).to_have_value("")
    expect(referee.log).to_have_count(2)


def test_setting_up_another_clears_what_was_rolled_with_and_keeps_what_was_typed_since(referee):
    referee.choose("Voyage", {"Inaccuracy": 9, "Last day of a misjump": 2, "Starting TN": 30})
    referee.roll()
    referee.choose("Voyage", {"Inaccuracy": 9, "Last day of a misjump": 3})
    referee.click("Set up another voyage")
    for label, value in {"Inaccuracy": "9", "Last day of a misjump": "3", "Starting TN": ""}.items():
        expect(referee.field(label)).to_have_value(value)
    referee.choose("Misjump", {"Starting TN": 30, "Last day in jump": 1})
    referee.roll("Roll to the end")
    referee.choose("Misjump", {"Last day in jump": 4})
    referee.click("Set up another misjump")
    expect(referee.field("Last day in jump")).to_have_value("4")


def test_a_voyage_by_steps_never_loses_sight_of_a_death_and_is_copied_whole(referee):
    referee.edit(0, {"UPP": "111777", "Lost to misjump": 2})
    referee.choose("Voyage", {"Seed": "beowulf", "Last day of a misjump": 5, "Starting TN": 2})
    headline = referee.result.locator(".headline")
    for button in ("Play by steps", "Next step", "Next step", "Next step"):
        referee.roll(button)
    expect(headline).to_contain_text("Died earlier: Captain.")
    referee.click("Roll to the end")
    expect(headline).to_contain_text("a misjump (inaccuracy 8), 1 dead, 2 left frozenDied: Captain.")
    assert referee.copied("Copy for players") == referee.copied("Copy the players' log").partition("==\n")[2]


def test_a_misjump_by_days_ends_with_a_card_for_everyone_that_agrees_with_their_chart(referee):
    referee.edit(0, {"UPP": "111777", "Lost to misjump": 2})
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": 7, "Last day in jump": 3})
    referee.play_days(*range(1, 9))
    expect(referee.result.locator("h3").first).to_have_text("3 of 4 were sick, 1 dead")
    expect(referee.result.locator(".card .badge")).to_have_text(["dead", "well", "well", "well"])
    expect(referee.result.locator(".card .outcome")).to_have_text(["recovered", "not sick", "recovered"])


def test_a_campaign_from_one_seed_is_what_onward_gives(referee, client):
    referee.choose("Low passage", {"Seed": "b3"})
    referee.roll()
    referee.choose("In port", {"Days": 1, "Care from": "Doctor, Medical 3", "Old prospector has surgery": True})
    referee.click("Pass the days")
    expect(referee.rows.last).to_have_text("Old prospector5547638 chest damagehealed 8 days from now, without care")
    referee.edit(2, {"In a low berth": True})
    referee.choose("Voyage", {"Inaccuracy": 8, "Starting TN": 6})
    for button in ("Play by steps", "Next step", "Next step"):
        referee.roll(button)
    referee.expect_day(2)
    referee.choose("In port")
    referee.click("Go to Voyage")
    referee.choose("Voyage", {"Last day of a misjump": 4, "Thaw, days after exit": 20})
    referee.roll("Roll to the end")

    onward = client.post("/v1/low-passage", json={"seed": "b3", "characters": SAMPLE_CREW}).json["onward"]
    port = {"days": 1, "medic": {"id": "Doctor"}, "surgery": ["Old prospector"]}
    onward = client.post("/v1/recovery", json=onward | port).json["onward"]
    onward["characters"][2]["low_berth"] = True
    plan = {"exit_after_day": 4, "target_number": 6, "thaw_after_days": 20}
    voyage = client.post("/v1/voyage?format=report&detail=summary", json=onward | plan).json
    told = [line for block in voyage["report"][1:-1] for line in (block["outcome"], *block["lines"])]
    # Each call explains a condition once, in brackets at the end of a sentence.
    expect(referee.result.locator(".timetable p")).to_contain_text(
        [re.sub(r"( \(.*\))?\.$", "", line) for line in told]
    )
    expect(referee.result.locator(".timetable p")).to_have_count(len(told))
    referee.click("Set up another voyage")
    expect(referee.field("Seed")).to_have_value(voyage["onward"]["seed"])
    expect(referee.field("Last day of a misjump")).to_have_value("")


def test_the_roster_says_how_long_wounds_take_to_heal_and_the_days_bear_it_out(referee):
    harms = referee.rows.first.locator(".harms .mark")
    referee.edit(0, {"Chest damage": 7, "Days before healing": 3, "In a low berth": True})
    expect(harms.last).to_have_text("healed 7 days after waking, without care")  # END 9 heals 2 a day.
    referee.edit(0, {"In a low berth": False})
    referee.choose("In port", {"Days": 6})
    expect(referee.field("Care from").locator("option")).to_have_text(["nobody", "Doctor, Medical 3", "someone else"])
    referee.click("Pass the days")
    expect(harms).to_have_text(["1 chest damage", "healed 1 day from now, without care"])
    referee.choose("In port", {"Days": 1})
    referee.click("Pass the days")
    expect(harms).to_have_count(0)


def test_a_misjump_by_days_equals_one_call_and_its_charts_share_their_days(referee, client):
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": 7})
    referee.play_days(1, 2, 3)
    told = referee.copied("Copy for players")
    assert "day 3" in told
    assert "beowulf" not in told
    referee.choose("Misjump", {"Last day in jump": 6})
    referee.click("Roll to the end")
    body = {"seed": "beowulf", "target_number": 7, "exit_after_day": 6, "characters": SAMPLE_CREW}
    whole = client.post("/v1/misjump-sickness", json=body).json
    referee.expect_day(len(whole["days"]))
    by_day = [", ".join(str(day["endurance"]) for day in who["days"]) for who in whole["results"]]
    assert [chart.partition(".")[0] for chart in referee.charts()] == [f"END by day: {days}" for days in by_day]
    axes = {tuple(chart.locator(".day").all_text_contents()) for chart in referee.result.locator("svg").all()}
    assert len(axes) == 1


def test_the_last_day_in_jump_cannot_go_against_what_was_played(referee):
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": -3})
    referee.play_days(1, 2)
    referee.choose("Misjump", {"Last day in jump": 1})
    referee.click("Next day")
    expect_in_sight(referee.find("#controls .fault:visible"), "Day 2 has been played in jump")
    referee.choose("Misjump", {"Last day in jump": 3})
    referee.play_days(3)
    expect(referee.find("#controls")).to_contain_text("The ship left jump after day 3.")
    expect(referee.field("Last day in jump")).to_have_count(0)
    referee.click("Undo")
    referee.expect_day(2)
    expect(referee.field("Last day in jump")).to_have_value("3")


def test_the_charts_tn_line_falls_as_far_as_its_label_says(referee):
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": -2, "Last day in jump": 5})
    referee.roll("Roll to the end")
    chart = referee.result.locator("svg").first
    targets = chart.get_attribute("aria-label").partition("TN by day: ")[2].rstrip(".").split(", ")
    heights = [point.split(",")[1] for point in chart.locator("polyline.target").get_attribute("points").split()]
    assert len(set(heights)) == len(set(targets)) > 1


def test_one_press_too_many_starts_nothing(referee):
    for procedure, inputs, buttons in (
        ("Misjump", {"Starting TN": 30, "Last day in jump": 2}, ["Roll day 1", "Next day"]),
        ("Voyage", {}, ["Play by steps", "Roll to the end"]),
    ):
        referee.choose(procedure, inputs)
        for button in buttons:
            referee.roll(button)
        expect(referee.find("#controls p:focus")).to_have_text(f"The {procedure.lower()} is over.")
        expect(referee.find("#controls button")).to_have_text([f"Set up another {procedure.lower()}"])
        referee.click(f"Set up another {procedure.lower()}")
        expect(referee.button(buttons[0])).to_be_visible()
    expect(referee.log).to_have_count(2)


def test_a_double_click_plays_one_day(referee):
    referee.choose("Misjump")
    referee.play_days(1)
    referee.button("Next day").hover()
    referee.page.mouse.down(click_count=1)
    referee.page.mouse.up(click_count=1)
    referee.expect_day(2)
    referee.page.mouse.down(click_count=2)
    referee.page.mouse.up(click_count=2)
    assert referee.page.evaluate("document.getElementById('busy').hidden")
    referee.expect_day(2)


def test_the_dead_are_marked_and_counted_only_in_the_misjump_that_killed_them(referee):
    referee.edit(0, {"UPP": "111777"})
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": 2, "Last day in jump": 12})
    referee.click("Roll to the end")
    expect(referee.result.locator("h3").first).to_contain_text("dead")
    expect(referee.rows.first).to_have_text("Captain111777dead")
    expect(referee.find("#headcount")).to_have_text("3 awake, 2 in low berths, 1 dead")
    expect(referee.find("#log .casualties")).to_contain_text("Died: Captain.")
    referee.click("Set up another misjump")
    expect(referee.find("#odds .card h3")).to_have_text(SAMPLE_NAMES[1:4])
    referee.play_days(1)
    expect(referee.result.locator(".card h3")).to_have_text(SAMPLE_NAMES[1:4])


def test_abandoning_a_misjump_takes_back_its_losses_and_nothing_else(referee):
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": 2})
    referee.play_days(1, 2)
    expect(referee.find("#roster .harms .mark")).not_to_have_count(0)
    referee.edit(0, {"Name": "Ana"})
    referee.click("Abandon it")
    expect(referee.find("#roster .harms .mark")).to_have_count(0)
    expect(referee.names).to_have_text(["Ana", *SAMPLE_NAMES[1:]])
    expect(referee.button("Roll day 1")).to_be_focused()
    expect(referee.field("Seed")).to_have_value("beowulf")
    expect(referee.log).to_have_count(0)
    referee.click("Undo", "End it here")
    expect(referee.log).to_contain_text("Misjump sickness, ended early")
