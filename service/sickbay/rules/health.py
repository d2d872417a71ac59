"""How well a person is: what misjump losses and wounds leave of their scores, and whether they can act."""

from typing import Literal, cast

from msgspec import Struct

from sickbay.rules.character import Character
from sickbay.rules.checks import characteristic_dm
from sickbay.rules.rulings import Rulings
from sickbay.rules.scores import Scores

Condition = Literal["well", "mild", "impaired", "light_duties", "sick_bay", "incapacitated", "critical", "dead"]
Inability = Literal["jump_sickness", "sick_bay", "incapacitated", "critical", "dead", "asleep", "wounds"]


class ConditionRow(Struct, frozen=True):
    condition: Condition
    when: str
    can_act: bool
    meaning: str


BY_POINTS_LOST = (
    ConditionRow("well", "no END lost", True, "no symptoms"),
    ConditionRow("mild", "1 END lost", True, "aching, queasy or unsteady, but fit for duty on common drugs"),
    ConditionRow("impaired", "2 END lost", True, "drugs help only in part; weakens unless duties are cut"),
    ConditionRow("light_duties", "3 END lost", True, "fit for easy work in a pinch, with a medic watching"),
    ConditionRow("sick_bay", "4 or more END lost", False, "unfit for work; needs a bed and a real doctor"),
)
BY_SCORES_AT_ZERO = (
    ConditionRow("incapacitated", "END at 0", False, "helpless; further losses drain STR and DEX"),
    ConditionRow("critical", "two physical scores at 0", False, "close to death"),
    ConditionRow("dead", "all three at 0", False, "beyond help"),
)
CONDITIONS = {row.condition: row for row in BY_POINTS_LOST + BY_SCORES_AT_ZERO}


def assumed_scores(who: Character) -> list[str]:
    """Name the physical scores that were not given."""
    assumed = ["strength"] if who.strength is None else []
    if who.dexterity is None:
        assumed.append("dexterity")
    return assumed


def current_endurance(who: Character, points: int) -> int:
    """Return the END that is left after losing some points."""
    return who.endurance - points if points < who.endurance else 0


def current_scores(who: Character, loss: int) -> Scores:
    """Return the scores that a misjump loss leaves. Wounds are kept apart from it."""
    return who.full_scores.drained(loss)


def condition_at(who: Character, loss: int) -> Condition:
    """Return the condition that a misjump loss leaves this person in."""
    if loss < who.endurance or not loss:
        return BY_POINTS_LOST[loss if loss < len(BY_POINTS_LOST) else -1].condition
    return BY_SCORES_AT_ZERO[current_scores(who, loss).zeros - 1].condition


def is_awake_and_alive(who: Character) -> bool:
    """Tell whether sickness and the passing of time can touch this person."""
    return not who.low_berth and not who.dead


def wounded_scores(who: Character, rulings: Rulings, new_chest_damage: int = 0) -> Scores:
    """Return the scores that wounds leave. Under `berth_damage: characteristics`, the chest's damage counts too."""
    full = who.full_scores
    on_sheet = Scores(
        strength=max(0, full.strength - who.strength_damage),
        dexterity=max(0, full.dexterity - who.dexterity_damage),
        endurance=max(0, full.endurance - who.endurance_damage),
    )
    return on_sheet if rulings.berth_damage == "chest" else on_sheet.drained(who.chest_damage + new_chest_damage)


def is_wounded(who: Character) -> bool:
    """Tell whether this person has any wound, on the sheet or to the chest."""
    return bool(who.endurance_damage or who.strength_damage or who.dexterity_damage or who.chest_damage)


def wounded_endurance_dm(who: Character, rulings: Rulings) -> int:
    """Return the DM of this person's END after wounds."""
    endurance = wounded_scores(who, rulings).endurance if is_wounded(who) else who.endurance
    return characteristic_dm(endurance, rulings.characteristic_dm)


def inability(who: Character, rulings: Rulings) -> Inability | None:
    """Return the lasting thing that keeps this person from acting, or None if nothing does."""
    if who.dead:
        return "dead"
    return "asleep" if who.low_berth else helplessness(who, rulings)


def helplessness(who: Character, rulings: Rulings) -> Inability | None:
    """Return the sickness or the wounds that would keep a living person from acting even if they were awake."""
    if who.loss:
        condition = condition_at(who, who.loss)
        if not CONDITIONS[condition].can_act:
            return cast(Inability, condition)
    if is_wounded(who) and wounded_scores(who, rulings).zeros >= 2:
        return "wounds"
    return None
