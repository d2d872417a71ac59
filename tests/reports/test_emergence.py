"""One summary says who has the helm as the ship emerges, at what DM, and when the others are back."""

import pytest

CAPTAIN = {"id": "Captain", "endurance": 7}
PILOT = {"id": "Pilot", "endurance": 7}
GUNNER = {"id": "Gunner", "endurance": 7, "sickness_dm": 20}
PATIENT = {"id": "Patient", "endurance": 7, "strength_damage": 7, "endurance_damage": 7, "sickness_dm": 3}
AFTER_ENTRY = {"voyage": {"played": ["entry"]}, "jump-sickness": {"checks": ["exit"]}}
CAPTAINS_BOUT = (
    "-3 and vomiting until 2 min 30 s, -2 until 5 min 30 s, -1 until 35 min 30 s, headache until 1 h 5 min 30 s"
)
PILOTS_BOUT = (
    "no tasks until 6 min, -3 and vomiting until 9 min, -2 until 12 min, -1 until 42 min, headache until 1 h 12 min"
)


def bouts(**levels):
    """Give each person a bout that starts at a level, one minute before emergence, with a 3 for every length."""
    dice = {"exit.timing": 1}
    for who, level in levels.items():
        dice |= {f"exit.check:{who}": 7, f"exit.severity:{who}": level - 1}
        dice |= {f"exit.level{each}.duration:{who}": 3 for each in range(8)}
        dice |= {f"exit.level{each}.vomiting:{who}": 2 if each == 3 else 12 for each in (1, 2, 3)}
    return dice


@pytest.fixture
def emergence(told):
    def ask(path, roster, query="detail=summary", **levels):
        return told(path, query, characters=roster, inaccuracy=2, dice=bouts(**levels), **AFTER_ENTRY[path])

    return ask


@pytest.mark.parametrize("audience", ["referee", "player"])
def test_a_voyage_counts_every_time_from_emergence(emergence, audience):
    roster, query = [PILOT, CAPTAIN, PATIENT, GUNNER], f"detail=summary&audience={audience}"
    assert emergence("voyage", roster, query, Captain=4, Pilot=7, Patient=5)[1:] == [
        "- Exit: Emergence is 1 min away.",
        "  | Can act at emergence: Gunner (no DM), Captain (-3 and vomiting).",
        f"  | Pilot is jump sick (unconsciousness). From emergence: {PILOTS_BOUT}.",
        f"  | Captain is jump sick (complete disorientation). From emergence: {CAPTAINS_BOUT}.",
        "  | Patient is jump sick (minor seizure), and badly wounded, so cannot act anyway.",
        "  | The ship emerges from an inaccurate jump (inaccuracy 2).",
    ]


def test_so_does_jump_sickness_alone(emergence):
    assert emergence("jump-sickness", [PILOT, CAPTAIN, PATIENT], Captain=4, Pilot=7, Patient=5)[1:] == [
        "  | Can act at emergence: Captain (-3 and vomiting).",
        "  | Cannot act at emergence: Pilot (jump sick), Patient (badly wounded).",
        "  | The exit check comes 1 min before emergence.",
        f"- Pilot: sick on exit (unconsciousness; from emergence: {PILOTS_BOUT})",
        f"- Captain: sick on exit (complete disorientation; from emergence: {CAPTAINS_BOUT})",
        "- Patient: sick on exit (minor seizure; badly wounded, so cannot act anyway)",
    ]


@pytest.mark.parametrize("path", AFTER_ENTRY)
def test_with_nobody_at_the_helm_it_says_who_is_back_first(emergence, path):
    lines = emergence(path, [PATIENT, PILOT, CAPTAIN], Captain=5, Pilot=7, Patient=2)
    assert "  | Nobody can act at emergence. The first will be Captain, after 2 min 30 s." in lines
    assert "  | Nobody can act at emergence." in emergence(path, [PATIENT], Patient=2)


@pytest.mark.parametrize("path", AFTER_ENTRY)
def test_a_crew_that_is_all_well_needs_no_such_line(emergence, path):
    assert not any("at emergence" in line for line in emergence(path, [GUNNER]))


def test_an_entry_bout_gives_no_time_to_someone_who_cannot_act_anyway(told):
    dice = {"entry.check:Patient": 7, "entry.severity:Patient": 6}
    lines = told("voyage", characters=[PATIENT], inaccuracy=2, days_to_roll=1, dice=dice)
    assert lines[-1] == "  | Patient is jump sick (unconsciousness), and badly wounded, so cannot act anyway."


def test_a_report_explains_each_condition_once_and_an_event_always_does(client):
    dice = {"day1.onset:1": 12, "day1.endurance:1": 12, "day2.onset:2": 12, "day2.endurance:2": 12}
    body = {"seed": "1", "characters": [{"endurance": 7}] * 2, "dice": dice | {"day1.onset:2": 2}, "exit_after_day": 2}
    answer = client.post("/v1/voyage?format=report&detail=summary", json=body).json
    impaired = "falls sick: impaired (drugs help only in part; weakens unless duties are cut)."
    assert [event["text"][12:] for event in answer["log"] if event["kind"] == "falls_sick"] == [impaired] * 2
    told = [line for block in answer["report"] for line in (block["outcome"], *block["lines"]) if "falls sick" in line]
    assert told == [f"Traveller 1 {impaired}", "Traveller 2 falls sick: impaired."]
