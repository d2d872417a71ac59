"""How everyone is. Nothing is rolled, and no time passes."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from sickbay.rules import record
from sickbay.rules.answer import InForce, Result, State, state_of
from sickbay.rules.character import (
    Character,
    ChestDamage,
    Dead,
    DexterityDamage,
    EnduranceDamage,
    HealingDelay,
    MotorDays,
    NeedsSurgery,
    SkinDays,
    StrengthDamage,
)
from sickbay.rules.descriptions import about
from sickbay.rules.health import (
    Inability,
    assumed_scores,
    condition_at,
    current_scores,
    helplessness,
    inability,
    is_wounded,
    wounded_scores,
)
from sickbay.rules.misjump.results import AssumedScores, ConditionNow, Loss, Sick
from sickbay.rules.rulings import USUAL_RULINGS, Rulings
from sickbay.rules.scores import Scores
from sickbay.rules.words import labels

Overall = Literal["well", "unwell", "helpless", "dead"]


class MedicalRecord(Result):
    """One person's wounds and sickness, and what they mean."""

    dead: Dead
    chest_damage: ChestDamage
    healing_delay_days: HealingDelay
    needs_surgery: NeedsSurgery
    skin_days: SkinDays
    motor_days: MotorDays
    strength_damage: StrengthDamage
    dexterity_damage: DexterityDamage
    endurance_damage: EnduranceDamage
    loss: Loss
    sick: Sick
    condition: ConditionNow
    cannot_act_because: Annotated[Inability | None, about("What keeps this person from acting, if anything does.")]
    current: Annotated[Scores, about("The physical scores after wounds. `loss` is not counted.")]
    assumed: AssumedScores


class StatusResult(MedicalRecord):
    """How one person is."""

    overall: Annotated[
        Overall,
        about(
            "One word for a list. Someone `helpless` could not act even if awake. "
            "Someone `unwell` has any sickness, wound or after-effect."
        ),
    ]
    after_sickness: Annotated[Scores, about("The physical scores after `loss`. Wounds are not counted.")]
    label: Annotated[str, about("What reports call this person, with namesakes told apart.")]
    state: Annotated[State, about("Whether this person is awake, in a low berth, or dead.")]
    can_act: Annotated[bool, about("Whether this person can attempt tasks.")]
    days_until_healed: Annotated[
        int | None,
        about("Days awake and without care until the chest is whole. Null while surgery is needed, and for the dead."),
    ]


class StatusAnswer(Struct):
    """How everyone is."""

    rulings: InForce
    results: Annotated[list[StatusResult], about("Everyone, in the roster's order, with the sleepers and the dead.")]


def status(characters: list[Character], *, rulings: Rulings = USUAL_RULINGS) -> StatusAnswer:
    """Return how each of the `characters` is. The `rulings` decide what chest damage does, and how fast it heals."""
    label = labels(characters)
    results = [
        StatusResult(
            **record_fields(who, rulings),
            overall=_overall(who, rulings),
            after_sickness=current_scores(who, who.loss),
            label=label[who.id],
            state=state_of(who),
            can_act=inability(who, rulings) is None,
            days_until_healed=record.days_until_healed(who, record.healing_rate(who, rulings)),
        )
        for who in characters
    ]
    return StatusAnswer(rulings, results)


def _overall(who: Character, rulings: Rulings) -> Overall:
    if who.dead:
        return "dead"
    if helplessness(who, rulings):
        return "helpless"
    has_after_effects = who.needs_surgery or who.skin_days or who.motor_days
    return "unwell" if who.has_misjump_sickness or is_wounded(who) or has_after_effects else "well"


def record_fields(who: Character, rulings: Rulings) -> dict[str, Any]:
    """Return the fields of a person's MedicalRecord."""
    return {
        "id": who.id,
        "name": who.name,
        "dead": who.dead,
        "chest_damage": who.chest_damage,
        "healing_delay_days": who.healing_delay_days,
        "needs_surgery": who.needs_surgery,
        "skin_days": who.skin_days,
        "motor_days": who.motor_days,
        "strength_damage": who.strength_damage,
        "dexterity_damage": who.dexterity_damage,
        "endurance_damage": who.endurance_damage,
        "loss": who.loss,
        "sick": who.has_misjump_sickness,
        "condition": "dead" if who.dead else condition_at(who, who.loss),
        "cannot_act_because": inability(who, rulings),
        "current": wounded_scores(who, rulings),
        "assumed": assumed_scores(who),
    }
