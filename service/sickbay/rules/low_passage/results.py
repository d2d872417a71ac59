"""What comes of opening the low berths."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from sickbay.rules.answer import ONE_EACH, Answer, OnwardField, Result
from sickbay.rules.character import ASSUMED_SCORE
from sickbay.rules.descriptions import about
from sickbay.rules.dice import Rolls
from sickbay.rules.health import Condition
from sickbay.rules.revivals.revival import Attendant, Outcome
from sickbay.rules.revivals.tne import Grade
from sickbay.rules.scores import Scores

SleepersAssumed = Annotated[bool, about("Whether everyone was taken for a sleeper, since nobody stated `low_berth`.")]

HARM_FIELDS = ("chest_damage", "healing_delay_days", "skin_weeks", "agility_loss", "motor_weeks", "needs_surgery")


class RevivalResult(Result):
    """How one sleeper woke. What does not apply is null."""

    revival: Annotated[Grade, about("The grade of the attendant's test or, in a 2d6 revival, of the deciding roll.")]
    injury_test: Annotated[Grade | None, about("The passenger's grade, if the attendant failed a d20 test.")]
    outcome: Annotated[Outcome, about("What became of the passenger.")]
    chest_damage: Annotated[int | None, about("Points of new damage.")]
    healing_delay_days: Annotated[int | None, about("Days before normal healing starts.")]
    skin_weeks: Annotated[int | None, about("Weeks of ashen, creased skin.")]
    agility_loss: Annotated[int | None, about("Agility lost to poor motor control.")]
    motor_weeks: Annotated[int | None, about("Weeks for which that Agility is lost.")]
    needs_surgery: Annotated[bool, about("Whether the damage heals only with surgery.")]
    current: Annotated[Scores | None, about("The scores after wounds, if `berth_damage` is `characteristics`.")]
    assumed: Annotated[list[str] | None, about(f"Which of them were not given, and were taken as {ASSUMED_SCORE}.")]
    rolls: Rolls
    condition: Annotated[Condition | UnsetType, about("Only for a survivor who was frozen with misjump sickness.")] = (
        UNSET
    )


class RevivalLeg(Answer):
    """The revival of a roster's sleepers, as one leg of a voyage."""

    medic: Annotated[Attendant, about("Who attended.")]
    sleepers_assumed: SleepersAssumed
    results: Annotated[list[RevivalResult], ONE_EACH]


class RevivalAnswer(RevivalLeg):
    """The revival of a roster's sleepers."""

    onward: OnwardField
