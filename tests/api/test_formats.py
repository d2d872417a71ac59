import html
import re
import unicodedata
from itertools import groupby

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sickbay.reports.log import narrated
from sickbay.rules import Character, Dice, voyage
from tests.helpers import ANA, PROCEDURES, all_rolls, faults, prose

HOSTILE = "@everyone **Bo** <img src=x> [[1d6]] @UUID[x] https://a.example <@1> #macro"
CREW = [
    {"id": "bo", "name": HOSTILE, "endurance": 4, "medical_skill": 1, "loss": 1},
    {"endurance": 7, "low_berth": True},
]
CALLS = {
    "jump-sickness": {"inaccuracy": 6},
    "jump-sickness/task": {"level": 0},
    "misjump-sickness": {"target_number": 4, "days_to_roll": 3},
    "low-passage": {},
    "recovery": {"days": 2},
    "voyage": {"exit_after_day": 3, "target_number": 4, "dice": {"exit.check:bo": 5}},
}
each_call = pytest.mark.parametrize("procedure", CALLS)
each_format = pytest.mark.parametrize("form", ["text", "report", "discord", "foundry"])


def ask(client, procedure, query="", **fields):
    return client.post(
        f"/v1/{procedure}?{query}", json={"seed": "1", "characters": CREW, **CALLS.get(procedure, {}), **fields}
    )


def test_text_gives_the_outcome_and_then_the_arithmetic(client):
    dice = {"thaw.medic:ana": [12], "thaw.injury:ana": 4, "thaw.damage:ana": [5], "thaw.motor_weeks:ana": 1}
    dice |= {"thaw.healing_delay:ana": 1, "thaw.skin_weeks:ana": 2}
    response = ask(
        client, "low-passage", "format=text", characters=[ANA], medic={"skill": 2, "education": 9}, dice=dice
    )
    assert response.content_type == "text/plain; charset=utf-8"
    assert response.text.splitlines() == [
        "Low passage: 1 injured",
        "  | Attending: The medic (Medical 2, EDU 9), needing 11 or less (difficult).",
        "  | This is below the skill that commercial lines promise.",
        "- ana: wakes injured (5 damage to the chest, no healing for 1 day, ashen skin for 2 weeks)",
        "  | Attendant: failure. Passenger: outstanding success.",
        "  |   Attendant's revival test: 1d20 (12, supplied) = 12 against 11, failed",
        "  |   Limit the injury: 1d20 (4, supplied) = 4 against 14, passed",
        "  |   Chest damage: 1d6 (5, supplied) = 5",
        "  |   Days before healing starts: 1d6 (1, supplied) = 1",
        "  |   Weeks of ashen skin: 1d6 (2, supplied) = 2",
        "",
        "Seed: 1",
        "  | Not needed: the dice for thaw.motor_weeks:ana",
    ]


@pytest.mark.parametrize(
    ("accept", "query", "is_text"),
    [
        ("text/plain", "", True),
        ("text/plain; charset=utf-8", "", True),
        ("Text/Plain;charset=UTF-8;q=0.9, */*;q=0.1", "", True),
        ("application/json; charset=utf-8, text/plain;q=0.5", "", False),
        ("text/plain", "format=json", False),
        ("application/json, text/plain, */*", "", False),
        ("text/html,*/*;q=0.8", "", False),
    ],
)
def test_accept_can_choose_text(client, accept, query, is_text):
    response = client.get(f"/v1/low-passage?endurance=7&{query}", headers={"Accept": accept})
    assert response.mimetype == ("text/plain" if is_text else "application/json")


@each_call
@each_format
def test_a_report_has_a_line_for_every_roll_and_a_summary_has_none(client, procedure, form):
    query, arithmetic = f"format={form}&audience=referee", re.compile(r"\dd\d+ \(")
    rolls = list(all_rolls(ask(client, procedure).json))
    assert len(arithmetic.findall(prose(ask(client, procedure, f"{query}&detail=full")))) == len(rolls) > 0
    assert not arithmetic.findall(prose(ask(client, procedure, f"{query}&detail=summary")))


@each_call
def test_a_json_summary_is_the_answer_without_its_rolls(client, procedure):
    def without_rolls(node):
        if isinstance(node, dict):
            return {key: without_rolls(value) for key, value in node.items() if key != "rolls"}
        return [without_rolls(item) for item in node] if isinstance(node, list) else node

    assert ask(client, procedure, "detail=summary").json == without_rolls(ask(client, procedure).json)


@pytest.mark.parametrize(("procedure", "breakdown"), list(zip(PROCEDURES, ["levels", "days", "deaths"], strict=True)))
def test_odds_come_as_bars_as_summaries_and_for_discord(client, procedure, breakdown):
    path, fields = f"{procedure}/odds", CALLS[procedure]
    bar = r"[█▒·]{20} +\d+\\?\.\d%"
    assert re.search(bar, ask(client, path, "format=text", **fields).text)
    assert re.search(bar, prose(ask(client, path, "format=discord&audience=referee", **fields)))
    assert re.search(bar, ask(client, path, "format=report", **fields).json["report"][1]["figures"][-1])
    assert f'"{breakdown}"' in ask(client, path, **fields).text
    assert f'"{breakdown}"' not in ask(client, path, "detail=summary", **fields).text
    assert list(faults(ask(client, path, "format=foundry", **fields))) == ["/format"]


@each_call
@pytest.mark.parametrize("detail", ["", "&detail=full", "&detail=summary"])
@pytest.mark.parametrize(("form", "field"), [("report", "report"), ("discord", "messages"), ("foundry", "messages")])
def test_words_are_added_to_the_whole_json_answer(client, procedure, form, field, detail):
    answer = ask(client, procedure, f"format={form}{detail}").json
    assert answer.pop(field)
    assert answer == ask(client, procedure, detail).json


@pytest.mark.parametrize(("form", "field"), [("report", "report"), ("discord", "messages"), ("foundry", "messages")])
def test_a_202_has_words_too(client, form, field):
    waiting = ask(client, "jump-sickness", f"format={form}", characters=[ANA | {"rolls_own_dice": True}])
    assert (waiting.status_code, list(waiting.json)) == (202, [field, "seed", "awaiting", "next"])


def test_a_report_is_plain_text_for_the_referee_with_a_block_for_each_person(client):
    roster = [{"name": "<Marine>", "endurance": 7}] * 2
    assert ask(client, "jump-sickness/task", "format=report", level=2, characters=roster).json["report"] == [
        {
            "character": None,
            "subject": "Task 1 while jump sick",
            "outcome": "level 2, disorientation",
            "lines": [],
            "role": "heading",
        },
        {"character": "<Marine>", "subject": "<Marine>", "outcome": "DM -2", "lines": []},
        {"character": "<Marine> (2)", "subject": "<Marine> (2)", "outcome": "DM -2", "lines": []},
        {"character": None, "subject": "Seed", "outcome": "1", "lines": [], "role": "seed"},
    ]


def test_a_voyages_report_marks_the_blocks_of_each_leg(client):
    blocks = ask(client, "voyage", "format=report", medic={"skill": 1}, thaw_after_days=0).json["report"]
    legs = [block.get("leg") for block in blocks]
    assert [leg for leg, _ in groupby(legs)] == [None, "entry", "jump", "misjump", "exit", "low_passage", None]


@each_call
@pytest.mark.parametrize("form", ["discord", "foundry"])
def test_chat_is_a_summary_unless_more_is_asked_for(client, procedure, form):
    usual, summary, full = (
        ask(client, procedure, f"format={form}{detail}").json["messages"]
        for detail in ("", "&detail=summary", "&detail=full")
    )
    assert usual == summary
    assert len(str(summary)) < len(str(full))


SHIP = [{"name": "Crew", "endurance": 7, "count": 10}, {"name": "Low", "endurance": 7, "count": 12, "low_berth": True}]


@pytest.mark.parametrize(("form", "most"), [("discord", 2), ("foundry", 8)])
def test_an_ordinary_voyage_does_not_flood_the_channel(client, form, most):
    response = client.post(f"/v1/voyage?format={form}", json={"seed": "1", "inaccuracy": 2, "characters": SHIP})
    assert len(response.json["messages"]) <= most


@pytest.mark.parametrize("procedure", ["low-passage", "low-passage/odds", "voyage"])
def test_every_summary_names_the_attendant_and_what_was_assumed(client, procedure):
    told = prose(client.post(f"/v1/{procedure}?format=discord", json={"characters": SHIP}))
    assert "A line's physician (Medical 3, EDU 6)" in told
    assert "skill and education had to be assumed" in told


def dice_in(message):
    return [[die["result"] for die in roll["terms"][0].get("results", [])] for roll in message["rolls"]]


@pytest.mark.parametrize(
    ("procedure", "fields", "steps"),
    [
        ("jump-sickness", {"inaccuracy": 12}, ["entry.check", "entry.severity", "exit.check", "exit.severity"]),
        ("jump-sickness/task", {}, ["task1.headache"]),
        ("misjump-sickness", {}, ["day3.endurance"]),
        ("low-passage", {"dice": {"thaw.medic:ana": [12]}}, ["thaw.medic", "thaw.injury"]),
        ("recovery", {"days": 2}, ["day2.endurance"]),
    ],
)
def test_a_foundry_summary_carries_each_persons_deciding_rolls(client, procedure, fields, steps):
    answer = ask(client, procedure, "format=foundry", characters=[ANA | {"loss": 3}], **fields).json
    faces = {roll["id"]: roll["faces"] for roll in all_rolls(answer["results"])}
    headline, message = answer["messages"]
    assert (headline["character"], headline["rolls"], message["character"]) == (None, [], "ana")
    assert dice_in(message) == [faces[f"{step}:ana"] for step in steps]


def test_a_voyages_foundry_summary_carries_the_rolls_behind_its_log(client):
    dice = {"day1.onset:ana": [1, 1], "day2.onset:ana": [6, 6], "day2.endurance:ana": [5, 4], "thaw.medic:2": [1]}
    dice |= {
        "day3.endurance:ana": [1, 2],
        "entry.check:ana": [3, 3],
        "exit.check:ana": [2, 2],
        "exit.severity:ana": [4],
    }
    fields = {"characters": [ANA, CREW[1]], "exit_after_day": 2, "dice": dice, "medic": {"skill": 9}}
    messages = ask(client, "voyage", "format=foundry", thaw_after_days=1, **fields).json["messages"]
    shown = [dice_in(message) for message in messages]
    assert shown == [[], [[3, 3]], [], [[5, 4]], [[2, 2], [4]], [], [[1, 2]], [[1]]]


@pytest.mark.parametrize("query", ["", "&detail=full", "&detail=full&audience=referee"])
def test_no_foundry_message_has_more_than_twenty_dice(client, query):
    messages = ask(client, "voyage", f"format=foundry{query}", characters=SHIP, exit_after_day=30, dice={}).json[
        "messages"
    ]
    assert max(sum(map(len, dice_in(message))) for message in messages) == 20


def test_foundry_gives_each_prompt_a_message_and_lets_the_unscathed_share_one(client):
    players = [{"id": name, "endurance": 7, "rolls_own_dice": True} for name in ("ana", "bo")]
    asked = ask(client, "misjump-sickness", "format=foundry", characters=players).json["messages"]
    assert [message["character"] for message in asked] == [None, "ana", "bo"]
    well = ask(client, "misjump-sickness", "format=foundry", characters=SHIP, target_number=99).json["messages"]
    assert [message["character"] for message in well] == [None, None]
    assert "10 people (Crew#1, " in well[1]["content"]


@pytest.mark.parametrize(
    "procedure", [*(name for name in CALLS if name != "voyage"), *(f"{name}/odds" for name in PROCEDURES)]
)
def test_every_answer_repeats_the_names_and_the_rulings(client, procedure):
    roster = [ANA | {"name": "Ana"}, {"name": "Bo", "endurance": 7, "loss": 5}]
    answer = ask(client, procedure, characters=roster, rulings={"revival": "classic"}).json
    assert ([result["name"] for result in answer["results"]], answer["rulings"]["revival"]) == (
        ["Ana", "Bo"],
        "classic",
    )


@each_call
def test_a_name_is_intact_in_json_and_inert_elsewhere(client, procedure):
    told = {form: prose(ask(client, procedure, f"format={form}")) for form in ("text", "discord", "foundry")}
    assert HOSTILE in ask(client, procedure).text
    assert HOSTILE in unicodedata.normalize("NFKC", told["text"]).replace("\u200b", "")
    assert HOSTILE in re.sub(r"\\(.)|\u200b", r"\1", told["discord"])
    assert HOSTILE in html.unescape(told["foundry"]).replace("\u200b", "")
    assert not re.findall(r"\[\[| #m|^[@/!]", told["text"], re.MULTILINE)
    assert not re.findall(r"@everyone|\*\*Bo|(?<!\\)<|s://", told["discord"])
    assert not re.findall(r"<img|\[\[|@UUID|://", told["foundry"])


def test_people_who_share_a_name_are_told_apart(client):
    roster = [{"name": "Marine", "count": 2}, {"name": "Marine", "id": "sarge"}, {"name": "Ana", "id": "a"}, {}]
    text = ask(
        client, "jump-sickness", "format=text&detail=summary", characters=[who | {"endurance": 7} for who in roster]
    ).text
    assert re.findall(r"^- (.*?):", text, re.MULTILINE) == [
        "Marine#1",
        "Marine#2",
        "Marine (sarge)",
        "Ana",
        "Traveller 4",
    ]


def test_discord_messages_split_between_people(client):
    roster = [{"name": "Marine", "endurance": 7, "count": 60}]
    messages = ask(client, "low-passage", "format=discord&detail=full", characters=roster).json["messages"]
    assert len(messages) > 3
    assert all(message["content"].startswith("**Marine") for message in messages[1:])
    assert all(message["allowed_mentions"] == {"parse": []} for message in messages)


@given(st.text("*@\\😀a", min_size=90, max_size=100), st.integers(1, 60))
def test_no_discord_message_passes_the_limit(client, name, days):
    roster = [{"id": f"{n}{name}", "name": name, "endurance": 33, "loss": 4, "medical_skill": 0} for n in range(9)]
    answer = ask(
        client, "voyage", "format=discord&detail=full", characters=[*roster, CREW[1]], exit_after_day=days, dice={}
    )
    assert all(0 < len(message["content"].encode("utf-16-le")) <= 4000 for message in answer.json["messages"])


@each_call
def test_each_foundry_rolls_terms_add_up_to_its_total(client, procedure):
    messages = ask(client, procedure, "format=foundry&audience=referee&detail=full").json["messages"]
    rolls = [roll for message in messages for roll in message["rolls"]]
    assert sorted(roll["total"] for roll in rolls) == sorted(r["total"] for r in all_rolls(ask(client, procedure).json))
    for roll in rolls:
        total, sign = 0, 1
        for term in roll["terms"]:
            assert term["evaluated"]
            if term["class"] == "OperatorTerm":
                sign = {"+": 1, "-": -1}[term["operator"]]
            else:
                total += sign * (
                    sum(die["result"] for die in term["results"]) if term["class"] == "Die" else term["number"]
                )
        assert (roll["class"], roll["total"], roll["formula"].isascii()) == ("Roll", total, True)


@pytest.mark.parametrize("asleep", [0, 1, 300])
def test_a_large_answer_written_in_chunks_is_the_same_json(client, asleep):
    roster = [Character(f"p{n}", 7, low_berth=n < asleep) for n in range(300)]
    whole = msgspec.json.encode(narrated(voyage.roll(roster, Dice("1"), exit_after_day=3)))
    body = {"seed": "1", "exit_after_day": 3, "characters": msgspec.to_builtins(roster)}
    assert client.post("/v1/voyage", json=body).data == whole
    assert client.post("/v1/voyage?format=report", json=body).data.endswith(b"}]," + whole[1:])
