"""The dialogs in Chromium, against the real server from another origin. logic/ tests what needs no screen."""

import json

from playwright.sync_api import expect

from tests.foundry.table import CREW
from tests.servers import free_port, wait_until

HOSTILE = '<img src=x> "Bo" [[1d6]]'
OWN_EXIT_DICE = {"Players roll": True, "Checks": "Exit"}


def test_a_refusal_names_the_field_and_entries_last_until_the_game_moves_on(table):
    table.open(*CREW)
    table.enter("Voyage, step by step", {"Inaccuracy": 8})
    table.attempt("Jump sickness", {"Inaccuracy": "1o", "State: Cy": "Left out", "Overworked: Bo": True})
    expect(table.alert).to_contain_text("Or the inaccuracy (8 or more is a misjump): Must be a whole number")
    assert (table.world["messages"], table.campaign["unfinished"]) == ([], None)
    table.button("New game").click()
    table.press("Close")
    expect(table.control("Inaccuracy")).to_have_value("1o")
    expect(table.control("Overworked: Bo")).to_be_checked()

    table.roll(entries={"Inaccuracy": ""})
    expect(table.dialog.locator("summary")).to_contain_text("For your eyes only. Jump sickness")
    expect(table.dialog.locator("details p").last).to_have_text("Seed: beowulf")
    expect(table.control("Inaccuracy")).to_have_value("")
    table.roll()
    assert table.campaign["aboard"] == ["Ana", "Bo"]  # Cy is still selected, and stays out.


def test_chat_shows_what_each_roll_was_for_and_folds_away_more_than_two(table):
    shown = table.page.locator("#chat .dice-roll").filter(visible=True)
    table.open("bo")
    table.roll("Jump sickness", {"Checks": "Exit"})
    expect(shown).to_have_text(["Avoid jump sickness on exit | 2d6 + 2[routine task] + 4[accurate jump] | 15"])
    table.roll("Jump sickness", {"Inaccuracy": 12})
    expect(shown).to_have_count(1)
    table.button("Close").click()
    table.page.locator("#chat").get_by_text("4 rolls").click()
    expect(shown).to_have_count(5)


def test_the_sick_list_goes_to_chat_in_the_middle_of_a_misjump_and_changes_nothing(table):
    table.open(*CREW)
    table.roll("Misjump sickness", {"target number": 1, "days to roll": 3, "State: Cy": "In a low berth"})
    before = table.campaign
    table.page.locator("#chat").evaluate("chat => chat.replaceChildren()")
    table.press("Sick list")
    lines = ["Ana: unwell; light duties", "Bo: well", "Cy: well, in a low berth"]
    expect(table.page.locator("#chat p")).to_contain_text(lines)
    assert table.campaign == before


def test_a_sleeper_is_revived_in_a_misjump_and_the_rest_are_planned_for(table):
    table.open(*CREW)
    asleep = {"State: Ana": "In a low berth", "State: Cy": "In a low berth"}
    table.roll("Voyage, step by step", {"Inaccuracy": 8, **asleep})
    expect(table.dialog.get_by_text("no thaw is planned")).to_be_visible()
    table.attempt("Revive sleepers now", {"Ana is revived": True})
    expect(table.alert).to_contain_text("Choose another doctor aboard")
    table.roll(entries={"Medical skill": 3})
    table.roll(entries={"last day in jump": 1, "exit to revival": 5})
    expect(table.dialog.get_by_text("a thaw is planned for day 5 after the exit")).to_be_visible()
    expect(table.dialog.locator("details")).to_contain_text('To open berths, choose "Revive sleepers now".')
    assert [who["id"] for who in table.campaign["characters"] if who["low_berth"]] == ["Cy"]


def test_a_name_stays_text(sit_down):
    tokens = [{"id": "bo", "name": HOSTILE, "actor": "Bo", "linked": True}, {"id": "crate", "name": HOSTILE}]
    table = sit_down(tokens=tokens)
    table.open("bo", "crate")
    table.roll("Jump sickness", {"Inaccuracy": 9})
    expect(table.names).to_have_text([HOSTILE])
    expect(table.notifications).to_have_text(f"Sickbay skips what is not a person: {HOSTILE}.")
    expect(table.page.locator("#chat")).to_contain_text('<img src=x> "Bo"')
    expect(table.page.locator("img")).to_have_count(0)


def test_opening_again_replaces_the_dialog_and_closing_it_does_nothing(table):
    before = table.campaign
    expect(table.page.get_by_role("button", name="Sickbay")).to_have_count(2)
    table.open("ana")
    table.page.evaluate("selectTokens(['bo'])")
    table.page.locator("#controls button").dblclick()
    expect(table.names).to_have_text(["Bo"])
    table.open("bo")
    table.enter("Low passage", {"State: Bo": "Dead"})
    table.button("Close").click()
    expect(table.dialog).to_have_count(0)
    assert (table.campaign, table.world["sent"]) == (before, [])


def test_a_stray_key_plays_nothing_but_enter_in_a_field_rolls(table):
    table.open(*CREW)
    table.roll("Misjump sickness")
    for key in ("Space", "Enter"):
        table.page.keyboard.press(key)
    table.control("days to roll").fill("3")
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_contain_text("The misjump, from day 5")


def test_a_stopped_server_loses_nothing(table, server):
    table.open(*CREW)
    table.roll("Misjump sickness", {"Edition of": "Classic Traveller"})
    before, nowhere = table.campaign, f"http://127.0.0.1:{free_port()}"
    table.set_address(nowhere)
    table.attempt(entries={"Edition of": "Mongoose Traveller"})
    expect(table.control("Edition of").locator(":checked")).to_have_text("Mongoose Traveller")
    table.join().open()
    expect(table.alert).to_contain_text("Sickbay cannot be reached.")
    table.attempt()
    expect(table.alert).to_contain_text(f"Check that it is running at {nowhere}")
    assert json.loads(table.export()) == before
    table.set_address(server.url)
    table.roll()
    assert table.campaign["journey"]["request"]["first_day"] == 3
    expect(table.control("Edition of").locator(":checked")).to_have_text("Classic Traveller")


def test_a_game_can_be_exported_replaced_and_brought_back(table):
    table.open(*CREW)
    table.roll("Misjump sickness")
    game, exported = table.campaign, table.export().decode()
    table.button("New game").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("gives away every later roll")
    table.page.get_by_label("Seed").fill(" a slip ")
    table.press("Start")
    table.button("Import").click()
    table.press("Import")
    expect(table.alert).to_contain_text("No file was chosen")
    table.import_game(b"Ana 787A96")
    expect(table.alert).to_contain_text("not a game exported from this module")
    assert (table.campaign["seed"], table.campaign["characters"]) == ("a slip", [])
    table.import_game(exported.encode("utf-16"))
    assert table.campaign == game
    table.press("Undo")
    assert table.campaign["seed"] == "a slip"


def test_apply_asks_first_and_a_stale_window_does_nothing_twice(table):
    def endurance_damage(tab):
        return tab.world["sheets"]["Cy"]["system"]["characteristics"]["endurance"]["damage"]

    other = table.another_tab()
    other.open("cy")
    table.open("ana", "cy")
    table.roll("Low passage", {"State: Cy": "In a low berth", "Medical skill": 0})
    wait_until(lambda: other.campaign == table.campaign)
    other.attempt()
    expect(other.alert).to_contain_text("Another window changed the game")

    table.button("Apply").click()
    table.press("No")
    assert endurance_damage(table) == 0
    for tab in (table, other):
        tab.button("Apply").click()
        expect(tab.page.locator("dialog li")).to_have_text(["Cy: deal 2 damage"])
    table.press("Yes")
    expect(table.button("Apply")).to_have_count(0)
    wait_until(lambda: endurance_damage(other) == 2)
    other.press("Yes")
    expect(other.alert).to_have_text("The game or the sheets have changed, so nothing was applied.")
    assert endurance_damage(other) == 2


def test_each_player_rolls_or_declines_in_their_own_browser_which_never_calls_the_service(sit_down):
    table, calls = sit_down(connected=["pat", "sam"]), []
    pat, sam = table.another_tab("pat"), table.another_tab("sam")
    sam.page.on("request", lambda request: calls.append(request.url))
    table.open(*CREW)
    table.enter("Jump sickness", OWN_EXIT_DICE)
    table.button("Roll").click()
    expect(table.notifications).to_have_text("Sickbay is waiting for the dice of Bo, Cy.")
    table.page.locator("#controls button").click()
    expect(table.notifications).to_contain_text("still busy")

    pat.button("Roll for me").click()
    sam.button("Roll 2d6").click()
    expect(table.control("Players roll")).to_be_checked()
    expect(sam.notifications).to_have_text("You rolled 6 + 6 for Cy.")
    expect(sam.page.get_by_role("button", name="Sickbay")).to_have_count(0)
    of_cy = next(message for message in table.world["messages"] if "<strong>Cy" in message["content"])
    assert ([die["result"] for die in of_cy["rolls"][0]["terms"][0]["results"]], calls) == ([6, 6], [])


def test_a_first_roll_that_a_reload_interrupts_can_be_undone(sit_down):
    table = sit_down(connected=["pat"])
    before = table.campaign
    table.open("bo")
    table.enter("Jump sickness", OWN_EXIT_DICE)
    table.button("Roll").click()
    expect(table.notifications).to_contain_text("waiting for the dice of Bo")
    table.join().open("bo")
    expect(table.dialog).to_contain_text("The roll that was interrupted")
    table.press("Undo")
    assert (table.campaign, table.world["messages"]) == (before, [])


def test_a_question_goes_away_after_a_minute_and_one_from_another_player_is_only_text(sit_down):
    table = sit_down(connected=["pat"])
    pat = table.another_tab("pat")
    table.page.clock.install()
    table.open("bo")
    table.enter("Jump sickness", OWN_EXIT_DICE)
    table.button("Roll").click()
    expect(pat.button("Roll 2d6")).to_be_visible()
    table.page.clock.fast_forward("01:01")
    expect(table.dialog.locator("summary")).to_contain_text("Jump sickness")
    expect(pat.page.get_by_role("dialog")).to_have_count(0)

    ask = "question => void CONFIG.queries['sickbay.roll'](question)"
    pat.page.evaluate(ask, {"name": "Bo", "text": "Roll a great many", "dice": "999d6"})
    pat.page.evaluate(ask, {"name": "<img src=x>", "text": "<b>Roll</b>", "dice": "2d6"})
    expect(pat.page.locator("dialog p")).to_have_text(["<img src=x>: <b>Roll</b>"])
