"""Carrying a game from call to call, by `onward` and by a voyage's steps."""

import json
from hashlib import sha256

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sickbay.api.input.body import MAX_BODY_BYTES
from sickbay.api.operations import OPERATIONS
from sickbay.api.views import ProcedureView, RolledView
from tests.helpers import ANA, all_rolls, as_json, faults, rosters, rulings, seeds, story_of

VOYAGE, MISJUMP = "/v1/voyage", "/v1/misjump-sickness"
ICE = {"id": "ice", "endurance": 7, "low_berth": True}
OWN_FIELDS = {"/v1/jump-sickness/task": {"level": 0}, "/v1/recovery": {"days": 3}, MISJUMP: {"target_number": 2}}
CALLS = [operation.path for operation in OPERATIONS if isinstance(operation.view, ProcedureView)]
ROLLED = [operation.path for operation in OPERATIONS if isinstance(operation.view, RolledView)]


def post(client, path, body):
    response = client.post(path, data=msgspec.json.encode(body))
    assert response.status_code == 200, response.text
    return response.json


def game(roster, seed, rulings):
    return as_json({"seed": seed, "characters": roster, "rulings": rulings})


@pytest.mark.parametrize("path", ROLLED)
def test_onward_has_a_new_seed_the_rulings_and_everyone_spelt_out(client, path):
    roster = [{"name": "Gone", "upp": "111111", "loss": 3}, {"endurance": 7, "count": 1, "dead": True}]
    answer = post(client, path, {"seed": "Zoë", "characters": roster, **OWN_FIELDS.get(path, {})})
    onward, scores = (
        answer["onward"],
        dict.fromkeys(("endurance", "strength", "dexterity", "intelligence", "education"), 1),
    )
    onward["characters"][0].pop("sick", None)
    assert (onward["seed"], onward["rulings"]["revival"]) == (
        sha256("Zoë\nonward".encode()).hexdigest()[:24],
        "new_era",
    )
    assert onward["characters"] == [
        {"id": "Gone", "name": "Gone", **scores, "low_berth": False, "loss": 3, "dead": True},
        {"id": "2#1", "endurance": 7, "low_berth": False, "dead": True},
    ]


@given(rosters, seeds, rulings, st.lists(st.sampled_from(CALLS), min_size=2, max_size=5))
def test_any_call_takes_any_onward_and_the_dead_never_roll(client, roster, seed, rulings, paths):
    onward = game(roster, seed, rulings)
    for path in paths:
        response = client.post(path, json=onward | OWN_FIELDS.get(path, {}))
        if response.status_code != 200:
            [refusal] = faults(response).values()
            assert refusal.startswith("Nobody is in a low berth") or "As `medic`, name someone" in refusal
            continue
        dead = {who["id"] for who in onward["characters"] if who.get("dead")}
        assert not dead & {roll["id"].partition(":")[2] for roll in all_rolls(response.json)}
        onward = response.json.get("onward", onward)
        assert dead <= {who["id"] for who in onward["characters"] if who.get("dead")}


@given(rosters, seeds, rulings, st.integers(0, 7))
def test_an_ordinary_jump_takes_two_steps_that_equal_one_call(client, roster, seed, rulings, inaccuracy):
    body = game(roster, seed, rulings) | {"inaccuracy": inaccuracy}
    entry = post(client, VOYAGE, body | {"days_to_roll": 3})
    rest = post(client, VOYAGE, entry["next"])
    assert (entry["misjump"], entry["exit"], entry["low_passage"], rest["entry"], rest["next"]) == (None,) * 5
    assert story_of([entry, rest]) == story_of([post(client, VOYAGE, body)])


@given(rosters, seeds, rulings, st.integers(1, 9), st.sampled_from([0, 0, 1, 6]), st.data())
def test_any_stepping_of_a_misjump_equals_one_call(client, roster, seed, rulings, exit_day, thaw_days, data):
    """The referee decides the exit and the thaw at any time, until the day of the exit or of the thaw is played."""
    body = game(roster, seed, rulings) | {"inaccuracy": 9, "target_number": 5}
    whole = post(client, VOYAGE, body | {"exit_after_day": exit_day, "thaw_after_days": thaw_days})
    steps = [post(client, VOYAGE, body | {"days_to_roll": 1, "thaw_after_days": 300})]
    while following := steps[-1]["next"]:
        today, days = following["first_day"] - 1, data.draw(st.integers(1, 7))
        if today == exit_day or today + days > exit_day or data.draw(st.booleans()):
            following["exit_after_day"] = exit_day
        if today + days >= exit_day + thaw_days and "thaw_after_days" in following:  # It may have been called off.
            following["thaw_after_days"] = thaw_days
        steps.append(post(client, VOYAGE, following | {"days_to_roll": days if today < 30 else 365}))
    assert story_of(steps) == story_of([whole])


def after_days(client, days, **fields):
    body = {"seed": "1", "characters": [ANA | {"loss": 3}, ICE], "jump_roll": 0, "days_to_roll": days, **fields}
    return post(client, VOYAGE, post(client, VOYAGE, body)["next"])


def test_an_exit_put_on_the_day_just_played_is_all_that_the_step_plays(client):
    before = after_days(client, 4, thaw_after_days=0)["next"]
    answer = post(client, VOYAGE, before | {"exit_after_day": 4})
    assert (answer["log"][0]["leg"], {event["day"] for event in answer["log"]}) == ("exit", {4})
    assert (answer["days_passed"], answer["misjump"], answer["low_passage"]["results"][0]["id"]) == (0, None, "ice")
    assert answer["next"]["characters"][0] == before["characters"][0]
    progress = [answer["next"][name] for name in ("played", "first_day", "days_to_roll")]
    assert progress == [["entry", "exit", "low_passage"], 5, 4]


def test_a_step_stops_at_the_exit_and_leaving_out_its_days_plays_to_the_end(client):
    step = after_days(client, 30, exit_after_day=3)
    assert (step["last_day"], step["log"][-1]["day"], step["next"]["days_to_roll"]) == (3, 3, 30)
    rest = post(client, VOYAGE, step["next"] | {"days_to_roll": None})
    assert (rest["first_day"], rest["next"]) == (4, None)


def test_players_hear_of_the_exit_before_they_are_asked_for_the_next_days_dice(client):
    roster = [ANA | {"loss": 3, "sickness_dm": 9, "rolls_own_dice": True}]
    body = {"characters": roster, "played": ["entry"], "first_day": 11, "target_number": 3, "days_to_roll": 1}
    body |= {"exit_after_day": 10, "dice": {"exit.check:ana": 12}}
    assert post(client, VOYAGE, body)["log"][-1]["kind"] == "emerges"


def test_a_call_that_finds_the_voyage_ended_plays_a_thaw_that_is_still_due(client):
    roster = [ANA | {"medical_skill": 1, "sickness_dm": -9}, ICE]
    emerged = after_days(client, 2, characters=roster, target_number=99, exit_after_day=2, thaw_after_days=5)
    thawed = post(client, VOYAGE, emerged["next"] | {"thaw_after_days": 0})
    assert thaw_events(thawed) == [(2, "berths_opened"), (2, "revival")]
    assert (thawed["days_passed"], thawed["next"]) == (0, None)


@pytest.mark.parametrize(
    ("decided", "edit", "pointer", "words"),
    [
        ({}, {"exit_after_day": 3}, "/exit_after_day", "Day 4 has been played"),
        ({}, {"days_to_roll": None}, "/exit_after_day", "how many days"),
        ({}, {"inaccuracy": 2}, "/inaccuracy", "stay a misjump"),
        ({}, {"target_number": None}, "/target_number", "day 5"),
        ({}, {"played": None}, "/first_day", "the call that gave it"),
        ({}, {"played": ["exit"]}, "/played", "in the order"),
        ({}, {"first_day": 100_000}, "/first_day", "no further"),
        ({"exit_after_day": 2, "thaw_after_days": 9}, {"exit_after_day": None}, "/exit_after_day", "already left"),
        ({"exit_after_day": 2, "thaw_after_days": 9}, {"exit_after_day": 5}, "/exit_after_day", "already left"),
    ],
)
def test_a_step_cannot_go_against_what_has_been_played(client, decided, edit, pointer, words):
    found = faults(client.post(VOYAGE, json=after_days(client, 4, **decided)["next"] | edit))
    assert list(found) == [pointer]
    assert words in found[pointer]


@pytest.mark.parametrize("days_to_roll", [None, 4])
def test_players_are_asked_for_dice_in_the_order_of_the_story(client, days_to_roll):
    players = [who | {"rolls_own_dice": True} for who in (ANA | {"loss": 16}, {"id": "bo", "endurance": 7}, ICE)]
    body = {"seed": "1", "characters": players, "exit_after_day": 3, "thaw_after_days": 2, "days_to_roll": days_to_roll}
    body |= {"target_number": 3, "dice": {"thaw.medic:ice": 9}}
    asked = []
    while body:
        response = client.post(VOYAGE, json=body)
        if response.status_code == 200:
            body = response.json["next"]
            continue
        moments = {roll["id"].partition(".")[0] for roll in response.json["awaiting"]}
        assert len(moments) == 1
        asked += [moment for moment in moments if [moment] != asked[-1:]]
        body["dice"] = body.get("dice", {}) | {roll["id"]: 4 for roll in response.json["awaiting"]}
    week = [f"day{day}" for day in range(1, 8)]
    assert asked[:16] == ["entry", *week, "day1", "day2", "day3", "exit", "day4", "day5", "thaw", "day6"]


@pytest.mark.parametrize(("path", "fields"), [(MISJUMP, {}), (VOYAGE, {"jump_roll": 0, "days_to_roll": 1})])
def test_a_next_fits_in_a_body_however_large_the_request_was(client, path, fields):
    crowd = [{"id": "é" * 100, "name": "x" * 100, "upp": "777777", "count": 2000}]
    dice = {f"day{day}.onset:{'é' * 100}#1": 7 for day in range(6750, 1, -1)}
    body = json.dumps({"characters": crowd, "dice": dice, **fields}, separators=(",", ":"))
    assert len(body) > 0.99 * MAX_BODY_BYTES
    answer = client.post(path, data=body).json
    assert next(reversed(dice)) in answer["next"]["dice"]
    assert {*answer["next"]["dice"], *answer["dice_left_behind"]} == set(dice)
    assert client.post(path, data=json.dumps(answer["next"])).status_code == 200


def test_the_largest_roster_comes_back_small_enough_to_post(client):
    scores = {"upp": "ZZZZZZ", "endurance_damage": 999, "loss": 90, "medical_skill": 20, "sickness_dm": -30}
    record = dict.fromkeys(("chest_damage", "healing_delay_days", "skin_days", "motor_days"), 999)
    flags = {"overworked": True, "needs_surgery": True, "susceptibility": "highly_susceptible"}
    crowd = [{"id": "😀" * 123, "name": "😀" * 100, "count": 1999, **scores, **record, **flags}, ICE]
    emerged = after_days(client, 1, characters=crowd, exit_after_day=1, thaw_after_days=1)
    assert len(emerged["next"]["characters"]) == 2000
    assert len(json.dumps(emerged["next"], ensure_ascii=False).encode()) < MAX_BODY_BYTES - 256 * 1024


def with_doctor_in_sick_bay(client, **fields):
    """Play to the exit, after day 1. Nobody ever mends, so the voyage goes on."""
    never_mends = {"endurance_changes": {str(total): -1 for total in range(2, 13)}}
    roster, plan = [ANA | {"loss": 5, "medical_skill": 1}, ICE], {"exit_after_day": 1, "thaw_after_days": 0}
    return after_days(client, 1, **{"characters": roster, "rulings": never_mends, **plan, **fields})


def thaw_events(answer):
    return [(event["day"], event["kind"]) for event in answer["log"] if event["leg"] == "low_passage"]


def test_a_waiting_thaw_is_logged_once_and_another_medic_acts_at_the_end_of_the_next_day(client):
    waiting = with_doctor_in_sick_bay(client)
    assert (thaw_events(waiting), waiting["next"]["played"]) == ([(1, "no_attendant")], ["entry", "exit"])
    still_waiting = post(client, VOYAGE, waiting["next"])
    assert (thaw_events(still_waiting), still_waiting["no_revival_because"][:15]) == ([], "The thaw waits.")
    retried = post(client, VOYAGE, still_waiting["next"] | {"medic": {"skill": 3}})
    assert thaw_events(retried) == [(3, "berths_opened"), (3, "revival")]
    assert retried["next"]["played"] == ["entry", "exit", "low_passage"]


@pytest.mark.parametrize("thaw_after_days", [0, 1, 2])
def test_a_planned_thaw_happens_once_however_it_is_moved(client, thaw_after_days):
    following = with_doctor_in_sick_bay(client, characters=[ANA | {"loss": 5}])["next"]
    following["characters"].append(ICE)
    answer = post(client, VOYAGE, following | {"thaw_after_days": thaw_after_days, "days_to_roll": 5})
    assert (thaw_events(answer), answer["left_frozen"]) == ([], ["ice"])


def test_a_leftover_die_does_not_keep_its_owner_on_the_roster(client):
    unneeded = {"entry.severity:bo": 1, "day1.transit:bo": 7, "day1.onset:bo": 2, "day1.endurance:bo": 7}
    answer = after_days(client, 1, characters=[ANA, {"id": "bo", "endurance": 7}], dice=unneeded)
    post(client, VOYAGE, answer["next"] | {"characters": [ANA]})


def test_a_step_has_one_next_which_the_odds_take_whatever_its_pace(client):
    step = after_days(client, 1, exit_after_day=21)
    assert "next" not in step["misjump"]
    by_days, at_once = (post(client, f"{VOYAGE}/odds", step["next"] | {"days_to_roll": days}) for days in (1, None))
    assert (by_days, by_days["last_day"]) == (at_once, 51)


def test_the_dead_stay_dead_when_their_scores_are_corrected(client):
    [dead] = post(client, MISJUMP, {"characters": [ANA | {"loss": 21}]})["next"]["characters"]
    for endurance in (2, 12):
        assert post(client, MISJUMP, {"characters": [dead | {"endurance": endurance}]})["skipped"] == ["ana"]


@pytest.mark.parametrize(
    ("path", "fields", "state", "is_refused"),
    [
        (MISJUMP, {}, {}, True),
        (MISJUMP, {}, {"low_berth": True, "loss": 1}, False),
        (MISJUMP, {}, {"dead": True}, False),
        (MISJUMP, {"exit_after_day": 0}, {}, False),
        (MISJUMP, {"exit_after_day": 0}, {"loss": 1}, True),
        ("/v1/recovery", {"days": 1}, {}, False),
        ("/v1/recovery", {"days": 1}, {"loss": 1}, True),
        ("/v1/jump-sickness", {}, {"loss": 1}, False),
        (VOYAGE, {}, {}, False),
        (VOYAGE, {}, {"loss": 1}, True),
        (VOYAGE, {}, {"low_berth": True, "loss": 1}, False),
        (VOYAGE, {"exit_after_day": 2}, {}, True),
        (VOYAGE, {"exit_after_day": 2}, {"low_berth": True}, False),
        (VOYAGE, {"exit_after_day": 2}, {"low_berth": True, "loss": 1}, False),
        (VOYAGE, {"exit_after_day": 2, "thaw_after_days": 0}, {"low_berth": True, "loss": 1}, True),
        (VOYAGE, {"exit_after_day": 2, "played": ["entry"], "thaw": ["ana"]}, {"low_berth": True}, True),
        (
            VOYAGE,
            {"exit_after_day": 2, "thaw_after_days": 0},
            {"low_berth": True, "loss": 1, "stays_frozen": True},
            False,
        ),
    ],
)
def test_a_score_of_0_is_refused_only_in_someone_who_rolls_for_misjump_sickness(
    client, path, fields, state, is_refused
):
    response = client.post(path, json={"characters": [ANA | {"strength": 0} | state], **fields})
    if is_refused:
        assert list(faults(response)) == ["/characters/0/strength"]
    else:
        assert response.status_code == 200


def test_a_mistyped_jump_roll_can_be_put_right_after_the_entry(client):
    entry = post(client, VOYAGE, {"characters": [ANA], "jump_roll": 0, "days_to_roll": 1})
    assert post(client, VOYAGE, entry["next"] | {"inaccuracy": 3})["exit"]["jump"]["inaccuracy"] == 3


@pytest.mark.parametrize("field", ["jump_roll", "jump_effect"])
def test_a_next_that_is_given_a_second_accuracy_says_what_to_remove(client, field):
    entry = post(client, VOYAGE, {"characters": [ANA], "jump_effect": -1, "days_to_roll": 1})
    assert entry["next"]["inaccuracy"] == 1
    assert "remove its inaccuracy" in faults(client.post(VOYAGE, json=entry["next"] | {field: 5}))[f"/{field}"]


@pytest.mark.parametrize("path", ["/v1/status", "/v1/low-passage", "/v1/misjump-sickness/odds"])
def test_a_next_posted_to_another_call_is_told_what_that_call_takes(client, path):
    assert "Other calls take the `onward`" in faults(client.post(path, json=after_days(client, 1)["next"]))["/played"]


def test_a_whole_answer_posted_back_is_told_which_part_to_send(client):
    answer = post(client, VOYAGE, {"characters": [ANA]})
    assert "Post its `next`" in faults(client.post(VOYAGE, json=answer))[""]
