"""What a request may say, and what it hears when it is wrong."""

import json
from typing import get_args

import marshmallow
import pytest

from sickbay.api.input.codes import Code
from sickbay.api.input.fields import Integer
from sickbay.api.input.form import Form
from sickbay.rules.limits import LAST_DAY, MAX_TARGET
from tests.helpers import ANA, PROCEDURES, faults
from tests.servers import ROOT

JUMP, MISJUMP, REVIVAL, VOYAGE = (f"/v1/{name}" for name in (*PROCEDURES, "voyage"))
RECOVERY = "/v1/recovery"
SLEEPER = {"endurance": 7, "low_berth": True}
NURSED = {"days": 1, "medic": {"id": "ana"}}
SEVENS = {"strength": 7, "dexterity": 7, "intelligence": 7, "education": 7}


def post(client, path=JUMP, **fields):
    return client.post(path, data=json.dumps({"seed": "1", "characters": [ANA], **fields}))


def one(**fields):
    return {"characters": [{**ANA, **fields}]}


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"seed": 0}, {"seed": "0"}),
        ({"seed": 42.0}, {"seed": "42"}),
        ({"seed": 2**53 - 1}, {"seed": "9007199254740991"}),
        ({"seed": " Zoe\u0308\n"}, {"seed": "Zoë"}),
        ({"seed": " " + "e\u0301" * 128}, {"seed": "é" * 128}),
        ({"inaccuracy": 3.0}, {"inaccuracy": 3}),
        ({"jump_roll": 5, "inaccuracy": None}, {"inaccuracy": 3}),
        ({"checks": ["EXIT", " Entry"]}, {}),
        ({"dice": None, "rulings": {"characteristic_dm": None}}, {}),
        (one(susceptibility="Highly Susceptible"), one(susceptibility="highly_susceptible")),
        (one(susceptibility="highly-susceptible"), one(susceptibility="highly_susceptible")),
        (one(endurance=None, constitution=4), one(endurance=4)),
        (one(endurance=None, upp="77c 777-4"), one(endurance=12, **SEVENS)),
        (one(upp="77C777"), one(**SEVENS)),
        (one(endurance=None, constitution=3, upp="77C777"), one(endurance=3, **SEVENS)),
        (
            one(id=" Zoe\u0308 ") | {"dice": {" exit.check:Zoe\u0308": [1.0, 2]}},
            one(id="Zoë") | {"dice": {"exit.check:Zoë": [1, 2]}},
        ),
    ],
)
def test_input_as_people_type_it_gives_the_same_answer(client, typed, clean):
    answer = post(client, **typed)
    assert (answer.status_code, answer.data) == (200, post(client, **clean).data)


@pytest.mark.parametrize("seed", [{}, {"seed": None}])
def test_a_drawn_seed_replays_the_answer(client, seed):
    first, second = (client.post(JUMP, json={"characters": [ANA], **seed}) for _ in range(2))
    assert first.json["seed"] != second.json["seed"]
    assert post(client, seed=first.json["seed"]).data == first.data


def test_ids_default_to_names_and_places_and_are_numbered_when_repeated(client):
    sent = [{"name": "Marine"}, {}, {"name": "Marine"}, {"name": "Marine", "count": 2}, {"id": "a:b", "count": 1}, {}]
    answer = post(client, characters=[{"endurance": 7, **who} for who in sent], dice={"exit.check:a:b#1": 12}).json
    assert [who["id"] for who in answer["results"]] == [
        "Marine",
        "2",
        "Marine (2)",
        "Marine (3)#1",
        "Marine (3)#2",
        "a:b#1",
        "6",
    ]
    assert answer["unused_dice"] == []


FAULTS = {
    "out_of_range": [
        (JUMP, {"seed": 2**53}, "/seed", "Put it in quotes"),
        (JUMP, {"seed": -1e20}, "/seed", "Put it in quotes"),
        (JUMP, {"seed": "x" * 129}, "/seed", "at most 128"),
        (JUMP, {"inaccuracy": 31}, "/inaccuracy", "from 0 to 30"),
        (JUMP, {"characters": []}, "/characters", "1 to 2,000"),
        (JUMP, {"characters": [{}] * 2001}, "/characters", "1 to 2,000"),
        (JUMP, {"characters": [{"endurance": 7, "count": 2000}] * 2000}, "/characters", "4,000,000 people"),
        (JUMP, one(count=10**9), "/characters/0/count", "from 1 to 2000"),
        (JUMP, one(id="x" * 127, count=1), "/characters/0/id", "longer than 128"),
        (JUMP, one(loss=22), "/characters/0/loss", "at most 21"),
        (MISJUMP, one(agility=0), "/characters/0/agility", "1 or more"),
        (MISJUMP, {"characters": [{**ANA, "count": 3}, {"upp": "077777"}]}, "/characters/1/upp", "strength of 1"),
        (VOYAGE, one(endurance=0) | {"jump_roll": 0, "days_to_roll": 1}, "/characters/0/endurance", "1 or more"),
        (JUMP, {"at_seconds": -1}, "/at_seconds", "from 0"),
        (JUMP, one(chest_damage=1000), "/characters/0/chest_damage", "0 to 999"),
        (VOYAGE, one(endurance=0) | {"exit_after_day": 3}, "/characters/0/endurance", "1 or more"),
    ],
    "wrong_type": [
        (JUMP, {"seed": True}, "/seed", "text or a whole number"),
        (JUMP, {"checks": "exit"}, "/checks", "a list"),
        (JUMP, one(name=True), "/characters/0/name", "not true"),
        (JUMP, {"checks": "exit"}, "/checks", "some of: entry, exit"),
        (JUMP, {"characters": ANA}, "/characters", "square brackets"),
        (JUMP, {"characters": [None]}, "/characters/0", "not null"),
        (JUMP, one(endurance=7.5), "/characters/0/endurance", "whole number"),
        (JUMP, one(endurance="7"), "/characters/0/endurance", "without quotes"),
        (JUMP, one(endurance=True), "/characters/0/endurance", "whole number"),
        (JUMP, one(endurance=None, upp=777777), "/characters/0/upp", "in quotes"),
        (JUMP, one(low_berth=1), "/characters/0/low_berth", "true or false"),
        (JUMP, one(strength="9", loss=22), "/characters/0/strength", "without quotes"),
        (JUMP, {"rulings": []}, "/rulings", "not a list"),
        (MISJUMP, {"first_day": 2, "exit_after_day": "1"}, "/exit_after_day", "without quotes"),
        (REVIVAL, {"medic": 2}, "/medic", "may hold: id, skill"),
        (VOYAGE, {"played": ["entry"], "thaw": "ana"}, "/thaw", "square brackets"),
        (RECOVERY, {"days": 1, "surgery": "ana"}, "/surgery", "square brackets"),
        (RECOVERY, {"days": 1, "surgery": ["ana", 7]}, "/surgery/1", "text in quotes"),
    ],
    "invalid": [
        (JUMP, {"seed": " "}, "/seed", "blank"),
        (JUMP, {"seed": "a\nb"}, "/seed", "U+000A"),
        (JUMP, one(endurance=None, upp="77I777"), "/characters/0/upp", "without I and O"),
        (JUMP, one(name="\ud800"), "/characters/0/name", "U+D800"),
        (JUMP, one(name="a\u202eb"), "/characters/0/name", "U+202E"),
        (JUMP, one(name="\x1b[2J"), "/characters/0/name", "U+001B"),
    ],
    "unknown_field": [
        (JUMP, {"inacuracy": 1}, "/inacuracy", "'inaccuracy'"),
        (JUMP, {"a/b~": None}, "/a~1b~0", "no such field"),
        (JUMP, {"\ud800": 1}, "/\ud800", "no such field"),
        (REVIVAL, {"edition": "classic"}, "/edition", "put revival inside rulings"),
        (REVIVAL, one(medic=2), "/characters/0/medic", "'medical_skill'"),
        (REVIVAL, {"medic": {"skil": 2}}, "/medic/skil", "'skill'"),
        (JUMP, one(edition=2), "/characters/0/edition", "Choose from: id, name, count"),
        (JUMP, one(remarks=""), "/characters/0/remarks", "Choose from: id, name, count"),
        (JUMP, one(end=7), "/characters/0/end", "nearest is 'endurance'"),
    ],
    "conflict": [
        (JUMP, {"inaccuracy": 0, "jump_roll": 8}, "/jump_roll", "not both"),
        (JUMP, one(constitution=7), "/characters/0/constitution", "only one"),
        (JUMP, one(agility=7, dexterity=7), "/characters/0/agility", "only one"),
        (REVIVAL, {"medic": {"id": "ana", "skill": 1}}, "/medic/skill", "one or the other"),
        (REVIVAL, {"medic": {"dm": 0}}, "/medic/dm", "new_era revival takes a difficulty"),
        (VOYAGE, {"medic": {"difficulty": "easy"}, "rulings": {"revival": "Classic"}}, "/medic/difficulty", "a dm"),
        (RECOVERY, {"days": 1, "medic": {"id": "ana", "skill": 1}}, "/medic/skill", "one or the other"),
        (VOYAGE, {"inaccuracy": 0, "exit_after_day": 3}, "/exit_after_day", "does not make one"),
        (VOYAGE, {"target_number": 9}, "/target_number", "for a misjump"),
        (VOYAGE, {"thaw_after_days": 2}, "/thaw_after_days", "for a misjump"),
    ],
    "unknown_choice": [
        (JUMP, {"checks": ["middle"]}, "/checks", "entry, exit"),
        (JUMP, {"rulings": {"endurance_changes": {"13": 1}}}, "/rulings/endurance_changes/13", "2 to 12"),
        (VOYAGE, {"medic": {"dm": 1}, "rulings": {"revival": "gurps"}}, "/rulings/revival", "classic, cepheus"),
    ],
    "required": [
        (JUMP, {"characters": None, "dice": {"exit.check:ana": 7}}, "/characters", "required"),
        (JUMP, {"characters": None}, "/characters", "required"),
        (JUMP, one(endurance=None), "/characters/0/endurance", "required"),
        (f"{JUMP}/task", {}, "/level", "required"),
        (MISJUMP, {"first_day": 2}, "/target_number", "day 2"),
        (RECOVERY, {}, "/days", "required"),
        (VOYAGE, {"jump_roll": 0}, "/exit_after_day", "how many days"),
    ],
    "duplicate": [
        (JUMP, {"characters": [ANA, ANA]}, "/characters/1/id", "Character 1 in the list"),
        (JUMP, {"dice": {"exit.timing": 3, "exit.timing ": 4}}, "/dice/exit.timing ", "twice"),
    ],
    "impossible_dice": [
        (JUMP, {"dice": {"exit.check:ana": [7, 1]}}, "/dice/exit.check:ana", "2d6"),
        (JUMP, {"dice": {"exit.check:ana": [True, 1]}}, "/dice/exit.check:ana", "2d6"),
        (
            JUMP,
            {"dice": {"exit.level0.duration:ana": 60}},
            "/dice/exit.level0.duration:ana",
            "1d6 (one number from 1 to 6)",
        ),
        (
            REVIVAL,
            {"dice": {"thaw.medic:ana": 10, "thaw.injury:ana": 4, "thaw.damage:ana": 9}},
            "/dice/thaw.damage:ana",
            "1d6",
        ),
    ],
    "unknown_id": [
        (JUMP, {"dice": {"exit.check:Ana": 7}}, "/dice/exit.check:Ana", "Nobody"),
        (REVIVAL, {"medic": {"id": "bo"}}, "/medic/id", "unknown"),
        (VOYAGE, one(low_berth=True) | {"medic": {"id": "bo"}}, "/medic/id", "unknown"),
        (RECOVERY, {"days": 1, "surgery": ["Ana"]}, "/surgery/0", "unknown"),
    ],
    "unknown_roll": [
        (JUMP, {"dice": {"exit.check": 7}}, "/dice/exit.check", "whose"),
        (JUMP, {"dice": {"exit.timing:ana": 3}}, "/dice/exit.timing:ana", "The ship"),
        (JUMP, {"dice": {"exit.level5.vomiting:ana": 7}}, "/dice/exit.level5.vomiting:ana", "no such roll"),
        (JUMP, {"dice": {"thaw.medic:ana": 7}}, "/dice/thaw.medic:ana", "no such roll"),
        (MISJUMP, {"dice": {"day01.onset:ana": 7}}, "/dice/day01.onset:ana", "'day1.onset'"),
        (MISJUMP, {"dice": {"day{}.target": 7}}, "/dice/day{}.target", "no such roll"),
        (RECOVERY, {"days": 1, "dice": {"day1.onset:ana": 7}}, "/dice/day1.onset:ana", "no such roll"),
    ],
    "too_many_days": [
        (f"{MISJUMP}/odds", one(count=2000) | {"exit_after_day": 1}, "/days_to_roll", "12 days at most"),
    ],
    "medic_unfit": [
        (
            REVIVAL,
            {"characters": [ANA | {"medical_skill": 1, "loss": 4}, SLEEPER]},
            "/medic",
            "unable to act (sick bay)",
        ),
        (RECOVERY, one(loss=4) | NURSED, "/medic/id", "unable to act"),
    ],
    "no_sleepers": [
        (REVIVAL, one(low_berth=False), "/characters", "Nobody is in a low berth"),
    ],
    "cannot_be_revived": [(REVIVAL, one(low_berth=False) | {"thaw": ["ana"]}, "/thaw/0", "already awake")],
    "medic_dead": [
        (RECOVERY, one(dead=True) | NURSED, "/medic/id", "ana is dead"),
    ],
    "medic_untrained": [(RECOVERY, NURSED, "/medic/id", "untrained")],
    "cannot_have_surgery": [(RECOVERY, one(dead=True) | {"days": 1, "surgery": ["ana"]}, "/surgery/0", "dead")],
    "whole_answer": [(VOYAGE, {"onward": {}}, "", "Post its `next`"), (JUMP, {"next": {}}, "", "Post its `next`")],
    "misplaced_next": [
        (VOYAGE, {"first_day": 2, "target_number": 9}, "/first_day", "goes back to the call"),
        (MISJUMP, {"first_day": 2, "played": ["entry"]}, "/played", "goes back to the call"),
        (JUMP, {"first_day": 2, "target_number": 9}, "/first_day", "goes back to the call"),
    ],
    "medic_asleep": [
        (RECOVERY, one(loss=4, low_berth=True) | NURSED, "/medic/id", "asleep"),
    ],
    "already_played": [
        (VOYAGE, {"played": ["entry"], "first_day": 2}, "/inaccuracy", "stay a misjump"),
        (VOYAGE, {"played": ["entry", "exit"]}, "/played", "has ended"),
    ],
}


@pytest.mark.parametrize(
    ("code", "path", "fields", "pointer", "words"), [(code, *case) for code, cases in FAULTS.items() for case in cases]
)
def test_a_fault_is_named_once_with_its_place_and_its_code(client, code, path, fields, pointer, words):
    [fault] = post(client, path, **fields).json["errors"]
    assert (fault["pointer"], fault["code"]) == (pointer, code)
    assert words in fault["detail"]


def test_every_code_has_a_case_here_and_a_meaning_in_the_manual(client):
    [of_a_list] = client.post("/v1/characters", data="Ana 787A96\nBo 77777").json["errors"]
    assert {*FAULTS, of_a_list["code"]} == set(get_args(Code))
    manual = (ROOT / "docs/api.md").read_text("utf-8")
    assert [code for code in get_args(Code) if f"`{code}`" not in manual] == []


def test_every_fault_is_reported_at_once(client):
    roster = [{"id": "ana", "endurance": 0, "sick": "yes"}, {"id": "ana", "loss": -1}]
    dice = {"day1.onset:bo": 7, "day1.onset:ana": 1}
    found = faults(post(client, f"{MISJUMP}?detail=brief", seed="", first_day=3, characters=roster, dice=dice))
    assert set(found) == {
        *("/detail", "/seed", "/target_number", "/dice/day1.onset:bo", "/dice/day1.onset:ana"),
        *("/characters/0/endurance", "/characters/0/sick"),
        *("/characters/1/id", "/characters/1/loss", "/characters/1/endurance"),
    }


def test_a_problems_detail_is_its_first_fault_and_counts_the_others(client):
    assert post(client, characters=None).json["detail"] == "/characters: This is required."
    assert post(client, seed="", inaccuracy=-1, checks=7).json["detail"].endswith("instead. (And 2 more.)")
    assert client.post(JUMP, json=[]).json["detail"] == "The body: Must be an object in braces, not a list."


def test_only_the_first_hundred_faults_are_reported(client):
    found = faults(post(client, characters=[{"endurance": -1}] * 2000))
    assert list(found) == [f"/characters/{n}/endurance" for n in range(100)]


@pytest.mark.parametrize("path", [MISJUMP, f"{MISJUMP}/odds"])
def test_valid_dice_that_are_not_needed_come_back(client, path):
    assert post(client, path, dice={"day999.onset:ana": 7}).json["unused_dice"] == ["day999.onset:ana"]


def test_next_is_a_complete_request(client):
    roster = [{"name": "Marine", "upp": "789777", "count": 2, "overworked": True}, {"endurance": 5, "low_berth": True}]
    dice = {"day1.target": 12, "day1.onset:Marine#1": 12, "day1.endurance:Marine#1": 12, "day1.onset:Marine#2": 2}
    rulings = {"endurance_changes": {"12": -3, "9": None}}
    answer = post(client, MISJUMP, characters=roster, dice=dice | {"day2.target": [1, 1]}, rulings=rulings).json
    marine = {"name": "Marine", "strength": 7, "dexterity": 8, "endurance": 9, "overworked": True}
    marine |= {"intelligence": 7, "education": 7}
    assert answer["rulings"]["endurance_changes"] == {"2": 1, "3": 0, "4": 0, "10": -1, "11": -1, "12": -3}
    assert answer["next"] == {
        "seed": "1",
        "first_day": 2,
        "target_number": 9,
        "rulings": answer["rulings"],
        "dice": {"day2.target": [1, 1]},
        "characters": [
            {"id": "Marine#1", **marine, "loss": 3, "sick": True},
            {"id": "Marine#2", **marine},
            {"id": "2", "endurance": 5, "low_berth": True},
        ],
    }
    following = client.post(MISJUMP, json=answer["next"]).json
    assert (following["rulings"], following["next"]["target_number"]) == (answer["rulings"], 10)
    assert client.post(f"{MISJUMP}/odds", json=answer["next"]).json["results"][0]["falls_sick"] == 1


@pytest.mark.parametrize("target", [-MAX_TARGET, MAX_TARGET])
def test_next_stays_inside_the_stated_ranges_until_the_days_run_out(client, target):
    day = LAST_DAY - 1
    dice = {f"day{day}.target": 2 if target > 0 else 12}
    answer = post(client, MISJUMP, first_day=day, target_number=target, days_to_roll=9, dice=dice).json
    assert (answer["stopped"], answer["next"]["target_number"]) == ("limit", target)
    assert "no further" in faults(client.post(MISJUMP, json=answer["next"]))["/first_day"]


@pytest.mark.parametrize("odds", ["", "/odds"])
@pytest.mark.parametrize(
    ("path", "query", "fields"),
    [
        (JUMP, "inaccuracy=3&checks=exit,entry&sickness_dm=+1", {"inaccuracy": 3} | one(sickness_dm=1)),
        (JUMP, "checks=exit&checks=entry&name=null&upp=777777", one(name="null", **SEVENS)),
        (
            JUMP,
            "jump_roll=-1&dice.exit.check:ana=3,5&dice.exit.timing=4",
            {"jump_roll": -1, "dice": {"exit.check:ana": [3, 5], "exit.timing": 4}},
        ),
        (
            MISJUMP,
            "loss=2.0&overworked=True&rulings.endurance_changes.9=null",
            one(loss=2, overworked=True) | {"rulings": {"endurance_changes": {"9": None}}},
        ),
        (JUMP, "checks=exit", {"checks": ["exit"]}),
        (JUMP, "checks=null", {}),
        (JUMP, "at_seconds=600", {"at_seconds": 600}),
        (REVIVAL, "rulings.revival=cepheus&medic.dm=-1", {"rulings": {"revival": "cepheus"}, "medic": {"dm": -1}}),
        (REVIVAL, "medic.skill=null&count=2", {"medic": {"skill": None}} | one(count=2)),
        (REVIVAL, "medic.skill=0&medic.difficulty=Easy", {"medic": {"skill": 0, "difficulty": "easy"}}),
    ],
)
def test_a_quick_check_answers_as_the_post_would(client, path, odds, query, fields):
    answer = client.get(f"{path}{odds}?seed=007&id=ana&endurance=7&{query}")
    assert (answer.status_code, answer.data) == (200, post(client, path + odds, seed="007", **fields).data)


@pytest.mark.parametrize(
    ("query", "pointer", "words"),
    [
        ("", "/characters/0/endurance", "required"),
        ("endurance=seven", "/characters/0/endurance", "whole number"),
        ("endurance=", "/characters/0/endurance", "whole number"),
        ("endurance=7&endurance=8", "/characters/0/endurance", "more than once"),
        ("endurance=7&medic.skil=1", "/medic.skil", "'medic.skill'"),
        ("endurance=7&medic=2", "/medic", "'medic.skill'"),
        ("endurance=7&medic_skill=2", "/medic_skill", "'medic.skill'"),
        ("endurance=7&revival=classic", "/revival", "'rulings.revival'"),
        ("endurance=7&Edition=classic", "/Edition", "'rulings.revival'"),
        ("endurance=7&rulings.edition=classic", "/rulings.edition", "'rulings.revival'"),
        ("endurance=7&fromat=text", "/fromat", "'format'"),
        ("endurance=7&dice=3", "/dice", "dice.KEY=VALUE"),
        ("endurance=7&format=pdf", "/format", "json, text, report, discord, foundry"),
        ("endurance=7&audience=player", "/audience", "for the referee"),
    ],
)
def test_a_quick_checks_fault_points_into_the_body_that_it_stands_for(client, query, pointer, words):
    assert words in faults(client.get(f"{REVIVAL}?{query}"))[pointer]


def test_a_voyage_takes_a_quick_check_too(client):
    answer = client.get(f"{VOYAGE}?seed=1&id=ana&endurance=7&jump_roll=0&exit_after_day=2")
    assert (answer.status_code, answer.data) == (200, post(client, VOYAGE, jump_roll=0, exit_after_day=2).data)


def test_a_quick_recovery_names_each_patient_in_a_parameter_of_its_own(client):
    query = "id=Reyes, Ana&count=2&endurance=7&chest_damage=9&needs_surgery=true&days=2&medic.skill=1"
    answer = client.get(f"{RECOVERY}?{query}&surgery=Reyes, Ana%231&surgery=Reyes, Ana%232").json
    assert [who["chest_damage"] for who in answer["results"]] == [3, 3]


@pytest.mark.parametrize(
    "field",
    [marshmallow.fields.Integer(), Integer("A number.", 0, 9, data_key="n"), Integer("A number.", 0, 9, validate=bool)],
)
def test_a_form_refuses_any_marshmallow_option_that_it_would_ignore(field):
    with pytest.raises(TypeError, match="marshmallow's options"):
        Form.from_dict({"number": field})()
