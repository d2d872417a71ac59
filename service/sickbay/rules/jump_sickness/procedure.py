"""Rolling the checks against jump sickness, and the bouts that follow."""

from collections.abc import Collection

from msgspec import structs

from sickbay.rules.answer import common_fields, onward
from sickbay.rules.character import Character
from sickbay.rules.checks import TARGET, endurance_check, succeeds
from sickbay.rules.dice import D6, TWO_D6, Dice, Modifier, RollKind, for_each, modifiers
from sickbay.rules.health import inability, is_awake_and_alive, wounded_endurance_dm
from sickbay.rules.jump_sickness.results import Check, Jump, JumpAnswer, JumpLeg, JumpResult, Stage
from sickbay.rules.jump_sickness.tables import (
    LEVELS,
    MINUTE,
    MOMENTS,
    Moment,
    check_modifiers,
    levels_of_bout,
    strikes_before_emergence,
)
from sickbay.rules.rulings import USUAL_RULINGS, Rulings
from sickbay.rules.words import duration, spoken


class _RollsOfAMoment:
    """The rolls of one moment. Durations and vomiting are by level."""

    def __init__(self, moment: Moment) -> None:
        self.check = RollKind(f"{moment}.check", f"Avoid jump sickness on {moment}", TWO_D6, succeeds)
        self.severity = RollKind(f"{moment}.severity", f"Severity on {moment}", D6)
        self.duration, self.vomiting = {}, {}
        for row in LEVELS:
            name, when = f"{moment}.level{row.level}", f"on {moment}, level {row.level}"
            length = f"Length of {spoken(row.symptom)} {when} (x {duration(row.seconds_per_pip)})"
            self.duration[row.level] = RollKind(f"{name}.duration", length, D6)
            if row.vomiting:
                self.vomiting[row.level] = RollKind(
                    f"{name}.vomiting", f"Avoid vomiting {when}", TWO_D6, succeeds, terms_are_public=True
                )
        self.all = [self.check, self.severity, *self.duration.values(), *self.vomiting.values()]


TIMING = RollKind("exit.timing", "Minutes from the exit check to emergence", D6, by_ship=True)
ROLLS_AT = {moment: _RollsOfAMoment(moment) for moment in MOMENTS}
ROLL_KINDS = [TIMING, *ROLLS_AT["entry"].all, *ROLLS_AT["exit"].all]


def roll(
    characters: list[Character],
    dice: Dice,
    *,
    inaccuracy: int = 0,
    checks: Collection[Moment] = MOMENTS,
    at_seconds: int | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> JumpAnswer:
    """Check everyone who is awake and alive, and return each person's bouts.

    `inaccuracy` is 0 for an accurate jump, and 8 or more for a misjump.
    `checks` says whether to check on "entry", on "exit" or on both.
    With `at_seconds`, each check also gives the stage in force that long after entry, or after emergence.
    """
    leg = play(characters, dice, inaccuracy, checks, at_seconds, rulings)
    return JumpAnswer(**structs.asdict(leg), onward=onward(characters, dice, rulings))


def play(
    characters: list[Character],
    dice: Dice,
    inaccuracy: int,
    checks: Collection[Moment],
    at_seconds: int | None,
    rulings: Rulings,
) -> JumpLeg:
    """Do what `roll` does, without `onward`."""
    timing = dice.roll(TIMING, None) if strikes_before_emergence(inaccuracy, checks) else None
    seconds_early = timing.total * MINUTE if timing else 0
    moments = [moment for moment in MOMENTS if moment in checks]

    def check_person(who: Character) -> JumpResult:
        endurance_dm = wounded_endurance_dm(who, rulings)
        dms = check_modifiers(endurance_dm, inaccuracy, who.susceptibility, who.sickness_dm)
        made = [_check(who, moment, dms, endurance_dm, dice) for moment in moments]
        if at_seconds is not None:
            for check in made:
                check.at = _stage_at(check, at_seconds + seconds_early if check.moment == "exit" else at_seconds)
        at_emergence = _stage_at(made[-1], seconds_early) if timing else None
        reason = inability(who, rulings)
        if not reason and at_emergence and not at_emergence.can_act:
            reason = "jump_sickness"
        return JumpResult(
            who.id, who.name, made, at_emergence, can_act_at_emergence=not reason, cannot_act_because=reason
        )

    results = for_each(filter(is_awake_and_alive, characters), check_person)
    return JumpLeg(
        **common_fields(characters, results, dice, rulings),
        rolls=[timing] if timing else [],
        jump=Jump.of(inaccuracy),
        checks=moments,
        seconds_before_emergence=seconds_early if "exit" in checks else None,
        at_seconds=at_seconds,
        results=results,
    )


def _check(who: Character, moment: Moment, dms: tuple[Modifier, ...], endurance_dm: int, dice: Dice) -> Check:
    kinds = ROLLS_AT[moment]
    avoid = dice.roll(kinds.check, who, dms, TARGET)
    effect = avoid.total - TARGET
    if avoid.success:
        return Check(moment, sick=False, effect=effect, severity=None, recovery_seconds=0, stages=[], rolls=[avoid])

    severity = dice.roll(kinds.severity, who, modifiers(failed_by=-effect))
    rolls, stages, clock = [avoid, severity], [], 0
    for row in levels_of_bout(severity.total):
        length = dice.roll(kinds.duration[row.level], who)
        rolls.append(length)
        vomiting = None
        if row.vomiting_check:
            stomach = dice.roll(
                kinds.vomiting[row.level], who, endurance_check(row.vomiting_check, endurance_dm), TARGET
            )
            rolls.append(stomach)
            vomiting = None if stomach.success else row.vomiting
        stage = Stage(
            level=row.level,
            symptom=row.symptom,
            starts_at_seconds=clock,
            duration_seconds=length.total * row.seconds_per_pip,
            can_act=row.task_dm is not None,
            task_dm=row.task_dm,
            check_each_task=row.check_each_task,
            vomiting=vomiting,
        )
        stages.append(stage)
        clock += stage.duration_seconds
    return Check(
        moment, sick=True, effect=effect, severity=severity.total, recovery_seconds=clock, stages=stages, rolls=rolls
    )


def _stage_at(check: Check, seconds: int) -> Stage | None:
    for stage in check.stages:
        if seconds < stage.starts_at_seconds + stage.duration_seconds:
            return stage
    return None
