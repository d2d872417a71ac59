"""Lists with no header."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rosters.lists import ANA, BO, DOCTOR_ANA, answer, doubts, people

ANA_ON_ONE_LINE = [
    "Ana Reyes 787A96",
    "Ana Reyes 787a96",
    "787A96 Ana Reyes",
    "787A96, Navy, Ana Reyes",
    "Ana Reyes [787A96]",
    "Ana Reyes (UPP: 787A96)",
    "Ana Reyes, UPP 787A96, 38 years old",
    "Ana Reyes [F] 787A96",
    "Ana Reyes Age: 34 787A96 Navy: 4",
    "Ana Reyes (F), 22 yrs. old, navy, 787A96",
    "Ana Reyes ........ 787A96",
    "Pilot: Ana Reyes 787A96",
    "Stowaway: Ana Reyes 787A96",
    "Name: Ana Reyes, UPP: 787A96",
    "3. Ana Reyes \u2014 787A96",
    "- **Ana Reyes** - 787-A96",
    "[b]Ana Reyes[/b] 787 A96",
    "Ana Reyes 7 8 7 a 9 6",
    "Ana Reyes 7-8-7-A-9-6",
    "Ana Reyes 7/8/7/10/9/6",
    "Ana Reyes 787A96\u20134",
    "Ana Reyes 787A96 Age 38 5 terms Cr5000",
    "Ana Reyes Cr5000 787A96",
    "Ana Reyes Cr 125500 787A96",
    "Ana Reyes 125500 Cr, 787A96",
    "Ana Reyes 250000 credits 787A96",
    "Ana Reyes 787 a96",
    "Ana Reyes 787A96 Cash 234567",
    "Ana Reyes STR 7+0 DEX 8+0 END 7+0 INT 10+1 EDU 9+1 SOC 6+0",
    "Medic 1: Ana Reyes 787A96",
    "Medic 1 - Ana Reyes 787A96",
    "Ana Reyes, homeworld A788899-C, 787A96",
    "Ana Reyes\t150000\t787A96",
    "Ana Reyes\t787A96\t125500",
    "Ana Reyes\t7\t8\t7\t10\t9\t6",
    "Ana Reyes,7,8,7,10,9,6,Navy",
    "Ana Reyes,Ship's Doctor,787A96",
    '"Ana Reyes","787A96"',
    "| Ana Reyes | 787A96 |",
    "Navy:Lt Commander::Ana Reyes:787A96:F:44:6:2:Blade-2,Pilot-1",
    "Purser \u2014 Ana Reyes 787A96",
    "(guest) [[Ana Reyes]] [787A96]",
    "[[people/ana|Ana Reyes]] 787A96",
    "Ana Reyes (a widow of the late duke) 787A96",
    "Ana Reyes, widow of Bo, 787A96",
    "Ana Reyes 38 787A96",
    "Ana Reyes, Current UPP: 787A96",
    "Ana Reyes FOR 7 DEX 8 END 7 INT 10 ÉDU 9 SOC 6",
    "Ana Reyes Str 7 Agi 8 Vig 7 Int 10 Edu 9 Soc 6",
    "Ana Reyes 33 F 787A96 GunCbt-3,Recon-1 13",
    "Ana Reyes \uff17\uff18\uff17\uff21\uff19\uff16",
    "Ana Reyes: STR 7, DEX 8, END 7, INT 10, EDU 9, SOC 6",
    "Ana Reyes Str-7 Dex-8 End-7 Int-A Edu-9 Soc-6",
    "Ana Reyes END=7 STR=7 DEX=8 SOC=6 EDU=9 INT=10",
]


@pytest.mark.parametrize("line", ANA_ON_ONE_LINE)
def test_a_name_and_scores_are_found_among_anything_else(client, line):
    assert people(client, f"{line}\nBo Harper 665777\n{line}") == [ANA, BO, ANA]


@pytest.mark.parametrize(
    "name",
    [
        "BO HARPER",
        "Bo Facade",
        "Harper, Bo",
        "Bo Harper, Jr.",
        'Bo "Doc" Harper',
        "Merchant 4th Officer Bo Harper",
        "Marine 2",
        "Medic 2",
        "Guard-1",
        "Colonist 17",
        "Con Harper",
        "Hunter",
        "Bo Cash",
        "Blade",
        "Zoë O\u2019Hara-Núñez",
        "李明",
        "<img src=x onerror=alert>",
    ],
)
def test_a_name_is_kept_as_written_and_never_taken_for_scores(client, name):
    assert people(client, f"{name} 665777") == [(name, "665777", None)]


DOCTOR_ANA_ON_SEVERAL_LINES = [
    "Ana Reyes\t787A96\tAge 38\nScholar (5 terms)\tCr20,000\nAdmin-1, Medicine-2\nHigh passage (x2)",
    "Ana Reyes    787A96    Age 34\n4 terms     Cr60,000\n\nSkills: Medical-2\n\nBenefits: 4,000/yr Pay, +1 END\n\n"
    "Service History:\nPromoted to 3rd Officer.",
    "Ana Reyes 787A96\nMerchants 4th Officer 3 Terms  Cr5000\nBlade1 Medic2\nCutlass x2, Low Passage x1\nCash: 30500",
    "Ana Reyes\nMerchant Captain 787A96 Age 38\nMedical-2",
    "Ana Reyes\n787A96\nVacc Suit-1, Medical-\n2, Pilot-1",
    "Ana Reyes, Age: 38\n  787A96\n  Skills: {'Pilot': 1, 'Medic': 2}",
    "Name: Ana Reyes\nSkills: Medic-2\nHomeworld: Regina A788899 C\nUPP: 787A96",
    "# Ana Reyes\n\n- Gender: F\n- UPP: 787A96 [7.8]\n- Seed: 12ab34\n\n## Skills\n\n- Gun Combat (slug) 1\n- Medic 2",
    "Ana Reyes\nSTR 7 (+0) DEX 8 (+0) END 7 (+0) INT 10 (+1) EDU 9 (+1) SOC 6 (+0)\nSkills: Medic 2",
    "Ana Reyes\nSolomani Scholar\nStr 7/+0\nDex 8/+0\nEnd 7/+0\nInt A/+1\nEdu 9/+1\nSoc 6/+0\nMedic 2\nCloth (+5)",
    "Ana Reyes\nSPECIES GENDER AGE\nHuman Female 38\nSTR 7 INT 10 Admin 1, Athletics (endurance) 1,\n"
    "DEX 8 EDU 9 Medic 2, Pilot 1\nEND 7 SOC 6\nEQUIPMENT Medikit, Expert Medic/3\nGauss Pistol (3D)",
    "Ana Reyes\nSTR 7 INT 10 SKILLS\nDEX 8 EDU 9 Admin 1, Medic\nEND 7 SOC 6 2, Persuade 1",
    "Ana Reyes\nSTR 7 INT 10 SKILLS\nDEX 8 EDU 9 Admin 1,\nEND 7 SOC 6 Medic\n2, Persuade 1",
    "Ana Reyes 787A96\nNavy (Line/Crew), Lieutenant\nHomeworld: Regina Prime\nMedic-2",
    "Ana Reyes\nSTR\n7\nDEX\n8\nEND\n7\nINT\n10\nEDU\n9\nSOC\n6\nMedic\n2",
    "Ana Reyes\nSTR DEX END INT EDU SOC\n7 8 7 10 9 6\n+0 +0 +0 +1 +1 +0\nSkills: Medic 2",
    "Ana Reyes\nSTR\tDEX\tEND\tINT\tEDU\tSOC\n7 (+0)\t8 (+0)\t7 (+0)\t10 (+1)\t9 (+1)\t6 (+0)\nSkills\tMedic 2",
    "## Ana Reyes\n\n| STR | DEX | END | INT | EDU | SOC |\n|--|--|--|--|--|--|\n| 7 | 8 | 7 | A | 9 | 6 |\n\n"
    "| Skill | Level |\n|--|--|\n| Medic | 2 |",
    "│ Name: Ana Reyes │\n│ UPP: 787A96 │\n│ Medic-2 │",
    "Ana Reyes\nDroyne Scout, age 20\nUPP: 787a96\nMedic 2\nSpacecraft\nName: Far Horizon\nCash on hand: 125750",
    "Ana Reyes\nSTR DEX END\n7 8 7\nINT EDU SOC\n10 9 6\nMedic 2\n[Athletics]\n- Endurance: 0\n- Strength: 1",
    "Ana Reyes 787A96\nSTR 7 DEX 8 END 7 INT 10 EDU 9 SOC 6\nMedic 2",
    "Name: Ana Reyes\n\nCharacteristics\n===\nStrength: 7\nDexterity: 8\nEndurance: 7\nIntelligence: 10\n"
    "Education: 9\nSocial_status: 6\n\nSkills\n===\nMedic: 2",
    "Ana Reyes\nStarting UPP: 999A76\nCurrent UPP: 787A96\nMedical-2/11",
    "Ana Reyes\nFinal UPP: 787A96\nInitial UPP: 999A76\nLevel 2: Admin, Medic",
    "Ana Reyes 787A96\nScout\nSTR 7 DEX 8 END 7\nMedical\n2/11",
    "Ana Reyes\nTrade:\nSurveyor\nAttributes:\n787A96\nMedic-2",
    "UPP: 787A96\nName: Ana Reyes\nMedic-2",
    "name: Ana Reyes\nupp: 787A96\nskills:\n  - name: Admin\n    level: 3\n  - name: Medic\n    level: 2",
    "## Ana Reyes\n\nXeno Biologist\n\n### Stats\n\nUPP 787A96\n\n### Career\n\nMedic-2",
]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n-----\n"])
@pytest.mark.parametrize("block", DOCTOR_ANA_ON_SEVERAL_LINES)
def test_a_person_may_take_several_lines(client, block, gap):
    bo = block.replace("Ana Reyes", "Bo Harper").replace("Medic", "Navig")
    text = "Crew of the Beowulf\n\n" + gap.join([bo, block, bo.replace("Bo Harper", "Cy Young")])
    assert people(client, text) == [("Bo Harper", "787A96", None), DOCTOR_ANA, ("Cy Young", "787A96", None)]


@pytest.mark.parametrize("block", [*DOCTOR_ANA_ON_SEVERAL_LINES[:12], "Ana Reyes 787A96\nPilot-1"])
@pytest.mark.parametrize("first", ["{}", "ANA REYES\nUPP 787A96"])
def test_a_sheet_that_repeats_a_name_and_scores_is_refused(client, first, block):
    [detail] = doubts(client, f"{first.format(block)}\n\nBo Harper 665777\n\n{block}").values()
    assert "Is this the same person as on line" in detail


@pytest.mark.parametrize(
    "text",
    [
        "Name,UPP\nClone,777777\nClone,777777",
        "LOW PASSENGERS\nClone 777777 Pilot-1\nClone 777777 Pilot-1\nThey are twins.",
        "Marine\nUPP 777777\nRifle-1\n\nMarine\nUPP 777777\nRifle-1",
        "Clone\nUPP 777777\n\nClone\nUPP 777778",
        "777777\nPilot-1\n\n777777\nPilot-1",
    ],
)
def test_rows_one_line_people_and_extras_may_be_alike(client, text):
    assert len(people(client, text)) == 2


def test_scores_are_spelt_out_and_nothing_else_is_stated(client):
    assert answer(client, "Crew\nAna Reyes 785A96, Medic-0\n\nHigh Passage\nBo END 4") == {
        "characters": [
            {"id": "Ana Reyes", "name": "Ana Reyes", "upp": "785A96", "strength": 7, "dexterity": 8, "endurance": 5}
            | {"intelligence": 10, "education": 9, "endurance_damage": 0, "medical_skill": 0},
            {"id": "Bo", "name": "Bo", "upp": None, "strength": None, "dexterity": None, "endurance": 4}
            | {"intelligence": None, "education": None, "endurance_damage": 0, "medical_skill": None},
        ],
        "sources": [
            {"id": "Ana Reyes", "lines": [2], "other_names": []},
            {"id": "Bo", "lines": [5], "other_names": []},
        ],
        "ignored": [{"line": 1, "text": "Crew"}, {"line": 4, "text": "High Passage"}],
        "encoding": "utf-8",
    }


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("777777\n777777\nAAAAAA", ["1", "2", "3"]),
        ("Ana 787A96\n665777\nAna 777777", ["Ana", "2", "Ana (2)"]),
        (
            "2x Marine 777777\nThug x2 777777\nGuard 777777 (x1)",
            ["Marine#1", "Marine#2", "Thug#1", "Thug#2", "Guard#1"],
        ),
        ("Marines (2): 998765 Medic-0\n2 Colonists 676555", ["Marines#1", "Marines#2", "Colonists#1", "Colonists#2"]),
        ("Name,UPP\nMarines (2),998765\nThug x1,777777", ["Marines#1", "Marines#2", "Thug#1"]),
        ("Ana Reyes (38) 787A96", ["Ana Reyes"]),
        ("Ana: 787A96\nBo: 665777", ["Ana", "Bo"]),
        ("Ana 787-A96\nBo 665-777", ["Ana", "Bo"]),
        ("Ana STR 7 DEX 8 END 7\nBo\nEND 3", ["Ana", "Bo"]),
        ("Guard\nEND 7\nUPP: 777777\n\nGuard\nEND 7\nUPP: 777777", ["Guard", "Guard (2)"]),
        ("Bodyguard (x2 by day; more by night) 777777", ["Bodyguard#1", "Bodyguard#2"]),
        ("## Ana\nHuman female. STR 7 DEX 8 END 7", ["Ana"]),
        ("Marine x2\nUPP 665777", ["Marine#1", "Marine#2"]),
        ("Ana 787A96\nattribute: END\ntarget: 6\ncash: 24000", ["Ana"]),
        ("STR,DEX,END\n3,3,3\n+0,-1,+1\n7,7,7", ["1", "2"]),
        ("Ana 787A96\n\nGrenades (3)\n\nMarines (2)\n\nBo\nUPP 665777", ["Ana", "Bo"]),
        ("Marines (2)\nUPP 665777", ["Marines#1", "Marines#2"]),
        ("Please meet Ana Reyes.\n\nSTR 7 DEX 8 END 7", ["1"]),
        ("Homeworld,UPP\nRegina,787A96", ["1"]),
        ("Name,UPP,Skill\nGuard,777777,Rifle\nGuard,777777,Rifle", ["Guard", "Guard (2)"]),
        ("Bo, Blade x2\nUPP 665777\nMarine, 777777 x2", ["Bo, Blade x2", "Marine#1", "Marine#2"]),
        ("Player,UPP\nSam,787A96", ["Sam"]),
        ("| Name | Role |\n| Ana | Trader |\n\n| STR | DEX | END |\n| 7 | 8 | 7 |", ["Ana"]),
        ("## Ready pregen crew\n\nAna\nSTR 7 DEX 8 END 7", ["Ana"]),
        ("name: Ana\nupp: 787A96\ncareer:\n  name: Trade\n  stats: {STR: 7, DEX: 8, END: 7}", ["Ana"]),
        ("Rolls: 3, 9, 8, 7, 7, 4\nStr 7\nDex 7\nEnd 3", ["1"]),
        ("ana 787896\nbo 665777", ["ana", "bo"]),
        ("Guard\nUPP: 777777\n\nGuard\nUPP: 777777", ["Guard", "Guard (2)"]),
        ("Ana\n787A96\nCutlass\nBo\n665777", ["Ana", "Bo"]),
        ("Ana\n\nby Pat Doe\n\n787A96 (rich once, but now a debtor)", ["Ana"]),
        ("---\naliases:\n  - Doc\nupp: 787A96\nage: 38\n---\n# Ana\nUPP: 787A96", ["Ana"]),
        ("---\ntitle: Ana\nupp: 787A96\n---\n# Ana\nSTR 7 DEX 8 END 7", ["Ana"]),
        ("Ana\nInitial UPP: 999A76\n\nMustering Out\nFinal UPP: 787A96", ["Ana"]),
        ("Ana\nUPP: 787A96\n\nBo\nCurrent UPP: 665777", ["Ana", "Bo"]),
        ("Ana 787A96, Low Passage x2, Blade x3", ["Ana"]),
    ],
)
def test_everyone_gets_an_id_of_their_own(client, text, ids):
    assert [who["id"] for who in answer(client, text)["characters"]] == ids


@pytest.mark.parametrize(
    "line",
    [
        "Later, she joined the 1142nd fleet.",
        "1142nd Fleet",
        "872-876: Survey School",
        "1105-1109 Navy",
        "Regina A788899-C",
        "Dunmere 1907 B76AC5-D",
        "Her family still farms on Dunmere (Reach B76AC5-D).",
        "Cargo: 123456 tons",
        "Cash: 234567",
        "Pension 125000",
        "Seed: 12ab34",
        "World: B76AC5-D",
        "Gun Combat",
        "Served one term",
        "234567 people live there",
        "1142ND FLEET",
        "Her stats change often",
        "Aging: END -1",
        "Benefits: END 1",
        "Education 11 gives her four skills",
        "Endurance 1",
    ],
)
def test_other_numbers_make_no_person_and_take_no_skill(client, line):
    found = answer(client, f"Ana Reyes 787A96\n{line}\nMedic-2")
    assert [(who["name"], who["upp"], who["medical_skill"]) for who in found["characters"]] == [DOCTOR_ANA]
    assert found["ignored"] == [{"line": 2, "text": line}]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Bo Harper 66577", "'66577' is not a profile"),
        ("Bo Harper 6657777", "not a profile"),
        ("Bo Harper 6651077", "not a profile"),
        ("bo 66O777", "without I and O"),
        ("Bo Harper 665-77", "not a profile"),
        ("Bo Harper 66?777", "not a profile"),
        ("Bo Harper 665777Cy Young 777777", "not a profile"),
        ("Bo FO 6 AG 6 EN 5 IN 7 ED 7 SS 7", "not a profile"),
        ("UPP: TBD", "not a profile"),
        ("Bo Harper\t6.65E+79", "spreadsheet"),
        ("Bo Harper\t665,777", "spreadsheet"),
        ("Bo Harper\t665700", "spreadsheet"),
        ("Bo Harper Age 22", "no profile"),
        ("Bo Reyes Age 22", "no profile"),
        ('Bo "Doc" [M] (age 17)', "no profile"),
        ("Name: Bo Harper", "no profile"),
        ("Bo Harper,", "no profile"),
        ("Bo Harper\t", "no profile"),
        ("Bo Harper 6 6 5 7 7", "5 numbers"),
        ("Bo Harper\t6\t6\t5\t7\t7\t7\t0", "7 numbers"),
        ("Bo Harper,6,,5,7,7,7,1", "not clearly six scores"),
        ("Bo Harper 22 6 6 5 7 7", "not clearly six scores"),
        ("Bo STR 6 DEX 6", "Endurance is required"),
        ("Bo Harper STR 6 DEX 6 END 4/7", "two values"),
        ("Bo Harper 6 STR 6 DEX 5 END 7 INT", "missing after its label"),
        ("Bo Harper END 34", "not a score"),
        ("Bo Harper 065777", "of 1 or more"),
        ("Bo\t125750\t665777", "put Cr before"),
        ("Bo 665777 END 9", "two sets"),
        ("Bo Harper 665777, Cy 777777", "two sets"),
        ("665777 777777", "two sets"),
        ("Bo Harper 665777, Cy 717770", "two sets"),
        ("Bo Harper 665777 (was 765777)", "two sets"),
        ("Freight: 234567", "Is this a person"),
        ("Her ticket 572914", "Is this a person"),
        ("Survival: END 5", "Is this a person"),
        ("Adjusted UPP: 787A97", "Is this a person"),
        ("Mortgage 154502", "Is this a person"),
        ("872-876 Survey School", "Is this a person"),
        ("Navy (872-876)", "Is this a person"),
        ("The cook is a man called Bo (665777).", "a person's profile"),
        ("bo of the hills 665A77", "a person's profile"),
        ("Zealots (3) 777777", "one person or 3"),
        ("Bo Harper 665777 Medic-21", "0 to 20"),
        ("B" + "o" * 100 + " 665777", "at most 100"),
        ("Term 2 UPP: 887A96", "another person's scores"),
        ("UPP: 665777", "another person's scores"),
    ],
)
def test_a_line_that_may_be_a_person_is_refused_by_number(client, line, words):
    found = doubts(client, f"Ana Reyes 787A96\n{line}\nDee Park 777777")
    assert list(found) == [2]
    assert words in found[2]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("No. UPP Age Terms Skills\n11 787A96 38 5 Medic-2", [(None, "787A96", 2)]),
        ("Medic 777777 Medic-2", [("Medic", "777777", 2)]),
        ("1,Ana Reyes,787A96,Medic\n2,Bo Harper,665777,Pilot", [ANA, BO]),
        ("1. Crew\nAna Reyes 787A96\n2. Passengers\nBo Harper 665777", [ANA, BO]),
    ],
)
def test_titles_posts_sums_and_numbering_are_not_taken_for_anything_else(client, text, found):
    assert people(client, text) == found


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Name: Bo\nAge: 22\nUPP: 66577\nMedic-2", 3),
        ("Bo Harper, age 22\n66577\nMedic-2", 2),
        ("Bo\nSTR 6\nDEX 66\nEND 5\nMedic-2", 3),
        ("Bo\nSTR 6\nDEX 6\nEND 4/5", 4),
        ("Zealots (3)\nUPP 66577", 2),
        ("Zealots (3),\nUPP 66577", 2),
        ("UPP: 836794\nRe-enlisted, but missed promotion.\nUPP: 936794", 3),
        ("Bo 66577\nSTR 6 DEX 6 END 5", 1),
        ("Freight: 234567\nMedic-2\nAna 787A96", 1),
    ],
)
def test_one_slip_makes_one_fault(client, text, line):
    assert list(doubts(client, text)) == [line]


SUMS = ["Cr5000", "CR2345", "cr2345", "MCr234", "2345Cr", "Cr 234567", "Cr. 234567", "Cr-234567", "234567 Cr"]
SUMS += ["234 567 Cr", "Cr234,567", "$ 234567", "¥234567", "Cash (Cr): 234567", "Credits | 234567"]


@pytest.mark.parametrize("line", ["{}", "{}, Blade", "{}.", "Blade,{}", "Pilot-1,{},Gun", "Pension ({}/yr)", "{}..."])
@pytest.mark.parametrize("money", SUMS)
def test_money_is_never_a_profile(client, money, line):
    assert people(client, f"Ana Reyes 787A96\n{line.format(money)}\nBo Harper 665777") == [ANA, BO]


@given(st.integers(0, 10**9), st.sampled_from(["Cr{}", "Cr {:,}", "{}Cr", "{:,} credits"]), st.sampled_from(",.;:/) "))
def test_no_sum_makes_a_person(client, amount, form, after):
    assert people(client, f"Ana Reyes 787A96\n{form.format(amount)}{after} Blade") == [ANA]


@pytest.mark.parametrize("line", ["Bo Harper,Cr5000,665777", "Bo Harper 5000Cr 665777", "Bo Harper,665777,500 Cr"])
def test_money_does_not_swallow_the_profile_beside_it(client, line):
    assert people(client, f"{line}\nCredits\n234567") == [BO]


@pytest.mark.parametrize(
    "changes",
    [
        "STR \u22121, DEX \u22121, END \u22121",
        "STR -4 DEX -4 END -4",
        "STR-1, DEX-2, END-1",
        "END +2, EDU -1, SOC -1, and some catch a fever (END\u22121)",
        "END +1, 2 Ship Shares",
        "END +1 2 times",
    ],
)
@pytest.mark.parametrize("text", ["High Plains: {}\nAna Reyes {}", "Ana Reyes {1}\n{0}", "Ana Reyes {1}; {0}"])
@pytest.mark.parametrize("scores", ["787A96", "STR 7 DEX 8 END 7 INT 10 EDU 9 SOC 6"])
def test_a_change_is_not_a_score(client, changes, text, scores):
    assert people(client, text.format(changes, scores)) == [ANA]


@pytest.mark.parametrize("scores", ["STR-7 DEX-8 END-2", "STR - 7, DEX - 8, END - 2", "STR +0 7 DEX +0 8 END -2 2"])
def test_a_dash_or_a_dm_may_come_between_a_label_and_its_score(client, scores):
    [who] = answer(client, f"Ana {scores}\nBiological Age 46")["characters"]
    assert (who["strength"], who["dexterity"], who["endurance"]) == (7, 8, 2)
