"""Which line is a table's header, and what may come above it."""

import pytest

from tests.rosters.lists import ANA, ASLEEP, BO, DEAD, answer, doubts, people, stated_in


@pytest.mark.parametrize("separator", [",", ";", "\t", " | ", "   ", " "])
@pytest.mark.parametrize(
    "table",
    [
        "Who,Code,Medic,Dead\nAna,787A96,2,yes",
        "Who,Code,Dead\nAna,787A96,no\nBo,665777,yes",
        "Name,Kraft,Ausdauer,Geschick,Verstand,Bildung,Stand\nAna,7,5,8,10,9,6",
        "Wer,Kraft,Ausdauer,Geschick,Verstand,Bildung,Stand\nMannschaft\nAna,7,5,8,10,9,6",
        "Kraft,Ausdauer,Geschick,Verstand,Bildung,Stand\n7,5,8,10,9,6",
    ],
)
def test_unknown_titles_do_not_turn_a_table_into_a_list(client, table, separator):
    assert "Title one END or UPP" in doubts(client, table.replace(",", separator))[1]


@pytest.mark.parametrize("table", ["Who,Code,Medic\nAna,787A96,2", "Name,C1,C3,C2,C4,C5,C6\nAna,7,5,8,10,9,6"])
def test_nor_do_they_when_hardly_any_is_a_word_of_ours(client, table):
    assert "Title one END or UPP" in doubts(client, table)[1]


@pytest.mark.parametrize("title", ["1105", 'Height (")', "Why " * 300], ids=["a number", "a quote", "long"])
def test_an_odd_title_does_not_hide_the_header(client, title):
    assert stated_in(client, f"Name,UPP,{title},Dead\nAna,787A96,70,yes") == [DEAD]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Reyes, Medic\n787A96, Age 38",
        "Ana Reyes, Human, Female, Navy, Pilot, Medic\n7, 8, 7, 10, 9, 6",
        "Lieutenant Commander Ana Maria Reyes Smith\n7 8 7 10 9 6",
        "Crew Of The Far Trader Marava\nAna Reyes 7 8 7 10 9 6",
        "Name   UPP     Age\nAna    787A96  38  Medic-2",
        "Name,Code,Age\nAna Reyes,787A96,38",
        "Name,Ana Reyes,UPP,787A96",
        "Name        UPP     Age\nAna Reyes 787A96 38",
        ",Characteristics,Stats\nName,UPP,Age\nAna Reyes,787A96,38",
    ],
)
def test_what_only_looks_like_a_header_loses_nobody(client, text):
    assert [upp for _, upp, _ in people(client, text)] == ["787A96"]


def test_a_table_has_at_most_500_columns_with_titles(client):
    assert people(client, "Name,UPP" + "," * 1000 + "\nAna Reyes,787A96") == [ANA]
    assert "at most 500 columns" in doubts(client, "Name,UPP" + ",Q" * 499 + "\nAna Reyes,787A96")[1]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "title",
    [
        "Far Trader Marava,,",
        ",Frozen Star,",
        "Low berths: 4,,",
        "Marava,,\nPort:,Regina,\n,,",
        '"Marava (outbound)",,\n\nList,,',
    ],
)
def test_a_padded_title_is_passed_over(client, title, separator):
    text = f"{title}\nName,UPP,Age\nAna Reyes,787A96,38\n,,\nBeowulf,,\nName,UPP,Age\nBo Harper,665777,22"
    text = text.replace(",", separator)
    assert people(client, text) == [ANA, BO]
    assert stated_in(client, text) == [{}, {}]
    assert answer(client, text)["ignored"][0]["line"] == 1


def test_a_title_with_scores_is_a_person_and_a_heading_berths_people(client):
    assert people(client, "Ana Reyes 787A96,,\nName,UPP\nBo Harper,665777") == [ANA, BO]
    text = "LOW PASSENGERS,\nName,UPP\nAna,787A96\n,\nHired Help,\nName,UPP\nBo,665777"
    assert stated_in(client, text) == [ASLEEP, {}]


@pytest.mark.parametrize(
    "title", ["Marava: low passengers", "Low berth list for Efate", "Marava Low Passage", "Deceased crew", "Casualties"]
)
def test_a_title_that_may_mark_everyone_is_refused(client, title):
    assert "all frozen, or all dead?" in doubts(client, f"{title},\nName,UPP\nAna,787A96")[1]


def test_a_last_row_without_scores_is_not_the_next_tables_title(client):
    assert list(doubts(client, "Name,UPP\nAna,787A96\nCy Young,\nName,UPP\nBo,665777")) == [3]


@pytest.mark.parametrize(
    "above", ["| Name | END |\n|-|-|\n| Ana | 7 |", "Name  END\n\nAna   7", "Ana 787A96\n\nBenefits: Gun, Low Passage"]
)
def test_the_people_above_a_header_are_not_its_title(client, above):
    assert stated_in(client, f"{above}\n\nName;UPP\nBo;665777") == [{}, {}]


def test_the_spare_rows_of_a_form_and_its_total_are_listed(client):
    found = answer(client, "Cabin,Name,UPP,Paid\n1,Ana,787A96,TRUE\n2,,,FALSE\nB-3,,,\nTotal aboard: 1,,,")
    assert [ignored["line"] for ignored in found["ignored"] if "column" not in ignored] == [3, 4, 5]
