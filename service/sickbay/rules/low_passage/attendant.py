"""Who opens the berths."""

from typing import TypedDict

from sickbay.rules.character import ASSUMED_EDUCATION, ASSUMED_SCORE, Character
from sickbay.rules.health import inability
from sickbay.rules.medic import find_person, hindrances_of, no_medic
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.revivals.revival import COMMERCIAL_SKILL, Attendant
from sickbay.rules.revivals.tne import Difficulty, target_for
from sickbay.rules.rulings import Rulings

SKILLED_DIFFICULTY: Difficulty = "difficult"
UNSKILLED_DIFFICULTY: Difficulty = "formidable"
LINES_PHYSICIAN = {"skill": COMMERCIAL_SKILL, "education": ASSUMED_EDUCATION, "intelligence": ASSUMED_SCORE}


class Medic(TypedDict, total=False):
    """What the referee says of the attendant."""

    id: str  # The id of someone on the roster.
    skill: int | None
    unskilled: bool  # The same as a skill of None.
    education: int
    intelligence: int
    difficulty: Difficulty  # For a d20 revival.
    dm: int  # For the deciding roll of a 2d6 revival.


def names_someone(medic: Medic) -> bool:
    """Tell whether a `medic` says who attends. A difficulty or a DM alone applies to whoever does."""
    return bool(medic.get("unskilled") or medic.keys() & {"id", *LINES_PHYSICIAN})


def candidates(characters: list[Character], medic: Medic, field: str = "medic") -> list[Character]:
    """Return those aboard of whom one must attend, fit or not. If there are none, an outsider attends.

    `field` is the input that gave the `medic`, for a refusal to point to.
    """
    if "id" in medic:
        return [find_person(characters, medic["id"], field, "id")]
    if names_someone(medic) or all(who.low_berth for who in characters):
        return []
    return [who for who in characters if who.medical_skill is not None]


def choose_from_roster(characters: list[Character], medic: Medic, rulings: Rulings, field: str) -> Character | None:
    """Return the best of the candidates who can act, or None if an outsider attends. Refuse if none of them can."""
    medics = candidates(characters, medic, field)
    if hindrances := hindrances_of(medics, rulings):
        path = (field, "id") if "id" in medic else (field,)
        raise no_medic(hindrances, characters, how_to_name_attendant(field), *path)
    revival = REVIVALS[rulings.revival]

    def merit(who: Character) -> int:
        attendant = attendant_of(who, {}, rulings)
        bonus = revival.score_bonus(getattr(attendant, revival.attendant_score)) if revival.attendant_score else 0
        return (attendant.skill or 0) + bonus

    return max((who for who in medics if not inability(who, rulings)), key=merit, default=None)


def how_to_name_attendant(field: str) -> str:
    """Give a referee who has no attendant both ways on."""
    return (
        f'As `{field}`, name someone aboard with {{"id": ...}}, even if they are unskilled, '
        f'or describe someone else, such as a line\'s physician with {{"skill": {COMMERCIAL_SKILL}}}.'
    )


def attendant_of(aboard: Character | None, medic: Medic, rulings: Rulings) -> Attendant:
    """Return the attendant, from their entry on the roster or else from what the referee says, with any gaps filled."""
    if medic.get("unskilled"):
        medic = medic | {"skill": None}
    if aboard:
        medic = medic | {"skill": aboard.medical_skill}
        if aboard.education is not None:
            medic["education"] = aboard.education
        if aboard.intelligence is not None:
            medic["intelligence"] = aboard.intelligence
    revival = REVIVALS[rulings.revival]
    skill, education = medic.get("skill", COMMERCIAL_SKILL), medic.get("education", ASSUMED_EDUCATION)
    asset = difficulty = target = None
    if revival.uses_d20:
        asset = (skill or 0) + education
        difficulty = medic.get("difficulty", UNSKILLED_DIFFICULTY if skill is None else SKILLED_DIFFICULTY)
        target = target_for(asset, difficulty)
    reported = LINES_PHYSICIAN if revival.attendant_score == "intelligence" else ("skill", "education")
    return Attendant(
        id=aboard.id if aboard else None,
        skill=skill,
        education=education,
        intelligence=medic.get("intelligence", ASSUMED_SCORE),
        asset=asset,
        difficulty=difficulty,
        target=target,
        dm=medic.get("dm", 0),
        meets_commercial_standard=(skill or 0) >= COMMERCIAL_SKILL,
        assumed=tuple(name for name in reported if name not in medic),
    )
