"""One matcher finds the medical skill in text, in a header and in an actor."""

import pytest

from tests.actors import twodsix
from tests.rosters.lists import doubts, people

MEDICAL = ["Medic", "MEDICAL", "Medicine", "Medizin", "Médecine", "Medicina", "Healing", "Medic (first aid)"]
MEDICAL += [
    "Medicine: Surgery",
    "Medical - Diagnosis",
    "Diagnosis",
    "Trauma Aid",
    "First Aid",
    "Medical Trauma",
    "Me\N{COMBINING ACUTE ACCENT}decine",
]
OTHER = ["Veterinary Medicine", "Medicine (Veterinary)", "Animals (Veterinary Medicine)", "Medicina Veterinaria"]
OTHER += ["Médecine vétérinaire", "Tiermedizin", "Medicine: Vet", "Medical Kit", "Visual Media", "Comedic"]


@pytest.mark.parametrize(("skill", "level"), [(skill, 2) for skill in MEDICAL] + [(skill, None) for skill in OTHER])
def test_only_the_medicine_of_people_counts(client, skill, level):
    actor = twodsix(items=[{"name": skill, "type": "skills", "system": {"value": 2}}])
    assert client.post("/v1/foundry/characters", json=actor).json["characters"][0]["medical_skill"] == level
    for text in (
        f"Ana 787A96 Pilot-1, {skill}-2",
        f"Ana 787A96\nPilot 1, {skill} 2",
        f"Name,UPP,{skill}\nAna,787A96,2",
    ):
        assert people(client, text) == [("Ana", "787A96", level)]


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("Medic-0", 0),
        ("Medic \u2013 1", 1),
        ("Medic (3)", 3),
        ("Medicine (Expert) 2", 2),
        ("Medic-1, Medicine (Surgery)-3", 3),
        ("Skills: Admin, Medic, Pilot 1", 0),
        ("Medic II", 2),
        ("Medic-III, Pilot I", 3),
        ("Pilot II, Medic III", 3),
        ("Medic two", 2),
        ("Skills include Medic-2", 2),
        ("Jack of all trades-1 Medic-2", 2),
        ("Medical Trauma-4/13", 4),
        ("Medical/ Trauma Aid 3/12", 3),
        ("Medical (Surgery) 5/14, Medical (Diagnosis) 2/10", 2),
        ("Medical (Trauma Aid 3, Diagnosis 1)", 1),
        ("Medical [Trauma Aid] 3/12", 3),
        ("Leader-1Medic-2Carousing-1", 2),
        ("medic:: 3", 3),
        ("| Medic | 2 |", 2),
        ("Admin-1, Medi-\ncal-2", 2),
        ("Medic (first\naid) 2", 2),
        ("Medic-2\nNotes: had to learn Medic 1", 2),
        ("The best medic I know", None),
        ("Medic \N{LATIN SMALL LETTER DOTLESS I}", None),
        ("Medic: -3", None),
        ("Medic (3 terms)", None),
        ("Roll Medic 8+ to treat her", None),
        ("Equipment: Autodoc (Medic 3)", None),
    ],
)
def test_the_level_is_the_best_that_is_plainly_the_persons(client, line, level):
    assert people(client, f"Ana 787A96\n{line}") == [("Ana", "787A96", level)]


def test_diagnosis_wins_in_an_actor_and_in_a_table(client):
    levels = {"Medical (Surgery)": 4, "Medical (Diagnosis)": 2}
    actor = twodsix(items=[{"name": name, "type": "skills", "system": {"value": levels[name]}} for name in levels])
    assert client.post("/v1/foundry/characters", json=actor).json["characters"][0]["medical_skill"] == 2
    assert people(client, "Name,UPP,Surgery,Diagnosis\nAna,787A96,4/13,2/11") == [("Ana", "787A96", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Ana 787A96\nNotes: wants to learn Medic 1",
        "Ana 787A96 Medic-0\nHer brother has Medic 1",
        "Ana 787A96, sister of Bo (Medic-1)",
        "Ana 787A96\nMedical droid, Medic-1",
        "Ana 787A96\nBo Harper Medic-1",
        "Ana 787A96\nBo Harper Pilot-2, Medic-1",
        "Ana 787A96\nBo: Medic-1",
        "Ana 787A96\nMedic 1: Bo Harper",
        "Ana 787A96\n\nBo\nMedic-1",
        "Ana 787A96\nPilot-1\nBo Harper\nSkills: Medic-1",
        "Ana 787A96\nBo (doctor)\nSkills: Medic-1",
        "Ana 787A96\nDoctor: Bo van Harper\nSkills: Medic-1",
        "Ana 787A96\nBo Harper is the doctor.\nSkills: Medic-1",
        "Ana,787A96,Medic,1",
        "Ana 787A96\nDoctor: Medic-1",
        "Ana 787A96\nSurgery: 1 pin in the knee",
    ],
)
def test_a_level_that_may_not_be_theirs_is_asked_about(client, text):
    [(line, detail)] = doubts(client, text).items()
    assert line == text.count("\n") + 1
    assert "Is this the skill of Ana? If so, put 'Medic-1' after their scores." in detail


@pytest.mark.parametrize(
    "table",
    ["Name,END,Notes\nAna,7,needs Medic 1", "Name,END,Talents\nAna,7,Medic-1", "Name,END,Skill,Rank\nAna,7,Medic,1"],
)
def test_a_level_in_another_column_is_asked_about(client, table):
    assert "Is this the skill of Ana? If so, put 1 in a column titled Medic." in doubts(client, table)[2]


def test_the_best_of_a_persons_rows_of_skills_counts(client):
    table = "Name,UPP,Skill,Level\nAna,787A96,Medic,3\nAna,787A96,First Aid,1"
    assert people(client, table) == [("Ana", "787A96", 3)]
