"""Editing the roster, and reading people in."""

from playwright.sync_api import expect

from tests.actors import mgt2e, twodsix
from tests.browser.referee import SAMPLE_NAMES, expect_in_sight

# The news is read in the same instant as the click, or it could fade before a busy machine has looked.
CLICK_AND_READ_NEWS = "button => { button.click(); return document.getElementById('status').innerText; }"


def test_a_fault_appears_beside_its_field_even_in_a_closed_row(referee):
    referee.edit(2, {"UPP": "77I777"})
    referee.page.reload()
    upp = referee.find("#roster").get_by_label("UPP")
    expect(upp).to_have_attribute("aria-invalid", "true")
    referee.click("Roll")
    expect(upp).to_be_focused()
    expect_in_sight(referee.find("#roster .fault:visible"), "A UPP is six scores")
    upp.fill("777777")
    expect(referee.find("[aria-invalid]")).to_have_count(0)


def test_a_liners_passengers_are_found_berthed_and_removed_in_batches_on_a_phone(referee):
    referee.page.set_viewport_size({"width": 360, "height": 740})
    headcount = referee.find("#headcount")
    referee.click("Games", "New empty game", "Done")
    referee.paste("Zoë 787A96 Medical-1\n40x Colonist 777777")
    referee.click("Add to the roster")
    assert referee.button("Add a person").bounding_box()["y"] - headcount.bounding_box()["y"] < 740 * 0.8
    referee.find("#roster-filter").fill("colon")
    referee.click("Just imported 40", "Berth")
    expect(headcount).to_have_text("1 awake, 40 in low berths")
    referee.click("Sleepers 40")
    referee.find("#roster-filter").fill("medical zoe")
    expect(referee.find("#roster > li:visible")).to_have_count(1)
    referee.page.get_by_label("Select Zoë").check()
    expect(referee.find("#batch")).to_contain_text("41 selected, and the filter hides 40 of them.")
    referee.click("Remove")
    expect(headcount).to_have_text("0 awake, 0 in low berths")
    referee.click("Undo", "Undo")
    expect(headcount).to_have_text("41 awake, 0 in low berths")
    referee.page.get_by_role("link", name="Roll", exact=True).click()
    expect_in_sight(referee.button("Roll"), "Roll")


def test_whoever_stays_frozen_sleeps_through_a_revival_until_told_to_wake_with_the_rest(referee):
    headcount = referee.find("#headcount")
    referee.page.get_by_label("Select Pilot").check()
    referee.page.get_by_label("Select Colonist").check()
    referee.click("Stay frozen")
    expect(headcount).to_have_text("3 awake, 3 in low berths")
    referee.choose("Low passage", {"Seed": "beowulf"})
    referee.roll()
    expect(referee.result.locator(".card h3")).to_have_text(["Old prospector"])
    referee.find("#roster-filter").fill("sleeper")
    referee.click("All 2", "Wake with the rest")
    expect(referee.find("#roster > li:visible .mark")).to_have_text(["low berth", "susceptible", "low berth"])
    referee.roll()
    expect(referee.result.locator(".card h3")).to_have_text(["Pilot", "Colonist"])


def test_the_ships_doctor_is_chosen_from_their_row(referee):
    pilot = referee.edit(1, {"Ship's doctor": True})
    referee.edit(2, {"Ship's doctor": True})
    expect(pilot.get_by_label("Ship's doctor")).not_to_be_checked()
    referee.choose("Low passage")
    expect(referee.field("Ship's doctor")).to_have_value("Engineer, untrained")


def test_a_paste_is_shown_as_read_before_it_is_taken(referee):
    referee.paste("Crew\nAna Reyes 787A96 Age 38 5 terms Cr5000\nMedical-2\nBo Harper 665777")
    expect(referee.find("#reading .person")).to_have_text(["Ana ReyesMedical 2787A96", "Bo Harper665777"])
    expect(referee.find("#reading li").first).to_contain_text("Cr5000Line 3: Medical-2")
    expect(referee.find("#reading-body > *").first).to_have_text("Not readLine 1: CrewLine 2: Age 38 5 terms Cr5000")
    expect(referee.find("#admit-effects")).to_contain_text("Not read: all or part of 2 lines.")
    expect(referee.names).to_have_text(SAMPLE_NAMES)
    news = referee.button("Add to the roster").evaluate(CLICK_AND_READ_NEWS)
    assert news.startswith("Added 2, updated 0 and removed 0.")
    expect(referee.find(".news")).to_be_in_viewport(ratio=1)
    expect(referee.names).to_have_text([*SAMPLE_NAMES, "Ana Reyes", "Bo Harper"])
    expect(referee.find("#pasted")).to_have_value("")
    expect(referee.button("Just imported 2")).to_be_focused()


def test_in_the_preview_a_name_can_be_corrected_and_someone_left_out(referee):
    referee.paste("Pilto 6B7875\nEngineer 555555\nBo 665777\n\nFar Horizon\nAna Reyes\nUPP 787A96")
    referee.page.get_by_label("Name of Pilto").fill("Pilot")
    referee.page.get_by_label("Update Pilot 6B6875").check()
    referee.page.get_by_label("Leave out").nth(1).check()
    referee.click("Ana Reyes", "Add to the roster")
    expect(referee.names).to_have_text([*SAMPLE_NAMES, "Bo", "Ana Reyes"])
    expect(referee.find("#roster .profile").nth(1)).to_have_text("6B7875")


def test_the_preview_says_what_each_button_would_do_and_takes_choices_for_the_whole_batch(referee):
    referee.edit(0, {"Chest damage": 3})
    referee.paste("Pilot 777777\nEngineer 555555\nBo 665777")
    adding, replacing = referee.button("Add to the roster"), referee.button("Replace the roster")
    expect(adding).to_have_accessible_description("Adds 3, updates 0 and removes 0.")
    referee.page.get_by_label("Update every namesake").check()
    expect(referee.page.get_by_label("Update Engineer")).to_be_checked()
    expect(replacing).to_have_accessible_description(
        "Adds 1, updates 2 and removes 4. Loses or overwrites 1 medical record: Captain."
    )
    referee.page.get_by_label("Put them all in low berths").check()
    replacing.click()
    expect(referee.find("#headcount")).to_have_text("0 awake, 3 in low berths")


def test_the_preview_follows_the_roster_as_another_tab_changes_it(referee):
    referee.edit(0, {"Name": "Ana"})
    other = referee.another_tab()
    other.paste("Name,UPP,Low berth,Berth\nAna,789A98,no,aft")
    expect(other.find("#reading")).to_contain_text("Line 2: Column 4: aft")
    expect(other.find("#admit-effects")).to_have_text("Adds 0, updates 1 and removes 0.Not read: 1 column or cell.")
    referee.edit(0, {"In a low berth": True})
    referee.edit(1, {"Chest damage": 3})
    expect(other.find("#shared-effects")).to_have_text("Wakes 1 with no revival roll: Ana.")
    expect(other.find("#replace-effects")).to_contain_text("1 medical record: Pilot.")


def test_a_second_file_joins_the_preview_and_every_warning_stays_in_sight_on_a_phone(referee):
    def manifest(*states):
        rows = [f"Passenger with a long name {n},777777,{states[n % 3]},{n}" for n in range(21)]
        return "\n".join(["Name,UPP,Low berth,Dead,Chest damage,Cabin", *rows])

    referee.page.set_viewport_size({"width": 360, "height": 640})
    referee.paste(manifest("no,no,2", "yes,no,0", "no,no,0"))
    referee.click("Add to the roster")
    referee.drop({"again.csv": manifest("yes,no,0", "no,no,0", "no,yes,0")})
    referee.page.get_by_label("Leave out").first.check()
    referee.drop({"crew.txt": "Crew\nBo 665777"})
    expect(referee.find("#reading-title")).to_have_text("Read as 22 people from 2 files")
    warnings = ["Freezes 6 now awake: Passenger", "Wakes 7", "Marks 7", "6 medical", "1 line, 1 column", "7 medical"]
    for words in warnings:
        expect_in_sight(referee.find("#reading-choices .fault", has_text=words), words)
    for name in ("Cancel", "Replace the roster", "Add to the roster"):
        expect_in_sight(referee.button(name), name)
    referee.click("Add to the roster")
    expect_in_sight(referee.button("Just imported 1"), "1")


def test_a_file_that_is_dropped_while_the_service_is_away_is_counted_as_not_read(referee):
    referee.paste("Ana 787A96")
    expect(referee.find("#reading")).to_be_visible()
    referee.page.route("**/v1/characters", lambda route: route.abort())
    referee.drop({"crew.txt": "Bo 665777"})
    expect_in_sight(referee.find("#reading-body .fault"), "crew.txt: Try this file again when Sickbay is back.")
    expect(referee.find("#admit-effects")).to_have_text("Adds 1, updates 0 and removes 0.Not read: 1 file.")


def test_the_living_namesake_of_someone_dead_is_added_beside_them(referee):
    referee.edit(0, {"Name": "Cy Neil", "Id for dice": "7", "Dead": True})
    referee.paste("Cy Neil, END 9\nPilot 777777")
    referee.page.get_by_label("Update every namesake").check()
    expect(referee.page.get_by_label("Update Cy Neil")).not_to_be_checked()
    with referee.page.expect_response(lambda got: "Cy Neil (2)" in (got.request.post_data or "")) as status:
        referee.click("Add to the roster")
    labels = [who["label"] for who in status.value.json()["results"]]
    assert labels == ["Cy Neil", *SAMPLE_NAMES[1:], "Cy Neil (2)"]


def test_a_refused_line_is_selected_with_its_message_beside_it_and_the_text_outlives_a_reload(referee):
    text, box = "Ana Reyes 787A96\nBo Harper 66577\nCy 777777", referee.find("#pasted")
    referee.paste(text)
    expect_in_sight(referee.find("#pasted-faults"), "Line 2")
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "Bo Harper 66577"
    referee.page.reload()
    expect(box).to_be_visible()
    expect(box).to_have_value(text)
    expect(referee.names).to_have_text(SAMPLE_NAMES)


def test_a_file_from_excel_keeps_its_accents(referee):
    table = "Name;UPP\r\nRenée Müller;787A96\r\n".encode("cp1252")
    referee.find("#roster-files").set_input_files({"name": "crew.csv", "mimeType": "text/csv", "buffer": table})
    expect_in_sight(referee.find("#reading-body > *").first, "crew.csv was read as windows-1252, which is a guess.")
    expect(referee.find("#admit-effects")).to_contain_text("Accents were guessed.")
    expect(referee.find("#reading .source").last).to_have_text("Line 2: Renée Müller;787A96")
    referee.click("Replace the roster")
    expect(referee.names).to_have_text(["Renée Müller"])


def test_what_is_typed_in_one_visit_to_a_field_is_one_step(referee):
    name = referee.edit(0, {}).get_by_label("Name")
    name.press("End")
    name.press_sequentially(" Ana Reyes")
    expect(referee.names.first).to_have_text("Captain Ana Reyes")
    referee.click("Undo")
    expect(name).to_have_value("Captain")
    expect(referee.button("Undo")).to_be_disabled()


def test_a_new_roster_does_not_inherit_a_misjump(referee):
    referee.choose("Misjump")
    referee.play_days(1)
    referee.edit(1, {}).get_by_role("button", name="Remove").click()
    expect(referee.names).to_have_count(5)
    referee.paste("Ana 787A96")
    expect(referee.find("#replace-effects")).to_contain_text("Ends the misjump that is underway.")
    news = referee.button("Replace the roster").evaluate(CLICK_AND_READ_NEWS)
    assert news.startswith("Added 1, updated 0 and removed 5.")
    expect(referee.result).to_be_hidden()
    referee.play_days(1)


def test_dropped_actors_are_read_once_and_a_ship_is_refused_in_sight(referee):
    referee.drop({"ana.json": twodsix(), "ana (1).json": twodsix(), "ship.json": mgt2e(type="spacecraft")})
    expect_in_sight(referee.find("#reading-body .fault"), "ship.json: ")
    referee.click("Add to the roster")
    expect(referee.names).to_have_text([*SAMPLE_NAMES, "Ana"])
    expect(referee.rows.last).to_have_text("AnaMedical 2589AB6END wounded by 3")
    referee.edit(6, {"END": 2})
    expect(referee.rows.last).to_contain_text("AnaMedical 2END 2589AB6")
    referee.drop({"ana.json": twodsix(name="Ana Reyes")})
    referee.click("Add to the roster")
    expect(referee.rows.nth(6)).to_have_text("Ana ReyesMedical 2589AB6END wounded by 3")


def test_a_newcomer_may_share_a_name_with_someone_who_has_been_rolled_for(referee):
    referee.choose("Misjump")
    referee.play_days(1)
    referee.click("Add a person")
    referee.page.keyboard.type("Pilot")
    referee.play_days(2)
    expect(referee.result.locator(".card h3")).to_have_text([*SAMPLE_NAMES[:4], "Pilot (2)"])


def test_sickness_goes_with_the_loss_and_is_not_duplicated(referee):
    row = referee.edit(0, {"Lost to misjump": 2, "Misjump sick": True})
    row.get_by_role("button", name="Duplicate").click()
    expect(referee.rows.last).to_have_text("Captain (2)789A98")
    row.get_by_label("Lost to misjump").fill("")
    expect(referee.rows.first).to_have_text("Captain789A98")
    expect(row.get_by_label("Misjump sick")).not_to_be_checked()


def test_namesakes_are_told_apart_on_the_roster_as_they_are_in_a_result(referee):
    referee.paste("Marine 777777\nMarine 555555\nBo 666666\n888888")
    referee.click("Replace the roster")
    expect(referee.names).to_have_text(["Marine", "Marine (2)", "Bo", "Traveller 4"])
    referee.roll()
    referee.edit(0, {"Name": "Bo"})
    referee.roll()
    for names in (referee.names, referee.result.locator(".card h3")):
        expect(names).to_have_text(["Bo (Marine)", "Marine", "Bo", "Traveller 4"])


def test_the_roster_keeps_its_statuses_when_the_same_people_come_back(referee):
    def expect_status():
        expect(referee.rows.first).to_contain_text("sick baycannot act")

    referee.edit(0, {"Lost to misjump": 7})
    referee.choose("Jump sickness", {"Inaccuracy": 0})
    referee.roll()
    expect_status()
    referee.roll("Roll again")  # It asks about the roster before the first roll, when nobody had an id.
    expect_status()
    referee.load(referee.save()[1])
    expect(referee.find("#tagline")).to_contain_text("(2)")
    expect_status()
