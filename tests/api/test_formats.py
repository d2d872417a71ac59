import html
import re

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sickbay.rules import Character, Dice, voyage
from tests.helpers import ANA, PROCEDURES, all_rolls, faults

HOSTILE = "@everyone **Bo** <img src=x> [[1d6]] @UUID[x] https://a.example <@1> #macro"
SECRET = {"seed": "hush-hush", "target_number": 777, "exit_after_day": 23}
CREW = [{"id": "bo", "name": HOSTILE, "endurance": 4, "medical_skill": 1}, {"endurance": 7, "low_berth": True}]
CALLS = {
    "jump-sickness": {"inaccuracy": 6},
    "jump-sickness/task": {"level": 0},
    "misjump-sickness": {"target_number": 4, "days_to_roll": 3},
    "low-passage": {},
    "voyage": {"exit_after_day": 3, "target_number": 4, "dice": {"exit.check:bo": 5}},
}
each_call = pytest.mark.parametrize("procedure", CALLS)
each_format = pytest.mark.parametrize("form", ["text", "discord", "foundry"])


def ask(client, procedure, query="", **fields):
    return client.post(
        f"/v1/{procedure}?{query}", json={"seed": "1", "characters": CREW, **CALLS.get(procedure, {}), **fields}
    )


def prose(response):
    assert response.status_code in (200, 202)
    return "\n".join(message["content"] for message in response.json["messages"]) if response.is_json else response.text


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
    assert len(arithmetic.findall(prose(ask(client, procedure, query)))) == len(rolls) > 0
    assert not arithmetic.findall(prose(ask(client, procedure, f"{query}&detail=summary")))


@each_call
def test_a_json_summary_is_the_answer_without_its_rolls(client, procedure):
    def without_rolls(node):
        if isinstance(node, dict):
            return {key: without_rolls(value) for key, value in node.items() if key != "rolls"}
        return [without_rolls(item) for item in node] if isinstance(node, list) else node

    assert ask(client, procedure, "detail=summary").json == without_rolls(ask(client, procedure).json)


@pytest.mark.parametrize(("procedure", "breakdown"), list(zip(PROCEDURES, ["levels", "days", "deaths"], strict=True)))
def test_odds_come_as_bars_and_as_summaries_but_not_as_chat(client, procedure, breakdown):
    path, fields = f"{procedure}/odds", CALLS[procedure]
    assert re.search(r"[█▒·]{20} +\d+\.\d%", ask(client, path, "format=text", **fields).text)
    assert f'"{breakdown}"' in ask(client, path, **fields).text
    assert f'"{breakdown}"' not in ask(client, path, "detail=summary", **fields).text
    assert list(faults(ask(client, path, "format=discord", **fields))) == ["/format"]


@pytest.mark.parametrize("query", ["format=discord", "format=foundry", "format=text&audience=player"])
@pytest.mark.parametrize(
    ("procedure", "fields"),
    [
        ("misjump-sickness", {"days_to_roll": 5}),
        ("misjump-sickness", {"characters": [ANA | {"rolls_own_dice": True}]}),
        ("misjump-sickness", {"days_to_roll": None, "detail": "summary"}),
        ("voyage", {"detail": "summary"}),
    ],
)
def test_players_are_not_told_the_seed_the_target_or_the_day_of_exit(client, query, procedure, fields):
    query += f"&detail={fields.get('detail', 'full')}"
    body = SECRET | {key: value for key, value in fields.items() if key != "detail"}
    secrets = re.compile(r"hush|\b7\d\d\b|\bTN\b|\b23\b")
    assert not secrets.findall(prose(ask(client, procedure, query, **body)))
    for_referee = query.replace("&audience=player", "") + "&audience=referee"
    assert len(set(secrets.findall(prose(ask(client, procedure, for_referee, **body))))) >= 2


def test_odds_for_players_keep_the_same_secrets(client):
    told = ask(client, "misjump-sickness/odds", "format=text&audience=player", **SECRET).text
    assert not re.findall(r"777|\bTN\b|\b[25]3\b", told)


@pytest.mark.parametrize("form", ["discord", "foundry"])
def test_chat_answers_carry_the_seed_and_next_for_the_referee(client, form):
    answer = ask(client, "misjump-sickness", f"format={form}").json
    assert answer == {"seed": "1", "next": ask(client, "misjump-sickness").json["next"], "messages": answer["messages"]}
    waiting = ask(client, "jump-sickness", f"format={form}", characters=[ANA | {"rolls_own_dice": True}])
    assert (waiting.status_code, waiting.json["awaiting"][0]["id"]) == (202, "entry.check:ana")


@each_call
def test_a_name_is_intact_in_json_and_inert_elsewhere(client, procedure):
    told = {form: prose(ask(client, procedure, f"format={form}")) for form in ("text", "discord", "foundry")}
    assert HOSTILE in ask(client, procedure, characters=[CREW[0]]).text
    assert HOSTILE in told["text"].replace("\u200b", "")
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
    messages = ask(client, "low-passage", "format=discord", characters=roster).json["messages"]
    assert len(messages) > 3
    assert all(message["content"].startswith("**Marine") for message in messages[1:])
    assert all(message["allowed_mentions"] == {"parse": []} for message in messages)


@given(st.text("*@\\😀a", min_size=90, max_size=100), st.integers(1, 60))
def test_no_discord_message_passes_the_limit(client, name, days):
    roster = [{"id": f"{n}{name}", "name": name, "endurance": 33, "loss": 4, "medical_skill": 0} for n in range(9)]
    answer = ask(client, "voyage", "format=discord", characters=[*roster, CREW[1]], exit_after_day=days, dice={})
    assert all(0 < len(message["content"].encode("utf-16-le")) <= 4000 for message in answer.json["messages"])


@each_call
def test_each_foundry_rolls_terms_add_up_to_its_total(client, procedure):
    messages = ask(client, procedure, "format=foundry&audience=referee").json["messages"]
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


def test_foundry_players_do_not_get_the_ships_rolls(client):
    assert ask(client, "misjump-sickness", "format=foundry").json["messages"][0]["rolls"] == []


@pytest.mark.parametrize("asleep", [0, 1, 300])
def test_a_large_answer_written_in_pieces_is_the_same_json(client, asleep):
    roster = [Character(f"p{n}", 7, low_berth=n < asleep) for n in range(300)]
    whole = msgspec.json.encode(voyage.roll(roster, Dice("1"), exit_after_day=3))
    body = {"seed": "1", "exit_after_day": 3, "characters": msgspec.to_builtins(roster)}
    assert client.post("/v1/voyage", json=body).data == whole


@pytest.mark.parametrize(
    ("state", "exit_after_day", "dice", "outcome"),
    [
        ({}, 1, {"day1.onset:ana": 2}, "well"),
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
def test_a_misjump_report_tells_apart_those_with_nothing_lost(client, state, exit_after_day, dice, outcome):
    body = {"characters": [ANA | state], "exit_after_day": exit_after_day, "dice": dice}
    assert f"\n- ana: {outcome}\n" in client.post("/v1/misjump-sickness?format=text", json=body).text
