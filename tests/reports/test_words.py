"""What each report says, word for word."""

import json

import pytest

from sickbay.reports.figures import bar, percent
from tests.helpers import ANA

ICE = {"id": "ice", "endurance": 7, "low_berth": True}


def person(name, **fields):
    return {"id": name, "endurance": 7, **fields}


def bout(moment, who, level):
    """Dice for a bout at a level from 2 up, at inaccuracy 2, with 1 for every length and no vomiting."""
    dice = {f"{moment}.check:{who}": 7, f"{moment}.severity:{who}": level - 1}
    dice |= {f"{moment}.level{each}.duration:{who}": 1 for each in range(level + 1)}
    return dice | {f"{moment}.level{each}.vomiting:{who}": 12 for each in range(1, min(level, 3) + 1)}


def test_jump_sickness_says_who_cannot_act_and_who_was_passed_over_and_why(told):
    roster = [ANA, person("bo"), person("doc", loss=4), ICE, person("gone", dead=True)]
    dice = {"exit.timing": 1, "exit.check:doc": 12} | bout("exit", "ana", 7) | bout("exit", "bo", 3)
    assert told("jump-sickness", characters=roster, checks=["exit"], inaccuracy=2, dice=dice) == [
        "Jump sickness on exit: 2 of 3 sick on an inaccurate jump (inaccuracy 2)",
        "  | Can act at emergence: bo (-2).",
        "  | Cannot act at emergence: ana (jump sick), doc (in sick bay).",
        "  | The exit check comes 1 min before emergence.",
        "  | Not rolled for (in a low berth): ice.",
        "  | Not rolled for (dead): gone.",
        "- ana: sick on exit (unconsciousness; from emergence: no tasks until 1 min 20 s, -3 until 2 min 20 s, "
        "-2 until 3 min 20 s, -1 until 13 min 20 s, headache until 23 min 20 s)",
        "- bo: sick on exit (severe disorientation; from emergence: -2 until 1 min, -1 until 11 min, "
        "headache until 21 min)",
        "- doc: not sick",
    ]


def test_a_full_report_of_a_bout_has_each_stage_and_each_roll(told):
    dice = bout("entry", "ana", 2) | {"entry.level2.vomiting:ana": [1, 2]}
    assert told("jump-sickness", "", checks=["entry"], inaccuracy=2, dice=dice) == [
        "Jump sickness on entry: 1 of 1 sick on an inaccurate jump (inaccuracy 2)",
        "- ana: sick on entry (disorientation for 1 min, all over in 21 min)",
        "  | On entry: sick.",
        "  | 1 min of disorientation (tasks -2, uncontrollable vomiting)",
        "  | 10 min of dizziness (tasks -1)",
        "  | 10 min of headache (END check before each task)",
        "  |   Avoid jump sickness on entry: 2d6 (7, supplied) +2 routine task -2 inaccuracy = 7 against 8, failed",
        "  |   Severity on entry: 1d6 (1, supplied) +1 failed by = 2",
        "  |   Length of disorientation on entry, level 2 (x 1 min): 1d6 (1, supplied) = 1",
        "  |   Avoid vomiting on entry, level 2: 2d6 (1+2, supplied) = 3 against 8, failed",
        "  |   Length of dizziness on entry, level 1 (x 10 min): 1d6 (1, supplied) = 1",
        "  |   Avoid vomiting on entry, level 1: 2d6 (12, supplied) +2 routine task = 14 against 8, passed",
        "  |   Length of headache on entry, level 0 (x 10 min): 1d6 (1, supplied) = 1",
    ]


def test_players_see_only_the_symptoms_of_an_entry_check(told):
    fields = {"checks": ["entry"], "inaccuracy": 2, "dice": {"entry.check:ana": 12}, "characters": [ANA | {"loss": 7}]}
    assert told("jump-sickness", "audience=player", **fields) == [
        "Jump sickness on entry: 0 of 1 sick",
        "  | Cannot act: ana (incapacitated).",
        "- ana: not sick",
        "  | On entry: not sick.",
    ]


def test_a_chosen_moment_is_each_persons_first_line(told):
    dice = {"exit.timing": 1, "entry.check:ana": 12, "entry.check:doc": 12, "exit.check:doc": 12} | bout(
        "exit", "ana", 2
    )
    fields = {"inaccuracy": 2, "at_seconds": 90, "dice": dice, "characters": [ANA, person("doc", loss=4)]}
    lines = told("jump-sickness", **fields)
    assert lines[5:7] == [
        "  | 1 min 30 s after emergence: dizziness (tasks -1).",
        "  | 1 min 30 s after entry: not jump sick.",
    ]
    dice |= {f"day{day}.transit:doc": 9 for day in range(1, 8)}
    assert told("voyage", **fields)[1:3] == [
        "  | ana, 1 min 30 s after emergence: dizziness (tasks -1).",
        "  | doc, 1 min 30 s after emergence: not jump sick, and cannot act (in sick bay).",
    ]


def test_a_task_gives_each_penalty(told):
    roster, dice = [ANA, person("bo"), person("doc", loss=14), ICE], {"task2.headache:ana": 8, "task2.headache:bo": 7}
    assert told("jump-sickness/task", level=0, task_number=2, characters=roster, dice=dice) == [
        "Task 2 while jump sick: level 0, headache",
        "  | Not rolled for (in a low berth): ice.",
        "- ana: no penalty",
        "- bo: DM -1",
        "- doc: cannot act (close to death)",
    ]


MISJUMP_DICE = {"day1.target": 12, "day1.onset:ana": 8, "day1.endurance:ana": 3, "day2.target": 2, "day2.onset:ana": 6}
MISJUMP_DICE |= {"day2.endurance:ana": 12, "day3.endurance:ana": 7, "day1.onset:bo": 2, "day2.onset:bo": 2}
MISJUMP = {"target_number": 7, "exit_after_day": 2, "days_to_roll": 3, "dice": MISJUMP_DICE}


def test_a_misjump_shows_each_days_change_and_does_not_count_the_dead_as_sick(told):
    roster = [ANA | {"strength": 9}, person("bo"), person("gone", strength=1, dexterity=1, loss=8)]
    fields = MISJUMP | {"dice": MISJUMP_DICE | {"day1.endurance:gone": 9}}
    assert told("misjump-sickness", "", characters=roster, **fields) == [
        "Misjump sickness, days 1 to 3: 1 of 3 sick, 1 dead",
        "  | Dead: gone.",
        "  | The ship left jump space after day 2.",
        "  | TN by day: 7, 5.",
        "  |   Day 1 roll for the next TN: 2d6 (12, supplied) = 12 against 7, making it 5",
        "  |   Day 2 roll for the next TN: 2d6 (2, supplied) = 2 against 5, making it 6",
        "- ana: impaired (drugs help only in part; weakens unless duties are cut)",
        "  | 2 points lost, leaving STR 9, DEX 7, END 5 (full dexterity assumed).",
        "  |   Day 1 onset: 2d6 (8, supplied) = 8 against 7, failed",
        "  |   Day 1 Endurance: 2d6 (3, supplied) = 3 at END 7, no change, now 0 lost",
        "  |   Day 2 onset: 2d6 (6, supplied) = 6 against 5, failed",
        "  |   Day 2 Endurance: 2d6 (12, supplied) = 12 at END 7, change -2, now 2 lost",
        "  |   Day 3 Endurance: 2d6 (7, supplied) = 7 at END 5, no change with the +1 recovery bonus, now 2 lost",
        "- bo: not sick",
        "  |   Day 1 onset: 2d6 (2, supplied) = 2 against 7, passed",
        "  |   Day 2 onset: 2d6 (2, supplied) = 2 against 5, passed",
        "- gone: dead",
        "  | 9 points lost, leaving STR 0, DEX 0, END 0.",
        "  |   Day 1 Endurance: 2d6 (9, supplied) = 9 at END 0, change -1, now 9 lost",
    ]


def test_players_see_only_the_rolls_of_the_sick(told):
    assert told("misjump-sickness", "audience=player", characters=[ANA, person("bo"), ICE], **MISJUMP) == [
        "Sickness aboard, days 1 to 3: 1 of 2 sick",
        "  | The ship left jump space after day 2.",
        "  | Not rolled for (in a low berth): ice.",
        "- ana: impaired (drugs help only in part; weakens unless duties are cut)",
        "  | 2 points lost, leaving STR 7, DEX 7, END 5 (full strength and dexterity assumed).",
        "  |   Day 2 Endurance: 2d6 (12) = 12 at END 7, change -2, now 2 lost",
        "  |   Day 3 Endurance: 2d6 (7) = 7 at END 5, no change with the +1 recovery bonus, now 2 lost",
        "- bo: not sick",
    ]


@pytest.mark.parametrize(
    ("state", "exit_after_day", "dice", "outcome"),
    [
        ({}, 1, {"day1.onset:ana": 2}, "not sick"),
        ({"loss": 1}, 0, {"day1.endurance:ana": 3}, "recovered"),
        (
            {},
            1,
            {"day1.onset:ana": 12, "day1.endurance:ana": 9, "day2.endurance:ana": 3},
            "recovered (at worst mild, on day 1)",
        ),
        ({"loss": 1}, None, {"day1.endurance:ana": 2}, "no symptoms today, but still sick"),
    ],
)
def test_a_misjump_tells_apart_those_with_nothing_lost(told, state, exit_after_day, dice, outcome):
    lines = told("misjump-sickness", characters=[ANA | state], exit_after_day=exit_after_day, dice=dice)
    assert lines[-1] == f"- ana: {outcome}"
    assert ("  | It is over: the ship is out of jump space, and nobody awake is sick." in lines) == (
        exit_after_day is not None
    )


def test_a_misjump_that_stops_at_the_limit_says_where(told):
    lines = told("misjump-sickness", characters=[ANA | {"count": 2000}], days_to_roll=20, target_number=99)
    assert lines[1] == "  | One call can roll no more. Day 13 is next."


def test_a_2d6_revival_names_its_edition_and_says_when_the_sleepers_were_assumed(told):
    fields = {
        "rulings": {"revival": "mongoose"},
        "medic": {"dm": -2},
        "dice": {"thaw.check:ana": 5, "thaw.check:bo": 4},
    }
    assert told("low-passage", "", characters=[ANA, person("bo")], **fields) == [
        "Low passage: 1 unharmed, 1 dead",
        "  | Attending: A line's physician (Medical 3, INT 7), by the rule of Mongoose Traveller, with a DM of -2.",
        "  | The attendant's skill and intelligence had to be assumed.",
        "  | Nobody was marked as asleep or awake, so all were assumed to be in low berths.",
        "- ana: wakes unharmed",
        "  |   Attendant's Medic check: 2d6 (5, supplied) +3 medical skill -2 medic dm = 6 against 6, passed",
        "- bo: dies in the berth",
        "  |   Attendant's Medic check: 2d6 (4, supplied) +3 medical skill -2 medic dm = 5 against 6, failed",
    ]


def test_damage_to_characteristics_is_told_as_scores(told):
    dice = {"thaw.medic:ice": 4, "thaw.injury:ice": 15, "thaw.damage:ice": 9}
    fields = {"characters": [ANA, ICE], "medic": {"id": "ana"}, "rulings": {"berth_damage": "characteristics"}}
    assert told("low-passage", "detail=summary&audience=player", dice=dice, **fields) == [
        "Low passage: 1 organ damage",
        "  | Attending: ana (unskilled, EDU 6), needing 3 or less (formidable).",
        "  | The attendant's education had to be assumed.",
        "  | This is below the skill that commercial lines promise.",
        "  | Not rolled for (not in a low berth): ana.",
        "- ice: wakes with damaged organs (9 damage, no healing without surgery)",
        "  | Wounds leave STR 5, DEX 7, END 0 (full strength and dexterity assumed).",
    ]


def test_a_recovery_tells_what_has_mended_and_what_is_left(told):
    organs = {"chest_damage": 9, "needs_surgery": True}
    roster = [
        ANA | organs | {"skin_days": 3, "motor_days": 9},
        person("bo", loss=2, **organs),
        person("doc", medical_skill=1, loss=1),
        person("cy", loss=20),
        ICE,
    ]
    dice = {"day1.endurance:bo": 3, "day2.endurance:bo": 9, "day1.endurance:doc": 3, "day1.endurance:cy": 12}
    assert told("recovery", days=2, surgery=["ana"], medic={"id": "doc"}, characters=roster, dice=dice) == [
        "Recovery, 2 days: 2 of 4 still sick or hurt, 1 dead",
        "  | doc (Medical 1) cares for damage from low berths.",
        "  | Care does nothing for the sickness.",
        "  | Dead: cy.",
        "  | Not rolled for (in a low berth): ice.",
        "- ana: 3 damage, healed in 1 more day under this care, or 3 without; "
        "ashen skin for 1 more day; -2 Agility for 7 more days",
        "  | Has had surgery.",
        "  | Has healed 6 damage.",
        "- bo: mild (aching, queasy or unsteady, but fit for duty on common drugs), with 1 point lost; "
        "9 damage, with no healing until surgery",
        "- doc: well",
        "  | Got over the sickness on day 1.",
        "- cy: dies of the sickness",
    ]


@pytest.mark.parametrize(
    ("medic", "line"),
    [
        (None, "No medic cares for damage from low berths."),
        ({"skill": 2}, "A medic (Medical 2) cares for damage from low berths."),
    ],
)
def test_a_recovery_says_who_gives_care(told, medic, line):
    assert told("recovery", days=1, medic=medic) == [
        "Recovery, 1 day: 0 of 1 still sick or hurt",
        f"  | {line}",
        "- ana: well",
    ]


def test_a_recovery_says_who_is_too_wounded_to_act(told):
    roster = [ANA | {"chest_damage": 15}, person("bo", needs_surgery=True)]
    assert told("recovery", days=1, characters=roster, rulings={"berth_damage": "characteristics"})[2:] == [
        "- ana: 14 damage, healed in 14 more days without care; too badly wounded to act",
        "  | Has healed 1 damage.",
        "- bo: needs surgery",
    ]


@pytest.mark.parametrize(
    ("procedure", "fields"),
    [
        ("recovery", {"days": 1}),
        ("jump-sickness", {"inaccuracy": 5}),
        ("misjump-sickness", {}),
        ("voyage", {"exit_after_day": 2}),
    ],
)
def test_no_report_calls_the_wounded_well(told, procedure, fields):
    lines = told(procedure, "", characters=[ANA | {"endurance_damage": 6}], **fields)
    assert not [line for line in lines if "well" in line]


@pytest.mark.parametrize(
    ("wound", "left"),
    [("strength", "STR 1, DEX 7, END 7"), ("dexterity", "STR 7, DEX 1, END 7"), ("endurance", "STR 7, DEX 7, END 1")],
)
def test_a_recovery_gives_the_scores_that_a_sheets_wounds_leave(told, wound, left):
    roster = [ANA | {"strength": 7, f"{wound}_damage": 6}]
    assert told("recovery", days=1, characters=roster)[2] == f"- ana: wounded, down to {left} (full dexterity assumed)"


def test_a_full_voyage_has_the_rolls_of_the_ordinary_week(told):
    lines = told("voyage", "audience=player", characters=[ANA | {"loss": 1}], dice={"day1.transit:ana": 3})
    start = lines.index("The week in jump: 0 of 1 still sick or hurt")
    assert lines[start + 1 : start + 3] == ["- ana: well", "  | Got over the sickness on day 1."]
    assert lines[start + 3].startswith("  |   Endurance on day 1 in jump: 2d6 (3) = 3")


def test_the_log_has_one_sentence_for_all_to_whom_the_same_thing_happened(told):
    roster = [ANA | {"count": 3, "skin_days": 2, "endurance_damage": 7, "strength_damage": 7}, ICE | {"count": 2}]
    assert told("voyage", characters=roster, medic={"skill": 2, "dm": 9}, rulings={"revival": "classic"}) == [
        "Voyage: an accurate jump",
        "- Entry: The ship enters jump space.",
        "  | Nobody is jump sick.",
        "- In jump: ana#1, ana#2 and ana#3 have clear skin again.",
        "- Exit: The ship emerges from an accurate jump.",
        "  | ana#1, ana#2 and ana#3 cannot act as the ship emerges (badly wounded).",
        "  | Nobody is jump sick.",
        "- Low passage: The medic (Medical 2) opens the low berths.",
        "  | ice#1 and ice#2 wake unharmed.",
    ]


def test_a_voyages_headline_counts_the_dead_and_the_injured(told):
    dice = {f"thaw.medic:ice#{n}": 12 for n in (1, 2, 3)} | {"day1.transit:ana": 12}
    dice |= {"thaw.injury:ice#1": 20, "thaw.injury:ice#2": 1, "thaw.injury:ice#3": 10}
    assert told("voyage", characters=[ANA | {"loss": 20}, ICE | {"endurance": 5, "count": 3}], dice=dice)[:2] == [
        "Voyage: an accurate jump, 2 dead, 2 injured in low berths",
        "  | Dead: ana, ice#1.",
    ]


OPEN_WHEN_ASKED = "After a misjump, the low berths open only when you ask."
BY_NEXT = "To revive sleepers now, add their ids to `next` as `thaw`."
BOTH_WAYS = (
    'As `medic`, name someone aboard with {"id": ...}, even if they are unskilled. '
    'Or describe someone else, such as a line\'s physician with {"skill": 3}.'
)
UNFIT = "ana is unable to act (incapacitated), and cannot attend."


@pytest.mark.parametrize(
    ("plan", "advice"),
    [
        ({"days_to_roll": 1}, f"{OPEN_WHEN_ASKED} {BY_NEXT}"),
        ({}, f"{OPEN_WHEN_ASKED} To revive the sleepers, post `onward` to /v1/low-passage."),
        ({"days_to_roll": 1, "thaw_after_days": 4}, f"A thaw is planned from the end of day 5. {BY_NEXT}"),
        ({"days_to_roll": 1, "thaw_after_days": 0}, f"The thaw waits. {UNFIT} {BOTH_WAYS} Put that in `next`."),
    ],
)
def test_only_the_referee_hears_why_sleepers_are_left_frozen_and_what_to_do(told, plan, advice):
    game = {"characters": [ANA | {"loss": 9, "medical_skill": 1}, ICE], "played": ["entry"], "exit_after_day": 1}
    for_referee, for_players = (told("voyage", f"audience={who}", **game, **plan) for who in ("referee", "player"))
    assert for_referee[0] == for_players[0]
    assert for_referee[0].endswith(": a misjump (inaccuracy 8), 1 left frozen")
    assert f"  | {advice}" in for_referee
    assert not [line for line in for_players if "`" in line or "planned" in line]


def test_a_revival_by_name_is_headed_as_one(told):
    game = {"characters": [ANA, ICE], "played": ["entry"], "first_day": 7, "target_number": 5, "exit_after_day": 9}
    dice = {"day6.thaw.medic:ice": 1, "day6.thaw.complications:ice": 1}
    assert told("voyage", "audience=player&detail=summary", **game, thaw=["ice"], dice=dice)[:3] == [
        "Voyage, revival: 1 berth opened",
        "- Low passage, after day 6: A line's physician (Medical 3, EDU 6) opens the low berths.",
        "  | ice wakes unharmed.",
    ]


def test_someone_who_recovered_in_the_ordinary_week_is_not_just_not_sick(told):
    dice = {"day1.transit:ana": 2, "day1.onset:ana": 2}
    assert "- ana: recovered" in told("voyage", "", characters=[ANA | {"loss": 1}], exit_after_day=1, dice=dice)


def test_a_bout_that_has_passed_is_not_just_no_sickness(told):
    lines = told("jump-sickness", checks=["entry"], inaccuracy=2, at_seconds=3600, dice=bout("entry", "ana", 2))
    assert "  | 1 h after entry: recovered from jump sickness." in lines


@pytest.mark.parametrize(
    ("exit_after_day", "audience", "leg"), [(3, "player", "jump"), (2, "player", "misjump"), (3, "referee", "misjump")]
)
def test_players_are_not_told_by_a_blocks_leg_that_the_ship_has_misjumped(client, exit_after_day, audience, leg):
    body = {"characters": [ANA], "played": ["entry"], "exit_after_day": exit_after_day, "days_to_roll": 2}
    body["thaw_after_days"] = 5
    blocks = client.post(f"/v1/voyage?format=report&audience={audience}", json=body).json["report"]
    assert {block.get("leg") for block in blocks} - {None, "exit"} == {leg}


def test_each_step_of_a_voyage_says_which_it_is_and_who_is_sick(told):
    assert told("voyage", days_to_roll=1)[0] == "Voyage, entry: nobody jump sick"
    assert told("voyage", played=["entry"])[0] == "Voyage, exit: an accurate jump"
    adrift = {"played": ["entry"], "inaccuracy": 8, "target_number": 99, "days_to_roll": 2}
    dice = {"day1.endurance:ana": 9, "day2.endurance:ana": 3, "day1.endurance:bo": 9, "day1.target": 9}
    dice |= {f"day{day}.transit:{who}": 9 for day in range(1, 8) for who in ("ana", "bo")}
    roster = [ANA | {"loss": 3}, person("bo", loss=20), person("cy")]
    assert told("voyage", characters=roster, dice=dice, **adrift) == [
        "Voyage, days 1 to 2: 1 of 3 sick, 1 dead",
        "  | Dead: bo.",
        "  | TN by day: 99, 98.",
        "  | Sick at the end of day 2: ana (sick bay).",
        "- Day 1: The ship is overdue.",
        "  | ana worsens: sick bay (unfit for work; needs a bed and a real doctor).",
        "  | bo dies of the sickness.",
    ]
    waiting = {
        "played": ["entry", "exit"],
        "first_day": 3,
        "exit_after_day": 2,
        "thaw_after_days": 1,
        "days_to_roll": 1,
    }
    assert told("voyage", **waiting) == ["Voyage, day 3: nothing to report"]
    assert told("voyage", characters=[ICE], **waiting)[1].startswith("- Low passage, after day 3: A line's physician")


def test_prompts_give_the_terms_only_where_players_may_know_them(told):
    players = [
        ANA | {"rolls_own_dice": True},
        person("bo", rolls_own_dice=True, loss=2, overworked=True, medical_skill=1),
    ]
    assert told("misjump-sickness", "audience=player", characters=players) == [
        "Dice, please: waiting for 2 rolls",
        "- ana: Day 1 onset: roll 2d6, low is good",
        "- bo: Day 1 Endurance: roll 2d6, low is good, needing 4 or less on the dice",
    ]
    assert told("misjump-sickness", characters=players)[1:3] == [
        "- ana: Day 1 onset: roll 2d6, low is good, needing 11 or less on the dice",
        "  | Send the bare dice as day1.onset:ana",
    ]
    assert told("low-passage", "audience=player", characters=[*players, ICE])[1:] == [
        "- bo: Attendant's revival test for ice: roll 1d20, low is good, needing 7 or less on the dice"
    ]


@pytest.mark.parametrize(
    ("procedure", "who", "fields", "prompt"),
    [
        ("misjump-sickness", {"endurance": 13, "loss": 1}, {}, "low is good, needing 8 or less on the dice"),
        ("recovery", {"loss": 1}, {"days": 1}, "low is good, needing 11 or less on the dice"),
        (
            "misjump-sickness",
            {"loss": 4},
            {"rulings": {"endurance_changes": {"3": -1, "12": 0}}},
            "low is good, needing 2 or 4 or 12 on the dice",
        ),
        ("jump-sickness", {}, {"inaccuracy": 3}, "high is good, needing 9 or more on the dice"),
        ("jump-sickness", {}, {"inaccuracy": 5}, "high is good, needing 11 or more on the dice"),
        ("jump-sickness", {}, {"inaccuracy": 6}, "high is good, needing 12 on the dice"),
        ("jump-sickness", {}, {}, "high is good, and any roll passes"),
        ("jump-sickness", {}, {"inaccuracy": 7}, "high is good, but no roll can pass"),
    ],
)
def test_a_prompt_says_what_the_dice_must_show(told, procedure, who, fields, prompt):
    player = ANA | who | {"rolls_own_dice": True}
    assert told(procedure, characters=[player], **fields)[1].endswith(f": roll 2d6, {prompt}")


def test_long_lists_are_cut_short(client, told):
    assert told("jump-sickness", characters=[ICE | {"count": 10}])[1].endswith("ice#7, ice#8 and 2 more.")
    body = {"characters": [ANA], "dice": {f"day{day}.target": 7 for day in range(2, 12)}}
    assert client.post("/v1/misjump-sickness?format=text", data=json.dumps(body)).text.splitlines()[-2:] == [
        "  | Not needed: the dice for day9.target",
        "  | Not needed: 2 more of the supplied rolls",
    ]


def test_the_odds_of_jump_sickness(told):
    assert told("jump-sickness/odds", "", inaccuracy=2, characters=[ANA, ICE])[:8] == [
        "Jump sickness odds: 82.6% that anyone is sick on an inaccurate jump (inaccuracy 2)",
        "  | Expect 0.83 sick.",
        "  | Not counted (in a low berth): ice.",
        "- ana: 82.6% sick",
        "  | Half of bouts end in 1 h 22 min, and nine in ten in 1 h 55 min 10 s.",
        "  | ████████████········  58.3%  sick in one check",
        "  | ███████·············  35.2%  cannot act at emergence",
        "  | █···················   2.8%  level 2, disorientation",
    ]


def test_the_odds_of_a_misjump_say_how_many_days_they_cover(told):
    assert told("misjump-sickness/odds", "", characters=[ANA | {"loss": 3}]) == [
        "Misjump sickness odds: 100.0% that anyone falls sick in 1 day (day 1)",
        "  | Expect 0.00 deaths by day 1.",
        "  | The TN starts at 11.",
        "- ana: 100.0% falls sick, 0.0% dies by day 1",
        "  |    day  █ cannot work ▒ ill   symptoms  no work    dead",
        "  |      1  █████████████████▒▒▒    100.0%    83.3%    0.0%",
    ]
    lines = told("misjump-sickness/odds", "", exit_after_day=3)
    assert lines[0] == "Misjump sickness odds: 5.6% that anyone falls sick in 33 days (days 1 to 33)"
    assert lines[3] == "  | The ship exits after day 3."
    assert lines[6] == "  |      1  ····················      1.2%     0.0%    0.0%"
    assert [int(line.split()[1]) for line in lines[6:]] == [*range(1, 15), 21, 28, 33]


@pytest.mark.parametrize(("loss", "dead"), [(8, "0.0%"), (15, "0.0%"), (20, "83.3%")])
def test_no_work_counts_the_incapacitated_the_critical_and_the_dead(told, loss, dead):
    assert told("misjump-sickness/odds", "", characters=[ANA | {"loss": loss}])[-1].split()[-2:] == ["100.0%", dead]


def test_the_odds_of_a_2d6_revival_have_two_outcomes_and_a_lottery(told):
    roster = [ICE | {"count": 2}, ANA | {"medical_skill": 1}]
    assert told("low-passage/odds", "audience=player", characters=roster, rulings={"revival": "classic"})[:10] == [
        "Low passage odds: 30.6% that anyone dies",
        "  | Expect 0.33 deaths.",
        "  | Attending: ana (Medical 1), by the rule of Classic Traveller.",
        "  | Not counted (not in a low berth): ana.",
        "  | ██████████████······  69.4%  0 deaths",
        "  | ██████··············  27.8%  1 death",
        "  | █···················   2.8%  2 deaths",
        "- 2 people (ice#1, ice#2): 16.7% dies",
        "  | █████████████████···  83.3%  unharmed",
        "  | ███·················  16.7%  dead",
    ]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0.0%"), (0.0004, "<0.1%"), (0.001, "0.1%"), (0.999, "99.9%"), (0.9996, ">99.9%"), (1, "100.0%")],
)
def test_a_risk_is_never_rounded_to_none_or_to_a_certainty(chance, text):
    assert percent(chance) == text


def test_a_bar_is_solid_then_shaded():
    assert bar(0.1, 0.25) == "██▒▒▒" + "·" * 15


def test_players_get_the_whole_log_of_a_misjump_with_its_revival(told):
    dice = (
        {"entry.check:ana": 12, "day1.onset:ana": 2, "exit.timing": 1} | bout("exit", "ana", 7) | {"exit.check:ana": 2}
    )
    dice |= {"thaw.medic:ice": 12, "thaw.injury:ice": 14, "thaw.damage:ice": 4}
    dice |= {"thaw.healing_delay:ice": 1, "thaw.skin_weeks:ice": 2, "thaw.motor_weeks:ice": 3}
    fields = {"characters": [ANA | {"medical_skill": 3}, ICE], "exit_after_day": 1, "at_seconds": 0, "dice": dice}
    assert told("voyage", "audience=player&detail=summary", thaw_after_days=0, **fields) == [
        "Voyage: a misjump (inaccuracy 8), 1 injured in low berths",
        "  | ana, 0 s after emergence: major seizure (no tasks).",
        "- Entry: The ship enters jump space.",
        "  | Nobody is jump sick.",
        "- Day 1: The ship is overdue.",
        "- Exit, after day 1: Emergence is 1 min away.",
        "  | Nobody can act at emergence. The first will be ana, after 1 min 20 s.",
        "  | ana is jump sick (unconsciousness). From emergence: no tasks until 1 min 20 s, -3 until 2 min 20 s, "
        "-2 until 3 min 20 s, -1 until 13 min 20 s, headache until 23 min 20 s.",
        "  | The ship emerges from a misjump (inaccuracy 8).",
        "- Low passage, after day 1: ana is still jump sick, so revival waits 23 min 20 s.",
        "  | ana (Medical 3, EDU 6) opens the low berths.",
        "  | ice wakes badly injured (4 damage to the chest, no healing for 1 day, ashen skin for 2 weeks, "
        "-2 Agility for 3 weeks).",
        "  | The attendant's education had to be assumed.",
    ]


def test_players_learn_how_accurate_the_jump_was_with_the_exit_check(told):
    dice = bout("entry", "ana", 2) | bout("exit", "ana", 2)
    lines = told("jump-sickness", "audience=player&detail=summary", inaccuracy=2, dice=dice | {"exit.timing": 1})
    assert lines[0] == "Jump sickness: 1 of 1 sick on an inaccurate jump (inaccuracy 2)"
    assert lines[3] == (
        "- ana: sick on entry (disorientation for 1 min, all over in 21 min) "
        "and sick on exit (disorientation; from emergence: -1 until 10 min, headache until 20 min)"
    )


def test_the_json_log_has_a_whole_sentence_for_each_event(client):
    body = {"characters": [ANA | {"endurance": 1, "loss": 1}], "played": ["entry"], "first_day": 2, "target_number": 9}
    body |= {"inaccuracy": 8, "days_to_roll": 1, "dice": {"day2.endurance:ana": 2}}
    assert [event["text"] for event in client.post("/v1/voyage", json=body).json["log"]] == [
        "ana is back on duty: no symptoms."
    ]


def test_a_sleeper_killed_by_damage_is_counted_as_dead_and_not_as_injured(told):
    dice = {"thaw.medic:ice": 12, "thaw.injury:ice": 15, "thaw.damage:ice": 18}
    fields = {"characters": [ICE | {"strength": 1}], "rulings": {"berth_damage": "characteristics"}}
    assert told("voyage", dice=dice, **fields)[0] == "Voyage: an accurate jump, 1 dead"


@pytest.mark.parametrize(
    ("revival", "medic", "attending"),
    [
        ("mongoose", {"intelligence": 9}, "The medic (Medical 3, INT 9)"),
        ("classic", {"education": 9}, "The medic (Medical 3)"),
    ],
)
def test_a_medic_of_whom_one_score_is_given_is_not_the_lines_physician(told, revival, medic, attending):
    assert told("low-passage", medic=medic, rulings={"revival": revival})[1].startswith(f"  | Attending: {attending}, ")


def test_low_passage_says_when_there_is_nobody_to_revive(told):
    lines = told("low-passage", characters=[ICE | {"stays_frozen": True}])
    assert (lines[0], lines[-1]) == ("Low passage: nobody to revive", "  | Not rolled for (left in a low berth): ice.")


def test_both_checks_together_are_just_jump_sickness(told):
    assert told("jump-sickness")[0] == "Jump sickness: 0 of 1 sick on an accurate jump"


def test_a_full_recovery_has_the_days_rolls_after_the_news(told):
    roster, dice = [ANA | {"loss": 1, "chest_damage": 1}], {"day1.endurance:ana": 3}
    assert told("recovery", "", days=1, characters=roster, dice=dice)[3:] == [
        "  | Has healed 1 damage.",
        "  | Got over the sickness on day 1.",
        "  |   Day 1 Endurance: 2d6 (3, supplied) = 3 at END 6, change +1 with the +1 recovery bonus, now 0 lost",
    ]


def test_a_summary_of_odds_has_no_table_of_days_and_no_lottery(told):
    assert told("misjump-sickness/odds", characters=[ANA, ICE])[3:] == [
        "  | Not counted (in a low berth): ice.",
        "- ana: 1.2% falls sick, 0.0% dies by day 1",
        "  | ····················   1.2%  falls sick",
        "  | ····················   0.0%  dies by day 1",
    ]
    lines = told("low-passage/odds", characters=[ANA | {"count": 2}])
    assert lines[4] == "  | Nobody was marked as asleep or awake, so all were assumed to be in low berths."
    assert [line.rpartition("%")[2].strip() for line in lines[5:12]] == [
        *("dies", "unharmed", "complications", "injured", "badly injured", "organ damage", "dead")
    ]


@pytest.mark.parametrize(("exit_after_day", "verb"), [(1, "left"), (2, "leaves")])
def test_the_referee_is_told_whether_the_exit_has_come(told, exit_after_day, verb):
    lines = told("misjump-sickness", exit_after_day=exit_after_day, days_to_roll=1)
    assert lines[1] == f"  | The ship {verb} jump space after day {exit_after_day}."
