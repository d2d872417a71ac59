"""Reports of jump sickness, and of its odds."""

from collections.abc import Iterator

from sickbay.odds.jump_sickness import JumpOdds, JumpOddsResult
from sickbay.reports.common import INABILITIES, skipped, title
from sickbay.reports.figures import bars, percent
from sickbay.reports.model import Block, Line, Reader, Report
from sickbay.reports.secrets import WITHHELD, public
from sickbay.rules.dice import Roll
from sickbay.rules.jump_sickness.results import Bout, Check, Jump, JumpLeg, JumpResult, Stage
from sickbay.rules.jump_sickness.tables import LEVELS
from sickbay.rules.words import duration, first_few, spoken

_MOMENTS = {"entry": "entry", "exit": "emergence"}
_DECIDING_ROLLS = 2  # A check's rolls begin with the check itself and, after a failure, the severity.


def for_players(answer: JumpLeg, *, has_emerged: bool = False) -> JumpLeg:
    """Keep the symptoms. Until the exit check, withhold the jump and the dice, which would betray its accuracy."""
    accuracy_is_known = has_emerged or "exit" in answer.checks

    def check_seen(check: Check) -> Check:
        rolls = check.rolls if accuracy_is_known else []
        return public(check, "moment", "sick", "recovery_seconds", "stages", "at", rolls=rolls)

    results = [
        public(result, "id", "at_emergence", "cannot_act_because", checks=[check_seen(c) for c in result.checks])
        for result in answer.results
    ]
    shown = ("checks", "at_seconds", "seconds_before_emergence", "rolls", "skipped_because")
    return public(answer, *shown, jump=answer.jump if "exit" in answer.checks else WITHHELD, results=results)


def report(answer: JumpLeg, reader: Reader) -> Report:
    """Tell who was sick, how badly and for how long."""
    sick = [result for result in answer.results if any(check.sick for check in result.checks)]
    subject = "Jump sickness" if len(answer.checks) > 1 else f"Jump sickness on {answer.checks[0]}"
    outcome = f"{len(sick)} of {len(answer.results)} sick"
    if reader.is_referee or "exit" in answer.checks:
        outcome += f" on {jump_text(answer.jump)}"
    yield title(subject, outcome, [*_facts(answer, reader), *reader.arithmetic(answer.rolls)])
    yield from (_sufferer(result, answer.at_seconds, reader) for result in answer.results)


def _facts(answer: JumpLeg, reader: Reader) -> Iterator[str]:
    unable = [
        f"{reader.label[result.id]} ({INABILITIES[result.cannot_act_because]})"
        for result in answer.results
        if result.cannot_act_because
    ]
    if unable:
        yield f"Cannot act{' at emergence' if 'exit' in answer.checks else ''}: {first_few(unable)}."
    if answer.seconds_before_emergence:
        yield f"The exit check comes {duration(answer.seconds_before_emergence)} before emergence."
    yield from skipped("Not rolled for", answer.skipped_because, reader)


def _sufferer(result: JumpResult, at_seconds: int | None, reader: Reader) -> Block:
    lines: list[Line] = []
    if at_seconds is not None:
        lines += [state_at(result, check, at_seconds) for check in reversed(result.checks)]
    if result.at_emergence:
        lines.append(f"At emergence: {_stage_text(result.at_emergence)}.")
    if reader.wants_breakdowns:
        for check in result.checks:
            lines.append(f"On {check.moment}: {'sick' if check.sick else 'not sick'}.")
            lines += [f"{duration(stage.duration_seconds)} of {_stage_text(stage)}" for stage in check.stages]
            lines += reader.arithmetic(check.rolls)
    bouts = [f"sick on {check.moment} ({bout_text(Bout.of(check))})" for check in result.checks if check.sick]
    return reader.person(result.id, " and ".join(bouts) or "not sick", lines, deciding_rolls=deciding_rolls(result))


def deciding_rolls(result: JumpResult) -> list[Roll]:
    """Return the check and the severity of each moment."""
    return [roll for check in result.checks for roll in check.rolls[:_DECIDING_ROLLS]]


def state_at(result: JumpResult, check: Check, seconds: int) -> str:
    """Say how someone is at the moment that was asked about."""
    state = "recovered from jump sickness" if check.sick else "not jump sick"
    if isinstance(check.at, Stage):
        state = _stage_text(check.at)
    if result.cannot_act_because and result.cannot_act_because != "jump_sickness":
        state += f", and cannot act ({INABILITIES[result.cannot_act_because]})"
    return f"{duration(seconds)} after {_MOMENTS[check.moment]}: {state}."


def jump_text(jump: Jump) -> str:
    """Name a jump, as in "an inaccurate jump (inaccuracy 2)"."""
    if jump.kind == "accurate":
        return "an accurate jump"
    return f"{'a misjump' if jump.kind == 'misjump' else 'an inaccurate jump'} (inaccuracy {jump.inaccuracy})"


def bout_text(bout: Bout) -> str:
    """Say how long a bout's worst symptom lasts, how long it forbids tasks, and when it is all over."""
    helpless = f", no tasks for {duration(bout.helpless_seconds)}" if bout.helpless_seconds else ""
    worst = f"{spoken(bout.symptom)} for {duration(bout.symptom_seconds)}"
    return f"{worst}{helpless}, all over in {duration(bout.recovery_seconds)}"


def _stage_text(stage: Stage) -> str:
    if stage.check_each_task:
        penalty = "END check before each task"
    else:
        penalty = "no tasks" if stage.task_dm is None else f"tasks {stage.task_dm:+}"
    vomiting = f", {stage.vomiting} vomiting" if stage.vomiting else ""
    return f"{spoken(stage.symptom)} ({penalty}{vomiting})"


def odds_report(odds: JumpOdds, reader: Reader) -> Report:
    """Tell the referee who is likely to be sick."""
    outcome = f"{percent(odds.ship.anyone_sick)} that anyone is sick on {jump_text(odds.jump)}"
    facts = [f"Expect {odds.ship.expected_sick:.2f} sick.", *skipped("Not counted", odds.skipped_because, reader)]
    yield title("Jump sickness odds", outcome, facts)
    yield from (_risk(result, reader) for result in odds.results)


def _risk(result: JumpOddsResult, reader: Reader) -> Block:
    chances = {"sick in one check": result.sick_per_check, "cannot act at emergence": result.cannot_act_at_emergence}
    lines = []
    if bout := result.recovery_seconds:
        lines.append(f"Half of bouts end in {duration(bout.median)}, and nine in ten in {duration(bout.p90)}.")
        if reader.wants_breakdowns:
            chances |= {f"level {n}, {spoken(LEVELS[n].symptom)}": chance for n, chance in result.levels.items()}
    return reader.person(result.id, f"{percent(result.sick_in_any_check)} sick", lines, figures=bars(chances))
