"""Names: which words are one, and when it is a guess."""

import pytest

from tests.rosters.lists import answer, doubts, people


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Crew of the Beowulf\n\nAna Reyes\nSolomani Scholar\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nName: Ana Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nAna Reyes 787A96", ["Ana Reyes"]),
        ("Ana Reyes\n\nAna Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nAna Reyes\nUPP 787A96", ["Far Horizon", "Ana Reyes"]),
        ("Ana Reyes\n\nXeno Biologist\nUPP 787A96", ["Xeno Biologist", "Ana Reyes"]),
        ("# Far Horizon\n\nAna Reyes\n\nUPP 787A96", ["Far Horizon", "Ana Reyes"]),
        ("Bo\n665777\nCutlass\nAna Reyes\n787A96", ["Ana Reyes", "Cutlass"]),
        ("Far Horizon\nAna Reyes\nMerchant Captain 787A96 Age 38", ["Far Horizon", "Ana Reyes"]),
        ("Al\nBo\nCy\nDi\nEd\nFi\nGil\nHal\nUPP 787A96", ["Al", "Hal", "Gil", "Fi", "Ed", "Di"]),
        ("Ana\n" + "Bo" * 51 + "\nUPP 787A96", ["Ana"]),
    ],
)
def test_a_guessed_name_comes_with_the_others_that_it_may_be(client, text, names):
    found = answer(client, text)
    assert [found["characters"][-1]["name"], *found["sources"][-1]["other_names"]] == names


@pytest.mark.parametrize(
    "form", ["{} 665777", "665777 {}", "{}\nUPP 665777", "Name: {}\n665777", "Name,UPP\n{},665777"]
)
@pytest.mark.parametrize("name", ["Bo (Doc) Harper", 'Bo ("Doc") van Harper', "Bo [Doc] Hunter", "Unit 47", "K 9000"])
def test_a_name_keeps_its_nickname_or_its_number(client, name, form):
    assert people(client, form.format(name)) == [(name, "665777", None)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bo (Doc) Harper (retired), age 38", "Bo (Doc) Harper"),
        ("Bo (Doc) Harper 38", "Bo (Doc) Harper"),
        ("Bo Harper (Doc) Age 38", "Bo Harper"),
        ("Bo Harper (Vargr) Scout", "Bo Harper"),
        ("Bo Harper (M) Regina", "Bo Harper"),
        ("Bo Harper (frozen) Regina", "Bo Harper"),
        ("b) Bo Harper", "Bo Harper"),
        ("Bo 38 years old,", "Bo"),
        ("Bo 38 M", "Bo"),
        ("Unit 47 38", "Unit 47"),
    ],
)
def test_an_age_or_a_remark_comes_off_a_name(client, text, name):
    assert people(client, f"{text} 665777") == [(name, "665777", None)]


def test_a_numbered_label_is_not_taken_for_a_full_name(client):
    assert "Is this a person" in doubts(client, "Ana 787A96\nLot 12: 234567")[2]
