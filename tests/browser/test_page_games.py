"""Games: in the browser's storage, in files, and in several tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.referee import SAMPLE_NAMES, Referee, expect_in_sight, saved
from tests.servers import wait_until

# What the released page showed when it went on to play 1-in-jump.json to the end.
AS_RELEASED = [
    f"END by day: {days}. TN by day: 4, 4, 3, 2, 1."
    for days in (
        "7, 6, 4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 6, 6, 6, 6, 6, 7",
        "4, 5, 5, 4, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5",
        "3, 2, 1, 1, 0, 0, 1, 3, 3, 3, 3, 3, 4",
        "9, 8, 7, 7, 6, 6, 6, 6, 7, 8, 8, 9",
    )
]


def store(referee, content):
    """Leave something where the released page kept its game, and come back."""
    referee.page.evaluate("content => localStorage.setItem('sickbay-game', content)", content)
    referee.page.reload()


def test_games_have_names_and_files_are_named_after_them(referee):
    referee.edit(0, {"Name": "Ana"})
    referee.click("Games")
    referee.find("#game-name").fill("Beowulf")
    referee.click("New game")
    referee.page.keyboard.type("Märchen/2")
    referee.click("Done")
    expect(referee.names).to_have_text(SAMPLE_NAMES)
    assert referee.save()[0] == "Märchen_2.json"

    referee.click("Games", "Open Beowulf")
    referee.page.reload()
    expect(referee.names.first).to_have_text("Ana")
    referee.page.once("dialog", lambda question: question.accept())
    referee.click("Games", "Delete Märchen/2")
    expect(referee.find("#other-games")).to_have_text("None yet.")
    assert len(referee.stored()) == 1


def test_a_dropped_game_opens_beside_the_one_that_was_being_played(referee):
    referee.edit(0, {"Name": "Ana"})
    _, content = referee.save()
    referee.edit(0, {"Name": "Bo"})
    referee.drop({"mine.json": content})
    expect(referee.names.first).to_have_text("Ana")
    expect(referee.find("#tagline")).to_have_text("My game (2)")
    referee.drop({"again.json": json.loads(content) | {"name": "My game (2)"}})
    expect(referee.find("#tagline")).to_have_text("My game (3)")
    referee.click("Games", "Open My game")
    expect(referee.names.first).to_have_text("Bo")


@pytest.mark.parametrize(("name", "day", "opener"), [("1-in-jump", 3, store), ("1-after-exit", 6, Referee.load)])
def test_a_misjump_of_version_1_carries_on_with_the_same_dice(referee, name, day, opener):
    opener(referee, saved(name))
    referee.expect_day(day)
    referee.play_days(day + 1)
    referee.page.reload()
    referee.click("Roll to the end")
    referee.expect_day(35)
    assert referee.charts() == AS_RELEASED
    zoe = referee.result.locator(".card", has_text="Zoë Adair")
    zoe.get_by_text("Rolls").click()
    expect(zoe.locator(".lines li").first).to_have_text("Day 1 onset: 2d6 (6+5) = 11 against 4")


def test_a_game_of_version_1_keeps_every_input(referee):
    referee.load(saved("1-in-jump"))
    expect(referee.rows).to_have_text(
        [
            "Marine7777773 lost to sicknesslight duties",
            "Marine (2)595777sick",
            "Zoë Adair484A983 lost to sicknesslight duties",
            "Cargolow berth666666",
            "AnaMedical 2589AB6END wounded by 32 lost to sicknessimpaired",
        ]
    )
    expect(referee.field("Last day in jump")).to_have_value("5")
    referee.choose("Jump sickness")
    expect(referee.field("Check on")).to_have_value("exit only")
    referee.choose("Low passage")
    for label, value in {"Their skill, or none": "none", "Their EDU": "9", "Seed": "cold"}.items():
        expect(referee.field(label)).to_have_value(value)
    expect(referee.field("Confirm catastrophes")).to_be_checked()

    referee.load(saved("1-no-misjump"))
    expect(referee.field("Inaccuracy")).to_have_value("abc")
    expect(referee.rows.first).to_have_text("CaptainEND x789A98")


def test_a_voyage_and_a_roll_that_waited_for_dice_play_on_from_version_2(referee):
    referee.load(saved("2-voyage-by-steps"))
    referee.expect_day(2)
    expect(referee.rows.nth(3)).to_contain_text("ship's doctor")
    referee.click("Next step")
    referee.expect_day(3)
    expect(referee.when).to_have_text(["Days 1\N{EN DASH}10, jump 1"])

    referee.load(saved("2-waiting-for-dice"))
    expect(referee.find("#dice input")).to_have_value("6 4")
    referee.click("Use these dice")
    referee.take_over()
    expect(referee.result).to_contain_text("inaccuracy 3")


def test_a_game_of_version_3_plays_on_with_its_log_and_its_undone_rolls(referee):
    referee.load(saved("3"))  # It has rolled again and abandoned a misjump, and now waits for dice on day 3 of another.
    expect(referee.find("#dice input")).to_have_value("3 4")
    referee.click("Use these dice")
    referee.take_over()
    referee.expect_day(3)
    assert referee.charts()[3] == "END by day: 7, 7, 6. TN by day: 5, 4, 3."
    expect(referee.when).to_have_text(
        ["Days 1\N{EN DASH}7, jump 1", "Days 8\N{EN DASH}14", "Days 15\N{EN DASH}17, jump 2"]
    )
    expect(referee.find("#undone-rolls")).to_contain_text("Rolls that were undone")


def test_a_game_of_version_4_plays_on_from_the_hand_over(referee):
    referee.load(saved("4"))  # On day 1 of a misjump, a player has just rolled again for a revival by name.
    referee.take_over()
    expect(referee.result).to_contain_text("Marine wakes unharmed.")
    expect(referee.button("Just imported 3")).to_be_visible()
    expect(referee.log.first).to_contain_text("Voyage: an inaccurate jump (inaccuracy 1), 1 injured in low berths")


def test_games_of_versions_2_to_4_that_were_left_in_storage_open_with_their_words_and_play_on(referee):
    games = {name: json.loads(saved(name)) | {"name": name} for name in ("2", "3-thaw-moved", "4-misjump-by-days")}
    stored = {f"sickbay-game-{name}": json.dumps(game) for name, game in games.items()}
    referee.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    for name, words in {
        "2": "Has had surgery.",
        "3-thaw-moved": games["3-thaw-moved"]["steps"][-1]["summary"]["referee"],
        "4-misjump-by-days": games["4-misjump-by-days"]["steps"][-1]["summary"]["whole"]["referee"],
    }.items():
        referee.click("Games", f"Open {name}")
        wait_until(lambda name=name: json.loads(referee.stored()[f"sickbay-game-{name}"])["version"] == 5)
        assert words in referee.copied("Copy it with its secrets")
    referee.page.reload()
    referee.click("Set up another misjump")
    referee.play_days(1)
    expect(referee.log).to_have_count(2)


def test_a_damaged_game_is_refused_in_sight_and_is_never_stored_or_overwritten(referee):
    referee.load(saved("2").replace('"underway"', '"underwya"', 1))
    expect_in_sight(referee.warnings, "underwya is unknown")
    expect(referee.names).to_have_text(SAMPLE_NAMES)
    assert referee.stored() == {}

    damaged = saved("1")[:-9]
    store(referee, damaged)
    expect_in_sight(referee.warnings, "A game in this browser cannot be opened.")
    referee.roll()
    assert referee.stored()["sickbay-game"] == damaged
    referee.click("Games")
    with referee.page.expect_download() as download:
        referee.click("Save as it is")
    assert download.value.path().read_text() == damaged


def fill_storage(referee, room=0):
    referee.page.evaluate(
        """room => {
            localStorage.room = "x".repeat(room);
            for (let size = 1 << 22; size >= 1; size >>= 1) {
                try { localStorage[`filler${size}`] = "x".repeat(size); } catch {}
            }
            localStorage.room = "";
        }""",
        room,
    )


def test_a_game_with_no_room_for_its_summaries_still_opens_with_its_log(referee):
    fill_storage(referee, room=len(saved("2")) + 500)
    referee.load(saved("2"))
    expect_in_sight(referee.warnings, "not for the words of its log")
    referee.page.reload()
    expect_in_sight(referee.warnings, "not for the words of its log")
    assert "Has had surgery." in referee.copied("Copy the players' log")


def test_a_full_store_is_warned_of_until_there_is_room(referee):
    referee.choose("Misjump")
    fill_storage(referee)
    referee.play_days(1, 2)
    expect_in_sight(referee.warnings, "This browser cannot keep the game")
    file = json.loads(referee.save()[1])
    assert len(file["steps"]) == file["stepCount"] == 2
    referee.page.evaluate("localStorage.clear()")
    referee.play_days(3)
    expect(referee.warnings).to_be_empty()
    referee.page.reload()
    referee.expect_day(3)


def test_two_tabs_of_one_game_keep_each_others_steps_and_survive_its_deletion(referee):
    referee.choose("Misjump")
    referee.play_days(1)
    other = referee.another_tab()
    other.play_days(2)
    referee.expect_day(2)
    referee.play_days(3)
    other.expect_day(3)

    other.paste("Ana 787A96")
    other.click("Replace the roster")
    expect(referee.names).to_have_text(["Ana"])
    referee.click("Undo")
    referee.play_days(4)
    expect(other.names).to_have_text(SAMPLE_NAMES)

    other.page.once("dialog", lambda question: question.accept())
    other.click("Games", "New game", "Delete My game")
    expect_in_sight(referee.warnings, "deleted in another tab")
    referee.click("Keep it")
    referee.page.reload()
    expect(referee.log).to_have_count(1)


def test_another_tab_follows_a_roll_that_is_being_prepared_and_can_load_another_game_without_touching_it(referee):
    referee.edit(0, {"Rolls own dice": True})
    other = referee.another_tab()
    other.names.first.wait_for()
    referee.page.get_by_label("Select Colonist", exact=True).check()
    referee.click("Revive now")
    other.click("Revive")
    expect(other.result).to_contain_text("Attending: Doctor")

    other.click("Games")
    referee.choose("Jump sickness")
    referee.click("Roll")
    die = referee.find("#dice input")
    die.fill("3 4")
    expect(other.find("#games")).to_be_hidden()  # A player could be at either tab.

    other.load(saved("1-in-jump"))
    other.play_days(4)
    expect(die).to_have_value("3 4")
    referee.page.reload()
    expect(die).to_have_value("3 4")
    expect(referee.names).to_have_text(SAMPLE_NAMES)
