"""Passing days in port: surgery first, and then each day's sickness and healing."""

from collections.abc import Sequence
from typing import TypedDict

from msgspec import structs

from sickbay.rules import record
from sickbay.rules.answer import common_fields, onward
from sickbay.rules.character import Character
from sickbay.rules.dice import Dice
from sickbay.rules.errors import Refusal
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import max_days_for
from sickbay.rules.medic import code_for, find_person, hindrances_of, hindrances_text, unknown_id
from sickbay.rules.misjump.days import ENDURANCE, Stretch, pass_days
from sickbay.rules.misjump.results import MisjumpResult, SickDay
from sickbay.rules.record import Carer
from sickbay.rules.recovery.results import RecoveryAnswer, RecoveryResult
from sickbay.rules.rulings import USUAL_RULINGS, Rulings
from sickbay.rules.status import record_fields
from sickbay.rules.words import labels

ROLL_KINDS = [ENDURANCE]


class NamedCarer(TypedDict, total=False):
    """Who gives care: someone from the roster, or an outsider of some skill."""

    id: str
    skill: int


def roll(
    characters: list[Character],
    dice: Dice,
    *,
    days: int,
    surgery: Sequence[str] = (),
    medic: NamedCarer | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> RecoveryAnswer:
    """Pass some `days` in port, and return the record of everyone who began them awake and alive.

    `surgery` holds the ids of those who have it first.
    `medic` cares for the wounded, and is `{"id": ...}` or `{"skill": ...}`. Without one, everyone heals alone.
    """
    carer = _carer(characters, medic or {}, rulings)
    operated = _after_surgery(characters, surgery)
    sick = sum(1 for who in operated if who.loss and is_awake_and_alive(who))
    if days > max_days_for(sick):
        detail = f"With {sick} people sick, one call can pass {max_days_for(sick)} days at most."
        raise Refusal(detail, "days", code="too_many_days")
    stretch = pass_days(operated, dice, range(1, days + 1), rulings, carer=carer)
    results = results_of(characters, stretch, rulings, carer)
    return RecoveryAnswer(
        **common_fields(characters, results, dice, rulings),
        rolls=[],
        days=days,
        days_passed=days,
        medic=carer,
        results=results,
        onward=onward(stretch.roster, dice, rulings),
    )


def results_of(
    characters: list[Character], stretch: Stretch, rulings: Rulings, carer: Carer | None = None
) -> list[RecoveryResult]:
    """Return what a stretch of days outside a misjump did to the characters who began it."""
    sickness = {result.id: result for result in stretch.results}
    return [
        _result(before, after, sickness[after.id], rulings, carer)
        for before, after in zip(characters, stretch.roster, strict=True)
        if after.id in sickness
    ]


def _carer(characters: list[Character], medic: NamedCarer, rulings: Rulings) -> Carer | None:
    if "id" not in medic:
        return Carer(None, medic["skill"]) if "skill" in medic else None
    who = find_person(characters, medic["id"], "medic", "id")
    if hindrances := hindrances_of([who], rulings):
        reason = hindrances_text(hindrances, labels(characters))
        raise Refusal(reason, "medic", "id", code=code_for(hindrances), remedy="name_carer")
    if who.medical_skill is None:
        name = labels(characters)[who.id]
        raise Refusal(
            f"{name} is untrained, and only someone with Medical skill can give care.",
            "medic",
            "id",
            code="medic_untrained",
        )
    return Carer(who.id, who.medical_skill)


def _after_surgery(characters: list[Character], surgery: Sequence[str]) -> list[Character]:
    roster = {who.id: who for who in characters}
    for place, patient_id in enumerate(surgery):
        who = roster.get(patient_id)
        if who is None:
            raise Refusal(unknown_id(characters), "surgery", place, code="unknown_id")
        if not is_awake_and_alive(who):
            state = "dead" if who.dead else "asleep in a low berth"
            raise Refusal(
                f"{labels(characters)[who.id]} is {state}, and cannot have surgery.",
                "surgery",
                place,
                code="cannot_have_surgery",
            )
        roster[who.id] = structs.replace(who, needs_surgery=False)
    return list(roster.values())


def _result(
    before: Character, after: Character, sickness: MisjumpResult, rulings: Rulings, carer: Carer | None
) -> RecoveryResult:
    rate = record.healing_rate(after, rulings, carer)
    return RecoveryResult(
        **record_fields(after, rulings),
        had_surgery=before.needs_surgery and not after.needs_surgery,
        healed=before.chest_damage - after.chest_damage,
        heals_per_day=rate,
        days_until_healed=record.days_until_healed(after, rate),
        days_until_healed_without_care=record.days_until_healed(after, record.healing_rate(after, rulings)),
        days=[
            SickDay(day.day, day.loss, day.endurance, day.condition, day.change, day.recovery_bonus)
            for day in sickness.days
        ],
        rolls=[day.rolls[0] for day in sickness.days],
    )
