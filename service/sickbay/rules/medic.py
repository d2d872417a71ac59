"""Finding the medic for a revival or a recovery, and saying why there is none."""

from collections.abc import Mapping

from sickbay.rules.character import Character
from sickbay.rules.errors import Refusal, RefusalCode
from sickbay.rules.health import Inability, inability
from sickbay.rules.rulings import Rulings
from sickbay.rules.words import first_few, spoken

Hindrances = Mapping[str, Inability]  # What keeps each medic from attending, by id.


def find_person(characters: list[Character], who_id: str, *path: str | int) -> Character:
    """Return the person with this id, or refuse the input at `path` if there is none."""
    for who in characters:
        if who.id == who_id:
            return who
    raise Refusal(unknown_id(characters), *path, code="unknown_id")


def unknown_id(characters: list[Character]) -> str:
    """Explain an id that is not on the roster."""
    return f"This id is unknown. Nobody on the roster has it: ids are exact, and the first is '{characters[0].id}'."


def hindrances_of(medics: list[Character], rulings: Rulings) -> Hindrances:
    """Return why none of these medics can attend. The result is empty if any of them can."""
    hindrances = {who.id: reason for who in medics if (reason := inability(who, rulings))}
    return hindrances if len(hindrances) == len(medics) else {}


def hindrances_text(hindrances: Hindrances, label: Mapping[str, str]) -> str:
    """Say who cannot attend, and why."""
    if len(hindrances) > 1:
        states = first_few([f"{label[who_id]}: {spoken(reason)}" for who_id, reason in hindrances.items()], "; ")
        return f"None of the ship's doctors can attend ({states})."
    [(who_id, reason)] = hindrances.items()
    state = {"dead": "dead", "asleep": "asleep in a low berth"}.get(reason, f"unable to act ({spoken(reason)})")
    return f"{label[who_id]} is {state}, and cannot attend."


def code_for(hindrances: Hindrances) -> RefusalCode:
    """Return the code of a refusal for having no medic, which is that of the hindrance that is easiest to remove."""
    reasons = set(hindrances.values())
    if reasons - {"dead", "asleep"}:
        return "medic_unfit"
    return "medic_asleep" if "asleep" in reasons else "medic_dead"
