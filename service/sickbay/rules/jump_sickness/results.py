"""What comes of the checks against jump sickness."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType

from sickbay.rules.answer import ONE_EACH, Answer, OnwardField, Result
from sickbay.rules.checks import TARGET
from sickbay.rules.descriptions import about
from sickbay.rules.dice import Rolls
from sickbay.rules.health import Inability
from sickbay.rules.jump_sickness.tables import LEVELS, MISJUMP_INACCURACY, Moment, Vomiting

CannotActBecause = Annotated[Inability | None, about("Why not. Null if they can.")]


class Jump(Struct, frozen=True):
    """How well the ship jumped."""

    kind: Annotated[
        Literal["accurate", "inaccurate", "misjump"], about(f"{MISJUMP_INACCURACY} or more inaccuracy is a misjump.")
    ]
    inaccuracy: Annotated[int, about("Levels of inaccuracy.")]

    @classmethod
    def of(cls, inaccuracy: int) -> "Jump":
        """Return the jump that has so many levels of inaccuracy."""
        if inaccuracy >= MISJUMP_INACCURACY:
            return cls("misjump", inaccuracy)
        return cls("inaccurate" if inaccuracy else "accurate", inaccuracy)


class Stage(Struct, frozen=True, gc=False):
    """The time that a sufferer spends at one level."""

    level: Annotated[int, about(f"From {LEVELS[-1].level}, the worst, down to 0.")]
    symptom: Annotated[str, about("The level's name.")]
    starts_at_seconds: Annotated[int, about("Counted from the check.")]
    duration_seconds: Annotated[int, about("How long it lasts.")]
    can_act: Annotated[bool, about("Whether the level allows tasks.")]
    task_dm: Annotated[int | None, about("The DM on every task. Null when none is possible.")]
    check_each_task: Annotated[bool, about("Whether each task first needs the headache check.")]
    vomiting: Annotated[Vomiting | None, about("Null unless the check against it failed.")]


class Check(Struct, gc=False):
    """One check against jump sickness, and the bout that follows a failure."""

    moment: Annotated[Moment, about("On entering jump space or on leaving it.")]
    sick: Annotated[bool, about("Whether the check failed.")]
    effect: Annotated[int, about(f"The total minus {TARGET}.")]
    severity: Annotated[int | None, about("1d6 plus the margin of failure, not capped. Null if well.")]
    recovery_seconds: Annotated[int, about("The length of the bout. 0 if well.")]
    stages: Annotated[list[Stage], about("The bout, worst level first.")]
    rolls: Rolls
    at: Annotated[
        Stage | UnsetType | None, about("Only with `at_seconds`: the stage in force then, or null if there is none.")
    ] = UNSET


class Bout(Struct, frozen=True, gc=False):
    """A bout of jump sickness in brief. Its times count from the check."""

    level: int
    symptom: str
    symptom_seconds: int
    helpless_seconds: int
    recovery_seconds: int

    @classmethod
    def of(cls, check: Check) -> "Bout":
        """Sum up a failed check."""
        worst = check.stages[0]
        helpless = sum(stage.duration_seconds for stage in check.stages if not stage.can_act)
        return cls(worst.level, worst.symptom, worst.duration_seconds, helpless, check.recovery_seconds)


class Penalty(Struct, frozen=True, gc=False):
    """What a bout does to someone's tasks, until some time after the ship emerges."""

    until_seconds: Annotated[int, about("When it ends, counted from emergence.")]
    task_dm: Annotated[int | None, about("The DM on every task. Null when none is possible.")]
    check_each_task: Annotated[bool, about("Whether each task first needs the headache check.")]
    vomiting: Annotated[Vomiting | None, about("Null unless the check against it failed.")]


def after_emergence(check: Check, seconds_before_emergence: int) -> list[Penalty]:
    """Return what is left of an exit's bout once the ship has emerged. The levels that allow no task count as one."""
    left: list[Penalty] = []
    for stage in check.stages:
        until = stage.starts_at_seconds + stage.duration_seconds - seconds_before_emergence
        if until > 0:
            if left and not stage.can_act:  # Those levels come first, so the last penalty was one of them too.
                left.pop()
            left.append(Penalty(until, stage.task_dm, stage.check_each_task, stage.vomiting))
    return left


class JumpResult(Result):
    """How one person took the jump."""

    checks: Annotated[list[Check], about("The checks asked for, entry first.")]
    at_emergence: Annotated[Stage | None, about("The stage in force as the ship emerges, if any.")]
    can_act_at_emergence: Annotated[bool, about("Whether this person could fly the ship then.")]
    cannot_act_because: CannotActBecause

    @property
    def lasting_inability(self) -> Inability | None:
        """The sickness or the wounds that would keep this person from acting even without a bout."""
        return None if self.cannot_act_because == "jump_sickness" else self.cannot_act_because


class JumpLeg(Answer):
    """Jump sickness for a roster, as one leg of a voyage."""

    jump: Annotated[Jump, about("The jump that was checked.")]
    checks: Annotated[list[Moment], about("The checks that were made.")]
    seconds_before_emergence: Annotated[
        int | None, about("When the exit check comes: 0 if the jump is accurate, null with no exit check.")
    ]
    at_seconds: Annotated[int | None, about("As in the request.")]
    results: Annotated[list[JumpResult], ONE_EACH]


class JumpAnswer(JumpLeg):
    """Jump sickness for a roster."""

    onward: OnwardField
