"""Who opens the berths."""

from typing import Annotated, Any, TypedDict

from msgspec import Struct

from sickbay.rules.character import ASSUMED_EDUCATION, ASSUMED_SCORE, Character
from sickbay.rules.descriptions import about
from sickbay.rules.errors import Refusal
from sickbay.rules.health import inability, is_awake_and_alive
from sickbay.rules.medic import Hindrances, code_for, find_person, hindrances_of, hindrances_text
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.revivals.revival import COMMERCIAL_SKILL, Attendant
from sickbay.rules.revivals.tne import Difficulty, target_for
from sickbay.rules.rulings import Rulings
from sickbay.rules.words import labels

SKILLED_DIFFICULTY: Difficulty = "difficult"
UNSKILLED_DIFFICULTY: Difficulty = "formidable"
LINES_PHYSICIAN = {"skill": COMMERCIAL_SKILL, "education": ASSUMED_EDUCATION, "intelligence": ASSUMED_SCORE}


class Medic(TypedDict, total=False):
    """What the referee says of the attendant."""

    id: str  # The id of someone on the roster.
    skill: int
    unskilled: bool
    education: int
    intelligence: int
    difficulty: Difficulty  # For a d20 revival.
    dm: int  # For the deciding roll of a 2d6 revival.


class StandIn(Struct, frozen=True):
    """The best medic who could attend in place of one who cannot. They do so only if the referee names them."""

    id: Annotated[str, about("The medic's id.")]
    skill: Annotated[int, about("Their Medical skill.")]


def names_someone(medic: Medic) -> bool:
    """Tell whether a `medic` says who attends. A difficulty or a DM alone applies to whoever does."""
    return bool(medic.get("unskilled") or medic.keys() & {"id", *LINES_PHYSICIAN})


def doctors(
    characters: list[Character], medic: Medic | None, rulings: Rulings, field: str = "medic"
) -> list[Character]:
    """Return those aboard of whom one must attend, fit or not. If there are none, an outsider attends.

    That is whoever is named, or else the ship's doctor and any equals, or else every medic, all frozen or dead.
    `field` is the input that gave the `medic`, for a refusal to point to.
    """
    if medic and "id" in medic:
        return [find_person(characters, medic["id"], field, "id")]
    medics = [who for who in characters if who.medical_skill is not None]
    if not medics or (medic and names_someone(medic)) or all(who.low_berth for who in characters):
        return []
    return _the_best(list(filter(is_awake_and_alive, medics)), rulings) or medics


def _the_best(medics: list[Character], rulings: Rulings) -> list[Character]:
    """Return the medic who gives sleepers the best odds in this edition, with any equals."""
    revival = REVIVALS[rulings.revival]

    def merit(who: Character) -> int:
        skill, name = who.medical_skill or 0, revival.attendant_score
        if name is None:
            return skill
        score = getattr(who, name)
        return skill + revival.score_bonus(LINES_PHYSICIAN[name] if score is None else score)

    highest = max(map(merit, medics), default=0)
    return [who for who in medics if merit(who) == highest]


def choose_from_roster(
    characters: list[Character], medic: Medic, rulings: Rulings, field: str, *, once_fit: bool
) -> Character | None:
    """Return the first of the doctors who can act, or None if an outsider attends. Refuse if none of them can.

    With `once_fit`, a doctor who is only sick or wounded will do.
    """
    medics = doctors(characters, medic, rulings, field)
    able = [who for who in medics if not inability(who, rulings)]
    if once_fit and not able:
        able = list(filter(is_awake_and_alive, medics))
    if medics and not able:
        path = (field, "id") if "id" in medic else (field,)
        raise no_attendant(hindrances_of(medics, rulings), characters, rulings, *path)
    return able[0] if able else None


def why_no_attendant(
    hindrances: Hindrances, characters: list[Character], rulings: Rulings
) -> tuple[str, StandIn | None]:
    """Say why nobody attends and who could stand in, and return that stand-in too."""
    label = labels(characters)
    reason = hindrances_text(hindrances, label)
    able = [who for who in characters if who.medical_skill is not None and not inability(who, rulings)]
    if not able:
        return reason, None
    best = _the_best(able, rulings)[0]
    stand_in = StandIn(best.id, best.medical_skill or 0)
    return f"{reason} The best medic who could stand in is {label[best.id]} (Medical {stand_in.skill}).", stand_in


def no_attendant(hindrances: Hindrances, characters: list[Character], rulings: Rulings, *path: str) -> Refusal:
    """Make the refusal of a revival that nobody can attend."""
    reason, stand_in = why_no_attendant(hindrances, characters, rulings)
    stand_in_id = stand_in.id if stand_in else None
    return Refusal(reason, *path, code=code_for(hindrances), remedy="name_attendant", stand_in=stand_in_id)


def attendant_of(aboard: Character | None, medic: Medic, rulings: Rulings) -> Attendant:
    """Return the attendant, from their entry on the roster or else from what the referee says, with any gaps filled."""
    given: dict[str, Any] = dict(medic)
    if aboard:
        scores = {"education": aboard.education, "intelligence": aboard.intelligence}
        given |= {name: score for name, score in scores.items() if score is not None}
        given["skill"] = aboard.medical_skill
    elif medic.get("unskilled"):
        given["skill"] = None
    known = LINES_PHYSICIAN | given
    revival = REVIVALS[rulings.revival]
    skill, education = known["skill"], known["education"]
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
        intelligence=known["intelligence"],
        asset=asset,
        difficulty=difficulty,
        target=target,
        dm=medic.get("dm", 0),
        meets_commercial_standard=(skill or 0) >= COMMERCIAL_SKILL,
        assumed=tuple(name for name in reported if name not in given),
    )
