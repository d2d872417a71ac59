"""Nothing on a person's own line is dropped without a word."""

import pytest

from tests.rosters.lists import ASLEEP, DEAD, answer, doubts, people, stated_in


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Ana Reyes 787A96 Age 38 Cr5000, Pilot-1, Medic-2 (frozen)", "Age 38 Cr5000, Pilot-1"),
        ("Pilot: Ana Reyes (F) [787A96]", "Pilot, (F)"),
        ("Ana Reyes\t787A96\tHigh\tRegina", "High, Regina"),
        ("Ana STR 7 (+0) DEX 8 (+0) END 5 (-1) PSI 4", "PSI 4"),
        ("Ana 787A96, Status: dead, Cabin 4", "Cabin 4"),
        ("Ana 787A96 Blade, Low Passage", "Blade, Low Passage"),
        ("Ana 787A96, light sleeper, Morale: low", "light sleeper, Morale: low"),
        ("Ana 787A96 once shot a man dead", "once shot a man dead"),
    ],
)
def test_what_is_left_of_a_line_is_listed(client, line, left):
    found = answer(client, line)
    assert (found["sources"][0]["lines"], found["ignored"]) == ([1], [{"line": 1, "text": left}])


@pytest.mark.parametrize(
    "text",
    [
        "3. **Ana Reyes** - 787-A96 (low berth), Medic-2",
        "Name: Ana Reyes, Current UPP: 787A96",
        '"Reyes, Ana","787A96"',
        "† Ana\nSTR 7/+0 DEX 8/+0 END 7/+0",
        "4x Marine 777777\nMarines (2) 7 7 7 7 7 7",
        "Doctor Death 787A96\nSleeper 1 777777\nBo Low 665777\nLow, Cy 777777",
    ],
)
def test_a_line_that_was_read_whole_leaves_nothing(client, text):
    assert answer(client, text)["ignored"] == []


@pytest.mark.parametrize(
    "form",
    [
        "Ana 787A96 {}",
        "Ana ({}) 787A96",
        "Ana\t787A96\t{}",
        "Ana,{},787A96",
        "Ana 787A96 Age 38 {}",
        "Ana ({})\n787A96",
    ],
)
@pytest.mark.parametrize("words", ["sleeper", "Low", "low berth 3", "in cryo", "Killed", "died 1105", "decesed"])
def test_what_may_be_a_mark_is_refused(client, form, words):
    assert f"What does '{words}' mean?" in doubts(client, form.format(words))[1]


def test_a_name_does_not_swallow_such_a_word(client):
    assert "What does 'sleeper' mean?" in doubts(client, "Ana Reyes sleeper 787A96")[1]


def test_a_mark_that_is_answered_no_is_not_set(client):
    assert stated_in(client, "Ana 787A96, Dead: no\nBo 665777, Frozen: yes") == [{}, ASLEEP]


@pytest.mark.parametrize("scores", ["787A96", "UPP: 787A96", "STR 7 DEX 8 END 7", "STR DEX END\n7 8 7"])
@pytest.mark.parametrize(
    "words", ["3 terms, age at death 30", "She died in the scouts.", "Fate: dead", "Killed In Action"]
)
def test_a_word_of_death_above_the_scores_is_refused(client, words, scores):
    [(line, detail)] = doubts(client, f"Ana Reyes\n\n{words}\n\n{scores}").items()
    assert (line, "this person is dead?" in detail) == (3, True)


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("Ana\nShe died in the scouts.\n787A96 (dead)", DEAD),
        ("Ana\nScout 2 terms DECEASED\n787A96", DEAD),
        ("Ana\nHer father died young.\n787A96\nDead: no", {"dead": False}),
    ],
)
def test_a_mark_settles_such_a_word(client, text, stated):
    assert stated_in(client, text) == [stated]


def test_a_name_that_looks_like_a_sentence_is_told_a_form_that_works(client):
    advice = doubts(client, "bo van der berg 665777")[1].split("'")[-2]
    assert people(client, advice.replace("Ana", "bo van der berg")) == [("bo van der berg", "665777", None)]
