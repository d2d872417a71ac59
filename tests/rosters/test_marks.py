"""Who is dead, frozen or susceptible."""

import pytest

from tests.rosters.lists import ASLEEP, DEAD, answer, doubts, stated_in


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("† Ana 787A96", DEAD),
        ("Ana† 787A96", DEAD),
        ("Ana 787A96 dead", DEAD),
        ("Ana (KIA) 787A96", DEAD),
        ("Ana 787A96 Age 38 5 terms (deceased)", DEAD),
        ("Ana (deceased)\n787A96", DEAD),
        ("Ana 787A96\nScout 2 Terms DECEASED Cr0", DEAD),
        ("Ana 787A96\nStatus: Dead", DEAD),
        ("Ana 787A96 (low berth)", ASLEEP),
        ("Ana 787A96, age 38, in a low berth", ASLEEP),
        ("Ana 787A96 low passage", ASLEEP),
        ("Ana 787A96\nPassage: Low", ASLEEP),
        ("Ana 787A96; frozen; highly susceptible", ASLEEP | {"susceptibility": "highly_susceptible"}),
        ("Name: Ana\nUPP: 787A96\nLow berth: no\nSickness DM: -2", {"low_berth": False, "sickness_dm": -2}),
        ("Ana 787A96\nStrength damage: 2\nWounds to DEX: 1", {"strength_damage": 2, "dexterity_damage": 1}),
        ("Ana 787A96\nHer father is DECEASED", {}),
        ("Ana 787A96\nFather: deceased", {}),
        ("Ana 787A96 once shot a man dead", {}),
        ("Ana 787A96, Low Passage x2", {}),
        ("Ana 787A96\nLow Passage: 1", {}),
        ("Ana 787A96\nBenefits:\n- Low Passage", {}),
        ("Ana 787A96\nPossessions\n- Blade\n- Low Passage", {}),
        ("High and Low Passengers\nAna 787A96", {}),
        ("Low berths (4)\nAna 787A96", {}),
        ("Name,UPP\n† Ana,787A96", DEAD),
        (",Name,UPP\n†,Ana,787A96", DEAD),
        (",Name,UPP\n1,Ana,787A96", {}),
        ("Name,UPP\nAna (low berth),787A96", ASLEEP),
        ("Name,UPP,Status\nAna,787A96,Deceased", DEAD),
        ("Name,UPP,Status\nAna,787A96,Well", {}),
        ('Name,UPP,Notes\nAna,787A96,"Owes Cr500, frozen"', ASLEEP),
        ("Name,UPP,Passage\nAna,787A96,Low", ASLEEP),
        ("Name,UPP,Passage\nAna,787A96,Middle", {"low_berth": False}),
        ("Name,UPP,Berth\nAna,787A96,Low berth 3", ASLEEP),
        ("Name,UPP,Berth\nAna,787A96,Lower deck", {}),
        ("Name,UPP,Jump sickness\nAna,787A96,Susceptible", {"susceptibility": "susceptible"}),
        ("Name;UPP;Low berth;Dead\nAna;787A96;VERO;ONWAAR", ASLEEP | {"dead": False}),
        ("Name,UPP,Low berth,Stays frozen\nAna,787A96,x,x\n,,FALSE,FALSE", ASLEEP | {"stays_frozen": True}),
    ],
)
def test_a_mark_sets_its_field_and_nothing_else(client, text, stated):
    [plain], [who] = (answer(client, each)["characters"] for each in ("Ana 787A96", text))
    assert who == plain | stated


@pytest.mark.parametrize(
    "text",
    [
        "Crew\nAna 787A96, widow of Bo (deceased)",
        "Crew\nAna 787A96 (Father: deceased)",
        "Crew\nAna 787A96, presumed dead",
        "Crew\nAna 787A96, not susceptible",
        "Crew\nAna DECEASED 787A96",
        "Ana 787A96\nBo, widow of Cy (deceased)\nSTR 6 DEX 6 END 5",
        "Ana 787A96\nAge 41, mother DECEASED",
        "Ana 787A96\nLow berth\nBo 665777",
        "Ana 787A96\nLow berth:\nBo 665777",
        "Ana 787A96\n## Deceased\nBo 665777",
        "Name,UPP,Notes\nAna,787A96,husband dead",
        "Name,UPP,Status\nAna,787A96,Dead?",
    ],
)
def test_a_mark_that_may_be_about_somebody_else_is_refused(client, text):
    assert list(doubts(client, text)) == [2]


@pytest.mark.parametrize("heading", ["LOW PASSENGERS", "Low passengers (2):", "## Low passage", "Frozen watch"])
@pytest.mark.parametrize("following", ["CREW", "## Stowaways", "\nThe Hired Help", "High Passengers"])
@pytest.mark.parametrize("person", ["{} 777777", "### {}\nUPP 777777\n#### Skills\nAdmin-1"])
def test_a_heading_puts_people_in_berths_up_to_the_next(client, heading, following, person):
    ana, bo, cy, dee = map(person.format, ("Ana", "Bo", "Cy", "Dee"))
    found = answer(client, "\n".join([ana, heading, bo, cy, following, dee]))["characters"]
    assert [who.get("low_berth") for who in found] == [None, True, True, None]


def test_a_heading_may_be_a_row_of_a_table_and_a_cell_wins_over_it(client):
    found = answer(client, "Name,UPP,Asleep\nAna,787A96,\nLOW PASSENGERS,,\nBo,665777,\nCy,777777,no")
    assert [who.get("low_berth") for who in found["characters"]] == [None, True, False]
    assert found["sources"][1] == {"id": "Bo", "lines": [1, 3, 4], "other_names": []}


STATUSES = ["Name,UPP,Status\nAna,787A96,{}", "Name  UPP     Status\nAna   787A96  {}", "Ana 787A96\nCondition: {}"]
STATUSES += ["Crew\nAna 787A96, Status: {}", "Ana 787A96\nRank: 2, Status: {}", "Ana 787A96\n| Status | {} |"]


@pytest.mark.parametrize("form", STATUSES)
@pytest.mark.parametrize("status", ["Killed", "Died 1105", "In cryo", "Not alive", "Alive?", "☠", "7"])
def test_a_status_that_is_not_understood_is_refused(client, status, form):
    [(line, detail)] = doubts(client, form.format(status)).items()
    assert (line, "retitle it Notes" in detail) == (2, True)


@pytest.mark.parametrize("form", STATUSES)
@pytest.mark.parametrize(
    ("status", "stated"),
    [("Alive and well", {}), ("OK", {}), ("Wounded NPC", {}), ("-", {}), ("KIA (1105)", DEAD), ("Frozen", ASLEEP)],
)
def test_a_known_status_is_read_wherever_it_stands(client, status, stated, form):
    assert stated_in(client, form.format(status)) == [stated]


def test_a_note_or_a_berth_that_gives_nothing_is_listed(client):
    found = answer(client, "Name,UPP,Berth,Passage,Notes,Status\nAna,787A96,12,Low,Jilted,OK\nBo,665777,,Steerage,KIA,")
    assert [(who.get("low_berth"), who.get("dead")) for who in found["characters"]] == [(True, None), (None, True)]
    assert found["ignored"] == [
        {"line": 2, "text": "12", "column": 3},
        {"line": 2, "text": "Jilted", "column": 5},
        {"line": 3, "text": "Steerage", "column": 4},
    ]


BEFORE_A_NAME = ["{} Ana 787A96", "{}Ana 787A96", "{}\tAna\t787A96", "- {} Ana\nUPP 787A96", "Name: {} Ana\n787A96"]
BEFORE_A_NAME += ["787A96 {} Ana", "Name,UPP\n{} Ana,787A96", "First name,UPP\n{} Ana,787A96"]


@pytest.mark.parametrize("form", BEFORE_A_NAME)
@pytest.mark.parametrize("symbol", ["⚰", "☠", "💀", "❄", "‡", "~"])
def test_an_unknown_symbol_before_a_name_is_refused(client, symbol, form):
    [detail] = doubts(client, form.format(symbol)).values()
    assert f"What does '{symbol}' mean?" in detail


@pytest.mark.parametrize("form", BEFORE_A_NAME)
@pytest.mark.parametrize("cross", ["†", "✝", "✝\N{VARIATION SELECTOR-16}", "✞"])
def test_a_cross_before_a_name_means_dead(client, cross, form):
    [who] = answer(client, form.format(cross))["characters"]
    assert (who["name"], who["dead"]) == ("Ana", True)


@pytest.mark.parametrize("line", ["● Ana", "► Ana", "+ Ana", "→ Ana", '"Ana"', "── Ana"])
def test_a_bullet_or_a_quotation_mark_means_nothing(client, line):
    assert answer(client, f"{line} 787A96")["characters"] == answer(client, "Ana 787A96")["characters"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ana 787A96 Pilot-1, Low Passage",
        "Ana 787A96 Cr5000, Low Passage",
        "Ana 787A96 Low Passage, Blade",
        "Ana 787A96 High Passage, Low Passage",
        "Ana 787A96 2x Low Passage",
        "Ana 787A96 (Cr5000, Low Passage)",
        "Ana Pilot-1, Low Passage\tUPP 787A96",
        "Ana STR 7 DEX 8 END 7 Admin 1, Low Passage",
        "Ana 787A96 Pilot-1\nLow Passage",
        "Ana 787A96\nCr5000\nRifle\nLow Passage\nLow Passage",
        "Ana 787A96\nPilot-1\nLow Passage (2)",
        "Ana 787A96\nPILOT-1\nLOW PASSAGE",
        "Ana 787A96\nBenefits\n\nLow Passage\nRifle",
        "Ana 787A96\nNotes: Cr5000, Low Passage",
        'Name,UPP,Notes\nAna,787A96,"Blade, Low Passage"',
    ],
)
def test_a_ticket_is_not_a_berth(client, sheet):
    assert stated_in(client, f"{sheet}\n\nBo 665777") == [{}, {}]


@pytest.mark.parametrize(
    "line",
    [
        "Ana (F) 787A96, Low Passage",
        "Ana STR 7 (+0) DEX 8 (+0) END 4 (-1) Low Passage",
        "Ana 787A96 Pilot-1, Cr5000 (low passage)",
        "Ana 787A96 Pilot-1 [F, low passage]",
        "Ana 787A96 Pilot-1, in low passage",
        "Ana\t787A96\tCabin 3\tLow Passage",
        "Name,UPP,Notes\nAna,787A96,Low Passage",
    ],
)
def test_low_passage_in_brackets_or_by_itself_is_a_berth(client, line):
    assert stated_in(client, line) == [ASLEEP]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Ana 787A96, Regina, Low Passage", 1),
        ("Low Passage\nBo 665777", 1),
        ("Ana 787A96\nLow Passage", 2),
        ("Ana 787A96\nPilot-1\nLow Passage\nBo 665777", 3),
        ("Ana 787A96\nBenefits: Gun\nLow Passage (2)\nBo\nUPP 665777", 3),
        ("Ana 787A96\nPILOT-1\n\nLOW PASSAGE\n\nBo 665777", 4),
        ("Ana 787A96\nPilot-1\nLow Passage\nName,UPP\nBo,665777", 3),
    ],
)
def test_low_passage_that_may_be_a_ticket_or_not_is_refused(client, text, line):
    [(number, detail)] = doubts(client, text).items()
    assert (number, "a ticket?" in detail) == (line, True)


@pytest.mark.parametrize("heading", ["## Low Passage", "LOW PASSAGE", "Low Passage:", "Low Passage (2)"])
def test_a_ticket_neither_hides_a_heading_nor_ends_its_group(client, heading):
    text = f"Ana 787A96\nBenefits: Gun\n\n{heading}\nBo 665777\nPilot-1\nHigh Passage\n\nCy 777777"
    assert stated_in(client, text) == [{}, ASLEEP, ASLEEP]
