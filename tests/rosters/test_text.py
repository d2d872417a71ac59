"""What holds for a list of any form: its markup, its limits and its answer."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.actors import twodsix
from tests.helpers import PROCEDURES
from tests.rosters.lists import ANA, BO, IMPORT, answer, doubts, people


def test_what_a_terminal_or_a_web_page_adds_is_taken_off(client):
    assert people(client, "\x1b[32mAna Reyes\x1b[0m 787A96\nBo\xa0Harper\xa0665\u200b777") == [ANA, BO]


@pytest.mark.parametrize("upp", ["7A8-9B6", "7a8\u20139b6", "7A8 9B6", "7 A 8 9 B 6", "7-A-8-9-B-6", "7A8-9B6-4"])
def test_a_profile_is_spelt_the_same_in_a_list_and_in_a_request(client, upp):
    assert people(client, f"Ana {upp}") == people(client, f"Name,UPP\nAna,{upp}") == [("Ana", "7A89B6", None)]
    spelt, plain = (
        client.get("/v1/misjump-sickness", query_string={"upp": each, "seed": 1}) for each in (upp, "7A89B6")
    )
    assert (spelt.status_code, spelt.json) == (200, plain.json)


@pytest.mark.parametrize("procedure", [*PROCEDURES, "voyage"])
def test_any_call_accepts_the_roster(client, procedure):
    roster = answer(client, "Name,UPP,Medic,Low berth,Count\nAna,787A96,2,no,\nAna,665777,,yes,2\n,777777,,,")
    assert client.post(f"/v1/{procedure}", json=roster).status_code == 200


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("", 1, "Nobody was found"),
        ("\nshopping list", 2, "Nobody was found"),
        ("Name,UPP\n", 1, "Nobody was found"),
        (r"{\rtf1 Ana 787A96}", 1, "not plain text"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00" + bytes(range(256)), 1, "Save a spreadsheet as CSV"),
        ("Ana 787A96\n" * 2001, 2001, "at most 2,000 people"),
        ("Marine x1500 777777\nThug x501 777777", 2, "the most is 2,000"),
        ("Notes\n" * 25_001, 25_001, "at most 25,000 lines"),
        (("N" * 999 + "\n") * 1000 + "Ana 787A96", 1001, "at most 1,000,000 characters"),
        ("Ana 787A96\n" + "7" * 10_001, 2, "at most 10,000 characters"),
    ],
    ids=range(10),
)
def test_a_body_that_is_no_roster_is_refused(client, body, line, words):
    assert words in doubts(client, body)[line]


def test_the_empty_rows_at_the_end_of_a_spreadsheet_are_outside_the_limits(client):
    assert people(client, "Name;UPP\r\nAna Reyes;787A96\r\n" + ";\r\n" * 1_000_000) == [ANA]


def test_every_line_in_doubt_is_named_at_once(client):
    problem = client.post(IMPORT, data="Ana 087A96\nBo 665777\nCy 7777777").json
    assert (
        problem["detail"]
        == 'Line 1: "Ana 087A96": Give a full STR, DEX and END of 1 or more, before any wounds. (And 1 more.)'
    )
    assert [(fault["pointer"], fault["line"]) for fault in problem["errors"]] == [("", 1), ("", 3)]


def test_each_line_is_a_source_of_somebody_or_is_ignored(client):
    lines = ["Crew", "2x Marine", "Human, age 22", "STR DEX END", "7 8 9", "Medi-", "cal-1", "Cutlass", "", "Bo 665777"]
    found = answer(client, "\r\n".join(lines))
    marine = [2, 4, 5, 6, 7]
    assert [(source["id"], source["lines"]) for source in found["sources"]] == [
        ("Marine#1", marine),
        ("Marine#2", marine),
        ("Bo", [10]),
    ]
    assert found["ignored"] == [{"line": number, "text": lines[number - 1]} for number in (1, 3, 8)]


ENTRY = {"name": "Ana", "upp": "787A96", "endurance": 5, "low_berth": True}


@pytest.mark.parametrize("body", [ENTRY, [ENTRY], {"characters": [ENTRY], "seed": 1}])
def test_a_roster_in_our_own_json_is_read(client, body):
    found = answer(client, json.dumps(body, indent=2).encode("utf-8-sig"))
    assert found["characters"] == answer(client, "Ana 785A96 (low berth)")["characters"]
    assert client.post(IMPORT, json=found).json == found


@pytest.mark.parametrize(
    ("path", "body", "pointer", "words"),
    [
        (IMPORT, twodsix(), "", "Post it to /v1/foundry/characters"),
        ("/v1/foundry/characters", [ENTRY], "", "Post it to /v1/characters"),
        (IMPORT, {"hero": "Ana"}, "", "Write each person as"),
        (IMPORT, ENTRY | {"loss": -1}, "/loss", "whole number"),
        (IMPORT, [{"name": "Bo"}, ENTRY], "/0/endurance", "required"),
        (IMPORT, {"characters": [ENTRY | {"age": 38}]}, "/characters/0/age", "no such field"),
    ],
)
def test_other_json_is_told_what_to_do(client, path, body, pointer, words):
    [fault] = client.post(path, json=body).json["errors"]
    assert fault["pointer"] == pointer
    assert words in fault["detail"]


def test_a_form_or_broken_json_is_not_read_as_a_list(client):
    form = client.post(IMPORT, data={"file": (io.BytesIO(b"Ana 787A96"), "crew.txt")})
    assert (form.status_code, "--data-binary" in form.json["detail"]) == (415, True)
    assert "not JSON" in client.post(IMPORT, data="{name: 'Ana', upp: '787A96'}").json["detail"]


PIECES = [
    *'\n\n\n ,;:|\t"()-7A',
    "  ",
    "Name",
    "UPP",
    "END",
    "STR",
    "DEX",
    "Medic",
    "Skills",
    "Count",
    "id",
    "Ana",
    "x2",
    "{|\n",
    "Name,UPP,Skill,Level\n",
    "II",
]
PIECES += [
    "787A96",
    "665777",
    "Name,UPP,Loss\n",
    "STR DEX END\n",
    "7 8 7 ",
    "Cr",
    "10",
    "\u017f",
    "\u0131",
    "K",
    "٣",
    "\x00",
    "\x07",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map(lambda pieces: "".join(pieces).encode()) | st.binary())
def test_any_body_gives_a_roster_or_a_refusal_by_line(client, body):
    response = client.post(IMPORT, data=body)
    if response.status_code == 200:
        assert client.post("/v1/misjump-sickness", json=response.json).status_code == 200
    elif b"{" in body:  # It may be taken for JSON, whose faults have no lines.
        assert response.status_code in (400, 422)
    else:
        assert min(doubts(client, body)) >= 1


NOTES = ["", "Later, she joined the 1142nd fleet.", "872-876: Survey School", "Cargo: 123456 tons", "Cr125750"]
NOTES += ["Homeworld: Regina A788899-C", "Scout (3 terms)", "Admin-1, Pilot-2", "Her father is dead."]
FORMS = ["{} {}", "- **{}**: {}", "{1} {0}", "Name: {}\nUPP: {}", "## {}\n\nProfile {}", "{}\n{}"]
_sheets = st.tuples(
    st.sampled_from(["Ana Reyes", "Bo van Harper", "Zoë O'Neil"]),
    st.text("23456789ABC", min_size=5, max_size=5).map("A{}".format),
    st.none() | st.integers(0, 4),
    st.sampled_from(FORMS),
    st.lists(st.sampled_from(NOTES), max_size=3),
)


@given(st.lists(_sheets, min_size=1, max_size=5, unique_by=lambda sheet: sheet[:2]))
def test_notes_change_nobody_and_every_line_is_accounted_for(client, sheets):
    blocks = [
        [form.format(name, upp), *notes, *([] if skill is None else [f"Medic-{skill}"])]
        for name, upp, skill, form, notes in sheets
    ]
    text = "\n\n".join(map("\n".join, blocks))
    assert people(client, text) == [sheet[:3] for sheet in sheets]
    found = answer(client, text)
    numbers = [line for source in found["sources"] for line in source["lines"]]
    numbers += [ignored["line"] for ignored in found["ignored"]]
    assert sorted(numbers) == [number for number, line in enumerate(text.split("\n"), 1) if line]
