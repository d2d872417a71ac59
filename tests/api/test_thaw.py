"""Reviving sleepers by name, between the steps of a voyage."""

import pytest

from tests.helpers import all_rolls, faults, played_to_the_end, prose

VOYAGE = "/v1/voyage"
PILOT = {"id": "pilot", "endurance": 8, "education": 7}
DOC = {"id": "doc", "endurance": 7, "medical_skill": 2, "education": 9, "low_berth": True}
ICE = {"id": "ice", "endurance": 8, "low_berth": True}
GONE = {"id": "gone", "endurance": 7, "low_berth": True, "dead": True}
AFTER_ENTRY = {"seed": "1", "characters": [PILOT, DOC, ICE, GONE], "days_to_roll": 1, "played": ["entry"]}
AFTER_DAY_6 = AFTER_ENTRY | {"inaccuracy": 8, "first_day": 7, "target_number": 9}
BY_PILOT = {"thaw": ["doc"], "thaw_medic": {"id": "pilot"}}


def post(client, body):
    response = client.post(VOYAGE, json=body)
    assert response.status_code == 200, response.text
    return response.json


def test_the_pilot_wakes_the_doctor_and_the_doctor_wakes_the_rest(client):
    first = post(client, AFTER_DAY_6 | BY_PILOT | {"dice": {"day6.thaw.medic:doc": 1}})
    second = post(client, first["next"] | {"thaw": ["ice"]})
    assert [answer["low_passage"]["medic"]["id"] for answer in (first, second)] == ["pilot", "doc"]
    assert [(event["day"], event["kind"], event["id"]) for event in second["log"]] == [
        (6, "berths_opened", None),
        (6, "revival", "ice"),
    ]
    assert not {"thaw", "thaw_medic", "medic"} & (first["next"].keys() | second["next"].keys())


@pytest.mark.parametrize(
    ("voyage", "day"),
    [
        (AFTER_ENTRY, 0),
        (AFTER_ENTRY | {"inaccuracy": 8}, 0),
        (AFTER_DAY_6, 6),
        (AFTER_DAY_6 | {"exit_after_day": 6, "thaw_after_days": 0}, 6),
        (AFTER_DAY_6 | {"exit_after_day": 2, "played": ["entry", "exit"]}, 6),
    ],
)
def test_the_call_plays_the_revival_and_nothing_else(client, voyage, day):
    answer = post(client, voyage | BY_PILOT)
    assert {roll["id"].partition(".")[0] for roll in all_rolls(answer)} == {f"day{day}"}
    assert {event["day"] for event in answer["log"]} == {day or None}
    assert (answer["days_passed"], answer["exit"], answer["misjump"], answer["transit"]) == (0, None, None, None)
    assert {name: answer["next"][name] for name in voyage} == voyage | {"characters": answer["onward"]["characters"]}


def test_the_revived_are_awake_like_anyone_else(client):
    woken = post(client, AFTER_DAY_6 | BY_PILOT | {"exit_after_day": 7, "dice": {"day6.thaw.medic:doc": 1}})
    ids = {roll["id"] for roll in all_rolls(post(client, woken["next"]))}
    assert {"day7.onset:doc", "exit.check:doc"} <= ids


@pytest.mark.parametrize(("played", "is_sick"), [(["entry"], True), (["entry", "exit"], False)])
def test_someone_frozen_sick_at_full_endurance_is_well_only_out_of_jump(client, played, is_sick):
    voyage = AFTER_DAY_6 | {"characters": [ICE | {"sick": True}], "exit_after_day": 6, "played": played}
    assert post(client, voyage | {"thaw": ["ice"]})["next"]["characters"][0].get("sick", False) == is_sick


def test_the_planned_thaw_still_comes_for_the_rest(client):
    voyage = AFTER_DAY_6 | {"exit_after_day": 7, "thaw_after_days": 0, "medic": {"skill": 3}}
    answers = played_to_the_end(client, VOYAGE, voyage | BY_PILOT)
    revived = [(event["day"], event["id"]) for each in answers for event in each["log"] if event["kind"] == "revival"]
    assert revived == [(6, "doc"), (7, "ice")]


def test_players_roll_their_own_dice_and_the_202_keeps_the_thaw(client):
    roster = [who | {"rolls_own_dice": True} for who in (PILOT, DOC)]
    request, asked = AFTER_DAY_6 | BY_PILOT | {"characters": roster}, []
    while (response := client.post(VOYAGE, json=request)).status_code == 202:
        request, [roll] = response.json["next"], response.json["awaiting"]
        asked.append((roll["character"], roll["id"]))
        request["dice"][roll["id"]] = 3
    assert asked == [("pilot", "day6.thaw.medic:doc"), ("doc", "day6.thaw.complications:doc")]
    assert response.json["low_passage"]["results"][0]["outcome"] == "unharmed"


def test_dice_for_a_revival_by_name_are_kept_until_their_day_is_past(client):
    dice = {f"day{day}.thaw.medic:ice": [1] for day in (0, 6, 7, 8)}
    assert list(post(client, AFTER_DAY_6 | {"dice": dice})["next"]["dice"]) == list(dice)[2:]


@pytest.mark.parametrize("form", ["text", "report", "discord", "foundry"])
def test_it_is_told_in_every_format(client, form):
    assert "pilot (unskilled, EDU 7) opens" in prose(
        client.post(f"{VOYAGE}?format={form}", json=AFTER_DAY_6 | BY_PILOT)
    )


@pytest.mark.parametrize(
    ("thaw_medic", "attendant"), [({"difficulty": "easy"}, ("pilot", "easy")), ({"skill": 1}, (None, "difficult"))]
)
def test_a_difficulty_alone_applies_to_the_voyages_attendant(client, thaw_medic, attendant):
    voyage = AFTER_DAY_6 | {"medic": {"id": "pilot", "difficulty": "impossible"}, "thaw": ["ice"]}
    medic = post(client, voyage | {"thaw_medic": thaw_medic})["low_passage"]["medic"]
    assert (medic["id"], medic["difficulty"]) == attendant


@pytest.mark.parametrize(
    ("path", "prefix", "fields"), [(VOYAGE, "day6.", AFTER_DAY_6), ("/v1/low-passage", "", {})], ids=["voyage", "alone"]
)
def test_someone_frozen_sick_is_said_to_wake_sick(client, path, prefix, fields):
    dice = {f"{prefix}thaw.medic:ice": 1}
    body = fields | {"characters": [ICE | {"loss": 9}], "thaw": ["ice"], "medic": {"skill": 9}, "dice": dice}
    assert "wakes unharmed, but still sick (incapacitated)" in prose(client.post(f"{path}?format=discord", json=body))


def test_an_empty_thaw_is_none(client):
    assert post(client, AFTER_DAY_6 | {"thaw": [], "thaw_medic": {}}) == post(client, AFTER_DAY_6)


@pytest.mark.parametrize(
    ("edits", "pointer", "code", "words"),
    [
        ({"thaw": ["ice", "Doc"]}, "/thaw/1", "unknown_id", "the berths hold 'doc', 'ice'."),
        ({"thaw": ["pilot"]}, "/thaw/0", "cannot_be_revived", "pilot is already awake"),
        ({"thaw": ["pilot"], "characters": [PILOT]}, "/thaw/0", "cannot_be_revived", "pilot is already awake"),
        ({"thaw": ["gone"]}, "/thaw/0", "cannot_be_revived", "gone is dead"),
        ({"thaw": ["ice"]}, "/thaw_medic", "medic_asleep", "As `thaw_medic`, name someone aboard"),
        ({"thaw": ["ice"], "medic": {"id": "gone"}}, "/thaw_medic/id", "medic_dead", "As `thaw_medic`"),
        ({"thaw": ["ice"], "medic": {"id": "x"}}, "/medic/id", "unknown_id", "unknown"),
        ({"thaw": ["ice"], "thaw_medic": {"id": "x"}}, "/thaw_medic/id", "unknown_id", "unknown"),
        ({"thaw": ["ice"], "thaw_medic": {"id": "ice"}}, "/thaw_medic/id", "medic_asleep", "ice is asleep"),
        ({"thaw": ["ice"], "thaw_medic": {"dm": 1}}, "/thaw_medic/dm", "conflict", "takes a difficulty"),
        ({"thaw_medic": {"skill": 3}}, "/thaw_medic", "conflict", "no sleepers to attend"),
        ({"thaw": ["ice"], "played": None, "first_day": None}, "/thaw", "conflict", "/v1/low-passage"),
        ({"dice": {"day0.onset:pilot": 7}}, "/dice/day0.onset:pilot", "unknown_roll", "no such"),
    ],
)
def test_a_thaw_that_cannot_be_played_is_refused_at_its_cause(client, edits, pointer, code, words):
    response = client.post(VOYAGE, json=AFTER_DAY_6 | edits)
    assert words in faults(response)[pointer]
    assert [fault["code"] for fault in response.json["errors"]] == [code]


@pytest.mark.parametrize("path", ["/v1/low-passage", "/v1/low-passage/odds"])
def test_low_passage_and_its_odds_take_it_too(client, path):
    answer = client.post(path, json={"characters": [PILOT, DOC, ICE], "thaw": ["doc"], "medic": {"id": "pilot"}}).json
    assert ([result["id"] for result in answer["results"]], answer["skipped_because"]["ice"]) == (["doc"], "asleep")
