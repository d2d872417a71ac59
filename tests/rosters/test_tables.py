"""Tables with a header."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sickbay.api.input.roster import CharacterForm
from sickbay.rosters.titles import field_named
from sickbay.rules.character import EHEX
from tests.rosters.lists import BO, DOCTOR_ANA, answer, doubts, people


@pytest.mark.parametrize(
    "table",
    [
        "Name,UPP,Medic\nAna Reyes,787A96,2\nBo Harper,665777,",
        "Name,UPP,Medic\nAna Reyes,787A96,2.0\nBo Harper,665777",
        "sep=;\nMedizin;UPP;Name;\n2;787A96;Ana Reyes;\n;;;\n-3;665777;Bo Harper;",
        "name:upp:medical_skill\nAna Reyes:787-A96:Medic-2\nBo Harper:'665777:-",
        '"Character", "Cash", "Profile", "Skills"\n"Ana Reyes", "125500", "787A96", "Pilot-1,\nMedic-2"\n'
        '"Bo Harper", "777777", "665777", "Veterinary Medicine-1"',
        "Name,UPP,Skills\nAna Reyes,787A96,Pilot-1, Medic-2\nBo Harper,665777,Pilot-1",
        "Name\tAge\tSOC\tEDU\tINT\tEND\tEND (DM)\tDEX\tSTR\tMedic\nAna Reyes\t38\t6\t9\tA\t7\t0\t8\t7\t2\n"
        "Bo Harper\t22\t7\t7\t7\t5\t-1\t6\t6\t\nTotal\t60\t13\t16\t17\t12\t-1\t14\t13\t2",
        "| **Name** | UPP | Medic |\n|:-|-|-:|\n| **Ana Reyes** | `787A96` | 2 |\n| Bo Harper | 665777 | |\n\nEnd",
        "Last name,First name,UPP,Medic\nReyes,Ana,787A96,2\nHarper,Bo,665777,none",
        "No.,Name,UPP,Skill 1,Skill 2\n1,Ana Reyes,787A96,Pilot-1,Medic-2\n2,Bo Harper,665777,,",
        "Name,UPP,Skill,Level\nAna Reyes,787A96,Pilot,3\nAna Reyes,787A96,Medic,2\nBo Harper,665777,Pilot,1",
        "Name,UPP,Skill 1,Level 1,Skill 2,Level 2\nAna Reyes,787A96,Pilot,1,Medic,2\nBo Harper,665777",
        "Name,UPP,Role,Terms,Medic\nAna Reyes,787A96,Medic,3,2\nBo Harper,665777,Medic,1,",
        "Name\tUPP\tMedic\nCREW\nAna Reyes\t787A96\t2\nLOW PASSENGERS\t\t\nBo Harper\t665777\t",
        '{| class="wikitable"\n! Name !! UPP !! Medic\n|-\n| [[Ana Reyes]] || 787A96 || 2\n|-\n'
        "| ''Bo Harper'' || 665777 ||\n|}",
        '{|\n! scope="col" | Name\n! Medic\n! UPP\n|-\n| Ana Reyes\n| 2\n| 787A96\n|-\n| Bo Harper\n|\n| 665777\n|}',
        "Player,Traveller,UPP,Medic\nSam,Ana Reyes,787A96,2/10\nKim,Bo Harper,665777,",
        "Rank,Who,UPP,Medic\nCaptain,Ana Reyes,787A96,2\n,Bo Harper,665777,",
        "Nom;FOR;DEX;END;INT;ÉDU;SOC;Médecine\nAna Reyes;7,000;8;7;10;9;6;2,000\nBo Harper;6;6;5;7;7;7;",
        "Wer;UPP;Medizin\nAna Reyes;787A96;2\nBo Harper;665777;",
        "Name,UPP,1st career,Medic\nAna Reyes,787A96,Navy,2\nBo Harper,665777,Army,",
        "Name,UPP,Notes\nAna Reyes,787A96,Medic-2\nBo Harper,665777,",
        "Name       UPP     Medic  Age\nAna Reyes  787A96  2      38\nBo Harper  665777         22",
        "Name UPP Medic\nAna Reyes 787A96 2\nBo Harper 665777 -",
        "Name UPP\nAna Reyes 787A96 Medic-2\nBo Harper 665777",
        "Name STR DEX END INT EDU SOC Medic\nAna Reyes 7 8 7 10 9 6 2\nBo Harper 6 6 5 7 7 7 -",
        "Crew,,\nName,UPP,Medic\nAna Reyes,787A96,2\n,,\nPassengers,,\nUPP,Name,\n665777,Bo Harper,",
        "```csv\nName,UPP,Medic\nAna Reyes,787A96,2\nBo Harper,665777,\n```",
        "Name,UPP,Medic\nAna Reyes,787A96,2\n\nBo Harper 665777",
    ],
)
def test_the_header_says_what_each_column_holds(client, table):
    assert people(client, table) == [DOCTOR_ANA, BO]


def test_a_header_may_name_any_field_of_a_character():
    other_names = {"agility": "dexterity", "constitution": "endurance"}
    for field in CharacterForm().inputs:
        assert field_named(field.replace("_", " ").title()) == other_names.get(field, field)


def test_a_field_is_stated_only_where_its_cell_is_filled(client):
    table = "id,UPP,END,Low berth (y/n),Susceptibility,Loss,Count\n"
    table += "a,777777,9,x,Highly susceptible,2,\nb,777777,,No,,,2\nc,777777"
    sevens = {"name": None, "upp": "777777", "strength": 7, "dexterity": 7, "endurance": 7, "education": 7}
    sevens |= {"intelligence": 7, "endurance_damage": 0, "medical_skill": None}
    assert answer(client, table)["characters"] == [
        sevens
        | {"id": "a", "upp": "779777", "endurance": 9}
        | {"low_berth": True, "susceptibility": "highly_susceptible", "loss": 2},
        sevens | {"id": "b#1", "low_berth": False},
        sevens | {"id": "b#2", "low_berth": False},
        sevens | {"id": "c"},
    ]


@pytest.mark.parametrize(
    ("header", "row", "words"),
    [
        ("Name,UPP", "Bo Harper,", "Endurance is required"),
        ("Name,UPP", "Bo Harper", "Endurance is required"),
        ("Name,UPP", "Steward,", "Endurance is required"),
        ("Name,UPP", "Bo,Harper", "not a profile"),
        ("Name,UPP", "Bo,Cr5250", "not a profile"),
        ("Name,UPP", "Bo,McAfee", "not a profile"),
        ("Name,UPP", "Bo,66577", "not a profile"),
        ("Name,UPP", "Bo,7 8 10 9 6", "5 numbers"),
        ("Name,UPP", "Bo,6.65E+79", "spreadsheet"),
        ("Name,UPP", "Bo,665700", "spreadsheet"),
        ("Name,UPP", "Harper, Bo,665777", "does not match"),
        ("Name,UPP", '"Bo,665777\nCy,777777', "quotation mark"),
        ("Name,STR,DEX,END", "Bo,6,6,5,7", "does not match"),
        ("Name,END,STR,DEX", "Bo,6,5", "does not match"),
        ("Name,END", "Bo,#DIV/0!", "not a score"),
        ("Name,END,Medic", "Bo,5,yes", "not a level of medical skill"),
        ("Name,END,Low berth", "Bo,5,maybe", "low_berth: Must be true or false"),
        ("Name,UPP,Loss", "Bo,665777,18", "loss: Must be at most 17"),
        ("Name,END,Count", "Bo,5,2001", "count: Must be"),
        ("Name STR DEX END", "Bo Harper 6 6 5 7", "line up"),
    ],
)
def test_a_row_that_cannot_be_trusted_is_refused_by_number(client, header, row, words):
    found = doubts(client, f"Crew\n{header}\n{row}")
    assert list(found) == [3]
    assert words in found[3]


def test_a_fault_in_a_wiki_table_names_the_line_where_its_row_begins(client):
    assert list(doubts(client, "{|\n! Name\n! UPP\n|-\n| Ana\n| 787A96\n|-\n| Bo\n| 66577\n|}")) == [8]


def test_a_bad_header_is_one_fault_however_many_rows_it_has(client):
    for title in ("Endurence", "Stamina"):
        assert list(doubts(client, f"Name,STR,DEX,{title}\nAna,7,8,7\nBo,6,6,5")) == [1]


def test_scores_under_a_title_that_we_do_not_know_are_refused(client):
    assert "Title one END or UPP" in doubts(client, "Name;Werte;Medizin\nAna;787A96;2")[1]


def test_a_column_that_gave_nothing_is_named(client):
    found = answer(client, "Crew\nName,Age,UPP,Cabin,Skills\nAna,38,787A96,4,Medic-2\nTotal,38,,,")
    assert found["sources"] == [{"id": "Ana", "lines": [2, 3], "other_names": []}]
    assert found["ignored"] == [
        {"line": 1, "text": "Crew"},
        {"line": 2, "text": "Age", "column": 2},
        {"line": 2, "text": "Cabin", "column": 4},
        {"line": 4, "text": "Total,38,,,"},
    ]


def test_rows_of_bare_scores_have_their_own_sources(client):
    assert [source["lines"] for source in answer(client, "STR,DEX,END\n7,8,7\n6,6,5")["sources"]] == [[1, 2], [3]]


def test_two_columns_for_one_score_are_refused(client):
    assert "Too many columns give endurance" in doubts(client, "Name,END,Constitution\nBo,7,5")[1]


def test_the_medical_record_is_read_like_any_other_field(client):
    [who] = answer(client, "Name,END,Dead,Chest damage,Needs surgery\nBo,7,no,13,yes")["characters"]
    assert (who["dead"], who["chest_damage"], who["needs_surgery"]) == (False, 13, True)


@pytest.mark.parametrize(
    "table", [",Ana,Bo\nSTR,7,6\nEND,7,5", "Name\tAna\tBo\nSTR\t7\t6", "Name,Ana,Bo\nUPP,787A96,665777"]
)
def test_people_side_by_side_in_columns_are_refused_with_the_cure(client, table):
    assert "turn the table" in doubts(client, table)[2]


_words = st.text("abnéñ'-", max_size=6).map(lambda rest: f"Z{rest}a")
_rows = st.tuples(
    st.lists(_words, min_size=1, max_size=3).flatmap(
        lambda words: st.sampled_from([" ".join(words), ", ".join(words)])
    ),
    st.text(EHEX[1:], min_size=6, max_size=6),
    st.none() | st.integers(0, 20),
)


@given(st.lists(_rows, min_size=1, max_size=5), st.permutations(range(3)), st.sampled_from(",;:\t"), st.booleans())
def test_what_a_csv_writer_writes_is_read_back(client, rows, order, separator, quote_all):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([row[place] for place in order] for row in [("Name", "UPP", "Medic"), *rows])
    assert people(client, text.getvalue()) == rows


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Destination,Passenger,UPP\nRegina,Ana,787A96", ["Ana"]),
        ("Ship name,Crew,UPP\nBeowulf,Ana,787A96", ["Ana"]),
        ("Player Name,Passenger Name,UPP\nSam,Ana,787A96", ["Ana"]),
        ("Crew,Name,UPP\nBeowulf,Ana,787A96", ["Ana"]),
        ("Crew,Who,UPP\nyes,Ana,787A96", ["Ana"]),
        ("Nickname,given_up,true_name,UPP\nDoc,drink,Ana,787A96", ["Ana"]),
        ("Destination,GuestName,UPP\nRegina,,787A96\nEfate,Bo,665777", [None, "Bo"]),
        ("Who,Sex,Paid,Cabin,Homeworld name,UPP\nAna,F,yes,Aft 4,Regina,787A96", ["Ana"]),
        ("Who,UPP\nUnit 47,787A96\nBo,665777", ["Unit 47", "Bo"]),
        ('Who,UPP,Notes\nAna,787A96,"Tall,\nthin"', ["Ana"]),
        (",UPP,Medic\nAna,787A96,1", ["Ana"]),
        ("Passenger,Destination,UPP\n,Regina,787A96", [None]),
        ("No.,Career,UPP\n1,Navy,787A96", [None]),
    ],
)
def test_names_come_only_from_a_column_of_names(client, table, names):
    assert [name for name, _, _ in people(client, table)] == names


@pytest.mark.parametrize(
    "table",
    [
        "Who,Bound for,UPP\nAna,Regina,787A96",
        "Bound for,Who,UPP\nRegina,,787A96\n,Bo,665777",
        "Ship name,Guest name,UPP\nBeowulf,Ana,787A96",
    ],
)
def test_two_columns_that_may_hold_the_names_are_refused(client, table):
    [(line, detail)] = doubts(client, table).items()
    assert (line, "Title it Name" in detail) == (1, True)
