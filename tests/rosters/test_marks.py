"""Who is dead, frozen or susceptible."""

import pytest

from tests.rosters.lists import answer, doubts

DEAD, ASLEEP = {"dead": True}, {"low_berth": True}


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
