"""Each column of a table is read, or is listed as not ours, or is refused."""

import string

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sickbay.rosters.titles import field_named, key_of
from tests.rosters.lists import ASLEEP, DEAD, answer, doubts, people, stated_in


def separated(separator):
    return lambda rows: "\n".join(map(separator.join, rows))


def quoted(rows):
    return "\r\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def markdown(rows):
    header, *others = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *others])


def wiki(rows):
    header, *others = rows
    return "\n".join(["{|", f"! {' !! '.join(header)}", *(f"|-\n| {' || '.join(row)}" for row in others), "|}"])


def aligned(rows):
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    return "\n".join("".join(map(str.ljust, row, widths)) for row in rows)


LAYOUTS = [*map(separated, ",;:|\t"), quoted, markdown, wiki, aligned]
NAMES, PROFILES = ("Name", "Ana Reyes", "Bo Harper"), ("UPP", "787A96", "665777")


def table(*columns, layout=LAYOUTS[0]):
    """Ana and Bo, with more columns. Each is a title and their two cells."""
    return layout(list(zip(NAMES, PROFILES, *columns, strict=True)))


def refusal(client, text):
    [detail] = doubts(client, text).values()
    return detail


OUR_COLUMNS = [
    *[(title, "9", "4") for title in ("Strength", "Dexterity", "Endurance", "Constitution", "Education", "Intellect")],
    *[(title, "2", "0") for title in ("Medic", "Medical", "Medicine", "Medical skill", "Diagnosis", "First aid")],
    *[(title, "2", "1") for title in ("Wounds", "END damage", "Chest damage", "Count", "Quantity", "Sickness DM")],
    *[(title, "yes", "no") for title in ("Low berth", "Frozen", "Asleep", "Deceased", "Susceptible")],
    *[(title, "Low", "High") for title in ("Passage", "Berth")],
    *[(title, "dead", "alive") for title in ("Status", "Condition", "Notes")],
    ("Skills", "Medic-2", "Pilot-1"),
    ("Susceptibility", "susceptible", "normal"),
    ("Surname", "Vane", "Orr"),
]
REAL_WORDS = {"birth", "earth", "sleep", "kills", "mount", "court", "county", "rounds", "pounds", "bounds", "media"}
REAL_WORDS |= {"votes", "nodes", "noted", "states"}


@st.composite
def slips_of(draw, title):
    place = draw(st.sampled_from([place for place, letter in enumerate(title) if letter != " "]))
    before, letter, after = title[:place], title[place], title[place + 1 :]
    other = draw(st.sampled_from(string.ascii_lowercase))
    middle = draw(st.sampled_from([after, other + after, other + letter + after, after[:1] + letter + after[1:]]))
    slip = (before + middle).strip()
    assume(not field_named(slip) and key_of(slip) not in REAL_WORDS)
    return draw(st.sampled_from([slip, slip.upper(), slip.lower()]))


@settings(max_examples=max(300, settings().max_examples))
@given(st.data(), st.sampled_from(OUR_COLUMNS), st.sampled_from(LAYOUTS), st.permutations(range(3)))
def test_any_slip_in_a_title_is_refused_in_any_layout(client, data, column, layout, order):
    title, *cells = column
    slip = data.draw(slips_of(title))
    columns = [[NAMES, PROFILES, (slip, *cells)][place] for place in order]
    detail = refusal(client, layout(list(zip(*columns, strict=True))))
    assert f"Is the column '{slip}' meant to be" in detail
    assert field_named(detail.partition("meant to be ")[2].partition("?")[0]) == field_named(title)


@pytest.mark.parametrize(
    ("text", "likely"),
    [
        ("Name,Endurence\nAna,7", "Endurance"),
        ("Charcter,Profle\nAna,787A96", "Character"),
        ("Name  Proifle\nAna   787A96", "Profile"),
        ("Name UPP Lo Berth\nAna 787A96 yes", "Low berth"),
        ("Name,UPP,Low brith\nAna,787A96,1", "Low berth"),
        ("Name,UPP,Medcin\nAna,787A96,1", "Medic"),
        ("Name,UPP,Endurence (max)\nAna,787A96,9", "Endurance"),
        ("Name,UPP,Berth,Pasage\nAna,787A96,12,Lwo", "Passage"),
        ("Name,UPP,Skill,Levle\nAna,787A96,Medic,2", "Level"),
    ],
)
def test_the_likely_title_is_named(client, text, likely):
    assert f"meant to be {likely}" in refusal(client, text)


ORDINARY_COLUMNS = [
    *[
        (title, "34", "2")
        for title in ("Age", "Cabin", "Pilot", "Medals", "Terms", "Rounds", "Kills", "Ability", "No.")
    ],
    *[(title, "Regina", "Efate") for title in ("Passport", "Station", "State", "Homeworld", "Court", "Ship", "Stars")],
    *[(title, "yes", "no") for title in ("Paid", "Armed", "Insured", "Sleep", "PC", "Veteran", "Profiler")],
    *[(title, "Low", "High") for title in ("Risk", "Morale", "Social class", "Tech level")],
    *[(title, "+1", "0") for title in ("END (DM)", "STR mod", "Medic (DM)")],
    *[(title, "1", "2") for title in ("Medicine (Veterinary)", "Medical bill", "Insurance", "Heading", "1105")],
    ("Next of kin", "Mara (deceased)", "Cy"),
    ("Enemies killed", "3", "1"),
    ("Low light vision", "yes", "no"),
    ("Deck", "L", "B"),
    ("Mustering out", "Low Psg", "High Psg"),
    ("Sex", "F", "M"),
    ("Size", "L", "M"),
    ("Birth", "1071", "1083"),
    ("End date", "1105-034", "1105-210"),
    ("Ticket", "234567", "234568"),
    ("Class", "High", "Middle"),
    ("Cash", "Cr5000", "125750"),
    ("Player", "Kia", "Rip"),
    ("Role", "Medic", "Pilot"),
    ("Benefits", "Low Passage", "High Passage"),
    ("Cargo", "Frozen fish", "Dead weight"),
    ("Background", "Killed a man in a duel", "His wife died young"),
    ("Medical (notes)", "Allergic", "Asthma"),
    ("Alive", "yes", "yes"),
    ("Cause of death", "-", "-"),
    ("Passages", "3", "1"),
    ("Strenth", "Stubborn", "Loyal"),
]


@settings(max_examples=max(200, settings().max_examples))
@given(
    st.data(),
    st.lists(st.sampled_from(ORDINARY_COLUMNS), min_size=1, max_size=8, unique=True),
    st.lists(st.sampled_from(OUR_COLUMNS), max_size=1),
    st.sampled_from(LAYOUTS),
)
def test_ordinary_columns_change_nobody_and_are_listed(client, data, extras, ours, layout):
    columns = data.draw(st.permutations([NAMES, PROFILES, *ours, *extras]))
    found = answer(client, layout(list(zip(*columns, strict=True))))
    assert found["characters"] == answer(client, table(*ours))["characters"]
    assert {title for title, _, _ in extras} <= {ignored["text"] for ignored in found["ignored"]}


def test_a_slip_passes_if_another_column_has_that_title(client):
    assert people(client, table(("END", "9", "9"), ("Endurence", "4", "4")))[0][1] == "789A96"


@pytest.mark.parametrize("layout", [LAYOUTS[0], aligned])
@pytest.mark.parametrize(
    ("column", "what"),
    [
        (("Fate", "fine", "dead"), "dead"),
        (("Outcome", "Retired", "Killed in action"), "dead"),
        (("Role", "Pilot", "Cook (deceased)"), "dead"),
        (("State", "ok", "†"), "dead"),
        (("Alive", "yes", "no"), "dead"),
        (("Alive?", "x", "-"), "dead"),
        (("isDead", "FALSE", "TRUE"), "dead"),
        (("Date of death", "-", "1105-034"), "dead"),
        (("Class", "High", "Low"), "in a low berth"),
        (("Klasse", "Middle", "Low (paid)"), "in a low berth"),
        (("Ticket", "H", "L"), "in a low berth"),
        (("Ticket", "High Passage", "Low Passage"), "in a low berth"),
        (("Passage type", "Crew", "low"), "in a low berth"),
        (("Cabin", "4", "Low berth 3"), "in a low berth"),
        (("Where", "Bridge", "in cryo"), "in a low berth"),
        (("Low", "-", "x"), "in a low berth"),
        (("Travelling low?", "No", "Yes"), "in a low berth"),
        (("Frozen since", "-", "1105-034"), "in a low berth"),
        (("H/M/L", "H", "L"), "in a low berth"),
        (("Dead/Alive", "Alive", "D"), "dead"),
        (("Class", "Mid", "Low - paid"), "in a low berth"),
        (("Location", "Bridge", "Low berths"), "in a low berth"),
        (("Awake", "yes", "no"), "in a low berth"),
        (("Traits", "Tall", "Highly susceptible"), "susceptible"),
    ],
)
def test_an_unknown_column_that_says_who_is_dead_or_frozen_is_refused(client, column, what, layout):
    title, _, cell = column
    assert f"'{title}' say who is {what}? On line 3 it has '{cell}'" in refusal(client, table(column, layout=layout))


def test_such_a_column_passes_only_where_it_adds_nothing(client):
    fate = ("Fate", "", "Killed by pirates")
    assert stated_in(client, table(("Status", "", "dead"), fate)) == [{}, DEAD]
    assert "'Fate'" in refusal(client, table(("Dead", "yes", "no"), fate))
    assert "'Cryo'" in refusal(client, table(("Passage", "Low", "High"), ("Cryo", "yes", "yes")))
    assert stated_in(client, table(("Passage", "L", "H"), ("Appetite", "High", "Low")))[0] == ASLEEP


def test_a_column_with_no_title_is_listed_or_refused_like_any_other(client):
    assert answer(client, table(("", "tall", ""), ("", "", "")))["ignored"] == [{"line": 1, "text": "", "column": 3}]
    assert "the column with no title" in refusal(client, table(("", "", "dead")))


@pytest.mark.parametrize(
    ("title", "cell", "stated"),
    [
        ("Deceased", "yes", DEAD),
        ("KIA?", "x", DEAD),
        ("†", "x", DEAD),
        ("Low passenger", "TRUE", ASLEEP),
        ("Susceptible", "yes", {"susceptibility": "susceptible"}),
        ("Highly susceptible", "1", {"susceptibility": "highly_susceptible"}),
        ("Susceptible", "no", {}),
        ("Low berth (ja/nein)", "ja", ASLEEP),
        ("Dead [x if yes]", "x", DEAD),
        ("Medic (0-4)", "2", {"medical_skill": 2}),
        ("Medic (leave blank if none)", "2.00E+00", {"medical_skill": 2}),
        ("END", "1.00E+01", {"endurance": 10, "upp": "78AA96"}),
        ("Skills", "Pilot-1 (frozen)", ASLEEP),
        ("Medic lvl", "2", {"medical_skill": 2}),
        ("Medical (Diagnosis)", "2", {"medical_skill": 2}),
        ("Skills (comma separated)", "Medic-2", {"medical_skill": 2}),
        ("Endurance (END)", "9", {"endurance": 9, "upp": "789A96"}),
        ("Max END", "9", {"endurance": 9, "upp": "789A96"}),
        ("END (damage)", "2", {"endurance_damage": 2}),
        ("Wounds (STR)", "2", {"strength_damage": 2}),
        ("Passage (H|M|L)", "L", ASLEEP),
        ("Notes (secret)", "frozen", ASLEEP),
        ('"Low\nberth"', "yes", ASLEEP),
    ],
)
def test_a_title_may_be_a_mark_or_have_a_harmless_remark(client, title, cell, stated):
    plain, found = (answer(client, text)["characters"][0] for text in (table(), table((title, cell, ""))))
    assert found == plain | stated


@pytest.mark.parametrize("layout", [LAYOUTS[0], aligned])
@pytest.mark.parametrize(
    "title",
    [
        *("END (lost)", "STR [current]", "Current END", "Medic (kits)", "Medical: bills", "Wounds (healed)"),
        *("END (-)", "Wounds (max)", "Low passage (tickets)", "Dead (enemies)"),
    ],
)
def test_a_remark_that_may_change_a_columns_meaning_is_refused(client, title, layout):
    assert f"The column '{title}' may not hold" in refusal(client, table((title, "1", "1"), layout=layout))


@pytest.mark.parametrize("title", ["Passage", "Berth"])
@pytest.mark.parametrize(
    "cell",
    [
        "Lwo",
        "Lo",
        "Hihg",
        "Midle",
        "Frozn",
        "Low deck",
        "Low brth",
        "L-12",
        "Low?",
        "Low x2",
        "High/Low",
        "Paid - low",
        "Cryo",
    ],
)
def test_a_cell_that_is_nearly_a_passage_is_refused(client, title, cell):
    assert f"Which passage is '{cell}'?" in doubts(client, table((title, "High", cell)))[3]


@pytest.mark.parametrize(
    ("cell", "stated"),
    [
        *[(cell, ASLEEP) for cell in ("Low (paid)", "Low berth 3", "LOW #3", "Low - paid", "Low/paid", "L", "Frozen")],
        *[
            (cell, {"low_berth": False})
            for cell in ("High passage", "Mid.", "Middle (shared)", "Mid (working)", "Working")
        ],
        *[(cell, {}) for cell in ("Bow", "Row 2", "M-4", "Med bay", "Lounge")],
        ("Low (deceased)", ASLEEP | DEAD),
    ],
)
def test_a_passage_may_have_a_number_or_a_remark(client, cell, stated):
    assert stated_in(client, table(("Berth", cell, ""))) == [stated, {}]


def test_cells_that_disagree_are_refused(client):
    assert list(doubts(client, table(("Passage", "Low", "High"), ("Frozen", "yes", "yes")))) == [3]


@pytest.mark.parametrize(
    "form", ["Name,UPP\nAna,787A96 ({})", "Name,UPP\nAna,({}) 787A96", "Name,UPP\nAna ({}),787A96"]
)
def test_a_mark_beside_a_name_or_a_profile_is_read_or_refused(client, form):
    assert stated_in(client, form.format("dead")) == [DEAD]
    assert "What does 'died 1105' mean?" in refusal(client, form.format("died 1105"))


@pytest.mark.parametrize(
    ("title", "cell"), [("Notes", "Died in jump"), ("Notes", "killed"), ("Notes", "sleeper"), ("Fate", "K.I.A.")]
)
def test_other_words_for_dead_or_frozen_are_asked_about(client, title, cell):
    assert cell.rstrip(".") in refusal(client, f"Name,UPP,{title}\nAna,787A96,{cell}\nBo,777777,")


@pytest.mark.parametrize("note", ["Father: died in 1105", "Killed a man in a duel", "Low Passage x1"])
def test_a_note_about_something_else_is_not(client, note):
    answer = client.post("/v1/characters", data=f"Name,UPP,Notes\nAna,787A96,{note}").json
    assert not answer["characters"][0].keys() & {"dead", "low_berth"}
