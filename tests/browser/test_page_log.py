"""The campaign's log: its words are saved, and going back loses nothing."""

from playwright.sync_api import expect

from tests.browser.referee import expect_in_sight, saved

DAYS = ["Days 1\N{EN DASH}7, jump 1", "Days 8\N{EN DASH}14", "Days 15\N{EN DASH}21, jump 2"]


def play_two_jumps(referee):
    referee.choose("Voyage", {"Seed": "b3"})
    referee.roll()
    referee.choose("In port")
    referee.roll("Pass the days")
    referee.choose("Voyage")
    referee.roll()
    expect(referee.when).to_have_text(DAYS)


def test_the_log_is_read_and_copied_with_no_call_at_all(referee):
    play_two_jumps(referee)
    referee.page.route("**/v1/**", lambda route: route.abort())
    referee.page.reload()
    expect(referee.log.first.locator(".casualties")).to_have_text("Injured: Old prospector.")
    referee.log.first.locator("summary").click()
    expect(referee.log.first).to_contain_text("opens the low berths")
    for_players = referee.copied("Copy the players' log")
    assert [line.strip("= ") for line in for_players.splitlines() if line.startswith("==")] == DAYS
    assert "Old prospector wakes with damaged organs" in for_players


def test_going_back_opens_a_copy_and_undone_rolls_outlive_an_edit(referee):
    play_two_jumps(referee)
    referee.log.nth(1).locator("summary").click()
    referee.click("Go back to before this, in a copy")
    expect(referee.when).to_have_text(DAYS[:1])
    expect(referee.page.get_by_role("radio", name="In port")).to_be_checked()
    referee.roll("Pass the days")
    referee.log.first.locator("summary").click()
    referee.log.first.get_by_role("button").click()
    expect(referee.page.get_by_role("radio", name="Voyage")).to_be_checked()
    expect(referee.find("#tagline")).to_have_text(f"My game, before {DAYS[0].lower()}")
    referee.choose("Voyage", {"Inaccuracy": 1})
    referee.click("Games", "Open My game")
    referee.page.goto(referee.page.url.partition("#")[0])  # The next visit opens what was last open.
    expect(referee.when).to_have_text(DAYS)

    referee.click("Undo", "Undo")
    referee.choose("Voyage", {"Inaccuracy": 1})
    referee.page.reload()
    referee.page.get_by_text("Rolls that were undone").click()
    expect(referee.find("#undone-rolls")).to_contain_text("2 rolls")
    referee.click("Open in a copy")
    expect(referee.when).to_have_text(DAYS)


def test_an_older_games_roll_is_never_retold_differently(referee):
    referee.load(saved("2-mongoose"))  # The doctor's INT now counts, and would have saved a life.
    expect(referee.result).to_contain_text("Low passage: 2 dead")
    expect(referee.result).to_contain_text("rolled under earlier rules")
    referee.log.first.locator("summary").click()
    expect(referee.log.first.locator(".timetable li")).to_have_text(["Colonistdead", "Old prospectordead"])
    expect_in_sight(referee.warnings, "now counts the doctor's INT")
    expect(referee.warnings).to_contain_text("cannot be retold")
    referee.click("Understood")
    referee.page.reload()
    expect(referee.log).to_have_count(1)
    expect(referee.warnings).to_be_empty()


def test_a_failed_copy_for_players_says_so_and_empties_the_clipboard(referee):
    referee.page.route("**/v1/**", lambda route: route.abort())
    referee.load(saved("2"))
    referee.page.evaluate("navigator.clipboard.writeText('Seed: beowulf')")
    referee.click("Copy the players' log")
    expect(referee.warnings).to_contain_text("Nothing was copied.")
    assert referee.page.evaluate("navigator.clipboard.readText()") == ""
