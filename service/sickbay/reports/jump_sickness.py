"""Reports of jump sickness, and of its odds."""

from collections.abc import Iterator

from sickbay.odds.jump_sickness import JumpOdds, JumpOddsResult
from sickbay.reports.common import INABILITIES, skipped, title
from sickbay.reports.figures import bars, percent
from sickbay.reports.model import Block, Line, Reader, Report
from sickbay.reports.secrets import WITHHELD, public
from sickbay.rules.dice import Roll
from sickbay.rules.health import Inability
from sickbay.rules.jump_sickness.results import Bout, Check, Jump, JumpLeg, JumpResult, Penalty, Stage, after_emergence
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
    yield from (_sufferer(result, answer, reader) for result in answer.results)


def _facts(answer: JumpLeg, reader: Reader) -> Iterator[str]:
    unable = [
        f"{reader.label[result.id]} ({INABILITIES[result.cannot_act_because]})"
        for result in answer.results
        if result.cannot_act_because
    ]
    yield from who_can_act(answer, reader)
    if unable:
        yield f"Cannot act{' at emergence' if 'exit' in answer.checks else ''}: {first_few(unable)}."
    if answer.seconds_before_emergence:
        yield f"The exit check comes {duration(answer.seconds_before_emergence)} before emergence."
    yield from skipped("Not rolled for", answer.skipped_because, reader)


def who_can_act(answer: JumpLeg, reader: Reader) -> Iterator[str]:
    """Say who could take the helm as the ship emerges, best first, if the exit check has left that in doubt."""
    early = answer.seconds_before_emergence
    if not early or not any(result.at_emergence or result.cannot_act_because for result in answer.results):
        return
    able = sorted((result for result in answer.results if not result.cannot_act_because), key=_handicap)
    if able:
        names = [
            f"{reader.label[result.id]} ({_penalty_text(result.at_emergence) if result.at_emergence else 'no DM'})"
            for result in able
        ]
        yield f"Can act at emergence: {first_few(names)}."
        return
    seconds_out = {
        result.id: after_emergence(result.checks[-1], early)[0].until_seconds
        for result in answer.results
        if not result.lasting_inability
    }
    first = min(seconds_out, key=seconds_out.__getitem__, default=None)
    soonest = f" The first will be {reader.label[first]}, after {duration(seconds_out[first])}." if first else ""
    yield f"Nobody can act at emergence.{soonest}"


def _handicap(result: JumpResult) -> tuple[int, bool]:
    stage = result.at_emergence
    return (stage.level, stage.vomiting is not None) if stage else (-1, False)


def _sufferer(result: JumpResult, answer: JumpLeg, reader: Reader) -> Block:
    lines: list[Line] = []
    if answer.at_seconds is not None:
        lines += [state_at(result, check, answer.at_seconds) for check in reversed(result.checks)]
    if reader.wants_breakdowns:
        for check in result.checks:
            lines.append(f"On {check.moment}: {'sick' if check.sick else 'not sick'}.")
            lines += [f"{duration(stage.duration_seconds)} of {_stage_text(stage)}" for stage in check.stages]
            lines += reader.arithmetic(check.rolls)
    bouts = [_bout_in_brackets(result, check, answer) for check in result.checks if check.sick]
    return reader.person(result.id, " and ".join(bouts) or "not sick", lines, deciding_rolls=deciding_rolls(result))


def _bout_in_brackets(result: JumpResult, check: Check, answer: JumpLeg) -> str:
    bout = Bout.of(check)
    if result.lasting_inability:
        course = f"{spoken(bout.symptom)}; {anyway_text(result.lasting_inability)}"
    elif check.moment == "exit":
        left = after_emergence(check, answer.seconds_before_emergence or 0)
        course = f"{spoken(bout.symptom)}; from emergence: {penalties_text(left)}"
    else:
        course = bout_text(bout)
    return f"sick on {check.moment} ({course})"


def deciding_rolls(result: JumpResult) -> list[Roll]:
    """Return the check and the severity of each moment."""
    return [roll for check in result.checks for roll in check.rolls[:_DECIDING_ROLLS]]


def state_at(result: JumpResult, check: Check, seconds: int) -> str:
    """Say how someone is at the moment that was asked about."""
    state = "recovered from jump sickness" if check.sick else "not jump sick"
    if isinstance(check.at, Stage):
        state = _stage_text(check.at)
    if result.lasting_inability:
        state += f", and cannot act ({INABILITIES[result.lasting_inability]})"
    return f"{duration(seconds)} after {_MOMENTS[check.moment]}: {state}."


def jump_text(jump: Jump) -> str:
    """Name a jump, as in "an inaccurate jump (inaccuracy 2)"."""
    if jump.kind == "accurate":
        return "an accurate jump"
    return f"{'a misjump' if jump.kind == 'misjump' else 'an inaccurate jump'} (inaccuracy {jump.inaccuracy})"


def bout_text(bout: Bout) -> str:
    """Say how long an entry bout's worst symptom lasts, how long it forbids tasks, and when it is all over."""
    helpless = f", no tasks for {duration(bout.helpless_seconds)}" if bout.helpless_seconds else ""
    worst = f"{spoken(bout.symptom)} for {duration(bout.symptom_seconds)}"
    return f"{worst}{helpless}, all over in {duration(bout.recovery_seconds)}"


def penalties_text(penalties: list[Penalty]) -> str:
    """Say what is left of an exit bout, as in "no tasks until 50 s, -3 and vomiting until 5 min 50 s, ..."."""
    return ", ".join([f"{_penalty_text(each)} until {duration(each.until_seconds)}" for each in penalties])


def anyway_text(because: Inability) -> str:
    """Stand in for the times of a bout, which would suggest that someone bedridden could act once it is over."""
    return f"{INABILITIES[because]}, so cannot act anyway"


def _penalty_text(penalty: Penalty | Stage) -> str:
    if penalty.task_dm is None:
        return "no tasks"
    cost = "headache" if penalty.check_each_task else f"{penalty.task_dm:+}"
    return f"{cost} and vomiting" if penalty.vomiting else cost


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
