"""The medical record, and what the passing of days does to it."""

from math import ceil
from typing import Annotated

from msgspec import Struct, structs

from sickbay.rules.character import Character
from sickbay.rules.checks import characteristic_dm
from sickbay.rules.descriptions import about
from sickbay.rules.rulings import Rulings

DAYS_IN_A_WEEK = 7
HEALING_ALONE = 1
HEALING_UNDER_CARE = 2
MIN_HEALING = 1


class Carer(Struct, frozen=True):
    """The medic who gives care."""

    id: Annotated[str | None, about("Null unless the medic is from the roster.")]
    skill: Annotated[int, about("Medical skill.")]


def healing_rate(who: Character, rulings: Rulings, carer: Carer | None = None) -> int:
    """Return the points of chest damage that heal in a day. A wounded carer has nobody to care for them."""
    base = HEALING_UNDER_CARE + carer.skill if carer and carer.id != who.id else HEALING_ALONE
    return max(MIN_HEALING, base + characteristic_dm(who.endurance, rulings.characteristic_dm))


def is_mending(who: Character) -> bool:
    """Tell whether the record holds anything that days can change."""
    return bool(who.chest_damage or who.healing_delay_days or who.skin_days or who.motor_days)


def after_days(who: Character, days: int, rate: int) -> Character:
    """Return the person after some days awake and alive, healing `rate` points on each day that they can."""
    days_waiting = min(days, who.healing_delay_days)
    healed = 0 if who.needs_surgery else rate * (days - days_waiting)
    return structs.replace(
        who,
        chest_damage=max(0, who.chest_damage - healed),
        healing_delay_days=who.healing_delay_days - days_waiting,
        skin_days=max(0, who.skin_days - days),
        motor_days=max(0, who.motor_days - days),
    )


def days_until_healed(who: Character, rate: int) -> int | None:
    """Return the days until the chest is whole: 0 if it is, and None for the dead or while it waits for surgery."""
    if who.dead or who.needs_surgery:
        return None
    return who.healing_delay_days + ceil(who.chest_damage / rate) if who.chest_damage else 0
