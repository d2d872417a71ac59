"""The DM on one task attempted during a bout of jump sickness."""

from typing import Annotated

from sickbay.rules.answer import ONE_EACH, Answer, OnwardField, Result, common_fields, onward
from sickbay.rules.character import Character
from sickbay.rules.checks import TARGET, endurance_check, succeeds
from sickbay.rules.descriptions import about
from sickbay.rules.dice import TWO_D6, Dice, RollKind, Rolls, for_each
from sickbay.rules.health import inability, is_awake_and_alive, wounded_endurance_dm
from sickbay.rules.jump_sickness.results import CannotActBecause
from sickbay.rules.jump_sickness.tables import HEADACHE_DIFFICULTY, HEADACHE_DM, LEVELS
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

HEADACHE = RollKind(
    "task{}.headache", "Work through the headache on task {}, level 0", TWO_D6, succeeds, terms_are_public=True
)
ROLL_KINDS = [HEADACHE]


class TaskResult(Result):
    """One person's penalty on the task."""

    can_act: Annotated[bool, about("Whether the task can be attempted.")]
    cannot_act_because: CannotActBecause
    task_dm: Annotated[int | None, about("The DM on it. Null when it cannot be attempted.")]
    rolls: Rolls


class TaskAnswer(Answer):
    """The penalty on one task, for a roster."""

    level: Annotated[int, about("The level of jump sickness asked about.")]
    task_number: Annotated[int, about("Which task this is.")]
    results: Annotated[list[TaskResult], ONE_EACH]
    onward: OnwardField


def roll(
    characters: list[Character], dice: Dice, *, level: int, task_number: int = 1, rulings: Rulings = USUAL_RULINGS
) -> TaskAnswer:
    """Return each person's DM on one task.

    `level` is the level of the bout that they are in. A new `task_number` gives new dice from the same seed.
    """
    row, kind = LEVELS[level], HEADACHE.numbered(task_number)

    def attempt(who: Character) -> TaskResult:
        reason, task_dm, rolls = inability(who, rulings), row.task_dm, []
        if reason or task_dm is None:
            reason, task_dm = reason or "jump_sickness", None
        elif row.check_each_task:
            dms = endurance_check(HEADACHE_DIFFICULTY, wounded_endurance_dm(who, rulings))
            rolls.append(dice.roll(kind, who, dms, TARGET))
            task_dm = task_dm if rolls[0].success else HEADACHE_DM
        return TaskResult(who.id, who.name, can_act=not reason, cannot_act_because=reason, task_dm=task_dm, rolls=rolls)

    results = for_each(filter(is_awake_and_alive, characters), attempt)
    return TaskAnswer(
        **common_fields(characters, results, dice, rulings),
        rolls=[],
        level=level,
        task_number=task_number,
        results=results,
        onward=onward(characters, dice, rulings),
    )
