"""What comes of some days of a misjump."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType

from sickbay.rules.answer import ONE_EACH, Answer, DaysPassed, OnwardField, Result
from sickbay.rules.character import ASSUMED_SCORE, Character
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.dice import Roll
from sickbay.rules.health import Condition
from sickbay.rules.rulings import Rulings
from sickbay.rules.scores import Scores

Stopped = Literal["over", "days_rolled", "limit"]

DayNumber = Annotated[int, about("The day of the misjump, from 1.")]
Loss = Annotated[int, about("Points lost to misjump sickness.")]
Sick = Annotated[bool, about("Whether the sickness has struck and not yet ended.")]
ConditionNow = Annotated[Condition, about("What that loss means.")]
AssumedScores = Annotated[list[str], about(f"The scores that were not given, and were taken as {ASSUMED_SCORE}.")]
ExitDay = Annotated[int | None, about("The last day spent in jump, if the referee has decided it.")]


DiceLeftBehind = Annotated[
    list[str] | UnsetType, about("The ids of unused dice that would have made `next` too large. Send them again later.")
]


class ShipDay(Struct, frozen=True, gc=False):
    """One day aboard."""

    day: DayNumber
    in_jump: Annotated[bool, about("Whether the ship is still in jump space.")]
    target_number: Annotated[int | None, about("The day's TN. Null after exit.")]


class SickDay(Struct, gc=False):
    """One person at the end of one day."""

    day: DayNumber
    loss: Loss
    endurance: Annotated[int, about("The END that is left.")]
    condition: ConditionNow
    change: Annotated[int, about("The points that came back today, or were lost if it is below 0.")]
    recovery_bonus: Annotated[int, about("What was added to the table's change for being out of jump space.")]


class PersonDay(SickDay):
    """One person at the end of one day, with that day's rolls."""

    # A call makes thousands of these, and the garbage collector spends less time on tuples than on lists.
    rolls: Annotated[tuple[Roll, ...], breakdown("The dice thrown, in order.")]


class MisjumpResult(Result):
    """One person after the last day rolled."""

    loss: Loss
    sick: Sick
    condition: ConditionNow
    current: Annotated[Scores, about("The physical scores that the loss leaves. Wounds are not counted.")]
    assumed: AssumedScores
    was_sick: Annotated[bool, about("Whether this person was sick before these days.")]
    fell_sick_on: Annotated[int | None, about("The day on which the sickness struck, if it is one of these.")]
    days: Annotated[list[PersonDay], about("The days on which this person rolled.")]


class Next(Struct, omit_defaults=True):
    """The request that carries a misjump on."""

    seed: str
    first_day: int
    rulings: Rulings
    characters: list[Character]
    target_number: int | None = None
    exit_after_day: int | None = None
    days_to_roll: int | None = None
    dice: dict[str, list[int]] = {}


class MisjumpLeg(Answer):
    """Some days of a misjump, as one leg of a voyage."""

    stopped: Annotated[
        Stopped, about("The sickness is over, or the days asked for are rolled, or one call may roll no more.")
    ]
    first_day: Annotated[int, about("The day that this call began on.")]
    exit_after_day: ExitDay
    days: Annotated[list[ShipDay], about("The days rolled.")]
    days_passed: DaysPassed
    next_target_number: Annotated[int | None, about("The TN that the ship's last roll left.")]
    results: Annotated[list[MisjumpResult], ONE_EACH]


class MisjumpAnswer(MisjumpLeg, kw_only=True):
    """Some days of a misjump, for a roster."""

    next: Annotated[Next | None, about("Post it to the misjump's call to carry on. Null when the sickness is over.")]
    dice_left_behind: DiceLeftBehind = UNSET
    onward: OnwardField
