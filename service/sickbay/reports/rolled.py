"""Reports of rolled answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from sickbay.reports.model import Block, Line, Reader, Report, spell, spell_modifiers
from sickbay.rules.answer import Answer
from sickbay.rules.attendant import Attendant
from sickbay.rules.dice import AwaitedRoll, step_name
from sickbay.rules.jump_sickness import LEVELS, JumpAnswer, JumpResult, Stage
from sickbay.rules.low_passage import HARMS, RevivalAnswer, RevivalResult
from sickbay.rules.misjump import ONSET, MisjumpAnswer, MisjumpResult, next_target
from sickbay.rules.sick_task import TaskAnswer
from sickbay.rules.story import tell_attendant, tell_bout, tell_condition, tell_jump, tell_revival
from sickbay.rules.voyage import VoyageAnswer
from sickbay.rules.words import counted, duration, spoken


def jump_sickness(answer: JumpAnswer, reader: Reader) -> Report:
    sick = [result for result in answer.results if any(check.sick for check in result.checks)]
    facts = reader.roll_call("Cannot act at emergence", [r.id for r in answer.results if not r.can_act_at_emergence])
    if answer.seconds_before_emergence:
        facts.append(f"The exit check comes {duration(answer.seconds_before_emergence)} before emergence.")
    outcome = f"{len(sick)} of {len(answer.results)} sick on {tell_jump(answer.jump)}"
    yield _title("Jump sickness", outcome, facts, answer, reader, reader.arithmetic(answer.rolls))
    yield from (_jump_sufferer(result, reader) for result in answer.results)


def _jump_sufferer(result: JumpResult, reader: Reader) -> Block:
    lines: list[Line] = []
    if result.at_emergence:
        lines.append(f"At emergence: {spoken(result.at_emergence.symptom)} ({_penalty(result.at_emergence)}).")
    for check in result.checks if reader.wants_breakdowns else ():
        lines.append(f"On {check.moment}: {'sick' if check.sick else 'well'}.")
        lines += [
            f"{duration(stage.duration_seconds)} of {spoken(stage.symptom)} ({_penalty(stage)})"
            for stage in check.stages
        ]
        lines += reader.arithmetic(check.rolls)
    bouts = [f"sick on {check.moment} ({tell_bout(check)})" for check in result.checks if check.sick]
    return Block(reader.label[result.id], " and ".join(bouts) or "not sick", lines)


def _penalty(stage: Stage) -> str:
    if stage.check_each_task:
        return "END check before each task"
    tasks = "no tasks" if stage.task_dm is None else f"tasks {stage.task_dm:+}"
    return f"{tasks}, {stage.vomiting} vomiting" if stage.vomiting else tasks


def task(answer: TaskAnswer, reader: Reader) -> Report:
    outcome = f"level {answer.level}, {spoken(LEVELS[answer.level].symptom)}"
    yield _title(f"Task {answer.task_number} while jump sick", outcome, [], answer, reader)
    for result in answer.results:
        penalty = f"DM {result.task_dm:+}" if result.task_dm else "no penalty" if result.can_act else "cannot act"
        yield Block(reader.label[result.id], penalty, reader.arithmetic(result.rolls))


def misjump(answer: MisjumpAnswer, reader: Reader) -> Report:
    days = [day.day for day in answer.days]
    span = "no days" if not days else f"day {days[0]}" if len(days) == 1 else f"days {days[0]} to {days[-1]}"
    dead = [result.id for result in answer.results if result.condition == "dead"]
    sick = sum(result.sick for result in answer.results) - len(dead)
    facts = reader.roll_call("Dead", dead)
    if answer.next is None:
        facts.append("It is over: the ship is out of jump space, and nobody is sick.")
    elif answer.stopped == "limit":
        facts.append(f"One call can roll no more. Day {answer.next.first_day} is next.")
    secrets = list(_misjump_secrets(answer, reader)) if reader.is_referee else []
    # Where a finished misjump's days end is, if nobody was sick, the day of exit.
    subject = f"Misjump sickness, {span}" if reader.is_referee or answer.next else "Misjump sickness"
    yield _title(subject, f"{sick} of {len(answer.results)} sick", facts, answer, reader, secrets)
    yield from (_misjump_sufferer(result, reader) for result in answer.results)


def _misjump_secrets(answer: MisjumpAnswer, reader: Reader) -> Iterator[Line]:
    if answer.exit_after_day is not None:
        yield f"The ship leaves jump space after day {answer.exit_after_day}."
    targets = [day.target_number for day in answer.days if day.target_number is not None]
    if targets:
        yield f"TN by day: {', '.join(map(str, targets))}."
    if reader.wants_breakdowns:
        for roll, target in zip(answer.rolls, targets, strict=True):
            yield spell(roll, f"making it {next_target(target, roll.total)}")


def _misjump_sufferer(result: MisjumpResult, reader: Reader) -> Block:
    now, outcome = result.current, tell_condition(result.condition)
    lines: list[Line] = []
    if result.loss:
        scores = f"STR {now.strength}, DEX {now.dexterity}, END {now.endurance}"
        assumed = f" (full {' and '.join(result.assumed)} assumed)" if result.assumed else ""
        lines.append(f"{counted(result.loss, 'point')} lost, leaving {scores}{assumed}.")
    elif result.sick:
        outcome = "no symptoms today, but still sick"
    elif result.days and not _is_onset(result.days[0].rolls[0].id):  # Sick before these days.
        outcome = "recovered"
    elif (worst := max(result.days, key=lambda day: day.loss, default=None)) and worst.loss:
        outcome = f"recovered (at worst {spoken(worst.condition)}, on day {worst.day})"
    else:
        outcome = "well"
    if reader.wants_breakdowns:
        lines += [
            spell(roll, show_target=reader.is_referee) if _is_onset(roll.id) else spell(roll, f"now {day.loss} lost")
            for day in result.days
            for roll in day.rolls
        ]
    return Block(reader.label[result.id], outcome, lines)


def _is_onset(roll_id: str) -> bool:
    """An onset roll's target is the TN, which players must not see."""
    return step_name(roll_id) == ONSET.name


def low_passage(answer: RevivalAnswer, reader: Reader) -> Report:
    tally = Counter(result.outcome for result in answer.results)
    outcome = ", ".join(f"{tally[name]} {spoken(name)}" for name in HARMS if tally[name]) or "nobody to revive"
    yield _title("Low passage", outcome, attendant(answer.medic, reader), answer, reader)
    yield from (_sleeper(result, reader) for result in answer.results)


def _sleeper(result: RevivalResult, reader: Reader) -> Block:
    grades = f"Attendant: {result.revival}." + (f" Passenger: {result.injury_test}." if result.injury_test else "")
    lines = [spoken(grades), *reader.arithmetic(result.rolls)] if reader.wants_breakdowns else []
    return Block(reader.label[result.id], tell_revival(result), lines)


def attendant(medic: Attendant, reader: Reader) -> list[str]:
    lines = [f"Attending: {tell_attendant(medic, reader.label)}, needing {medic.target} or less ({medic.difficulty})."]
    if medic.assumed:
        lines.append(f"The attendant's {' and '.join(medic.assumed)} had to be assumed.")
    if not medic.meets_commercial_standard:
        lines.append("This is below the skill that commercial lines promise.")
    return lines


def voyage(answer: VoyageAnswer, reader: Reader) -> Report:
    yield Block("Voyage", f"the medical log of {tell_jump(answer.exit.jump)}", is_title=True)
    for (leg, day), events in groupby(answer.log, lambda event: (event.leg, event.day)):
        if leg == "misjump":
            when = f"Day {day}"
        else:
            when = spoken(leg).capitalize() + (f", after day {day}" if day and reader.is_referee else "")
        first, *rest = (event.text for event in events)
        yield Block(when, first, rest)
    if reader.wants_breakdowns:
        yield from jump_sickness(answer.entry, reader)
        yield from misjump(answer.misjump, reader) if answer.misjump else ()
        yield from jump_sickness(answer.exit, reader)
        yield from low_passage(answer.low_passage, reader) if answer.low_passage else ()


def awaiting(rolls: list[AwaitedRoll], reader: Reader) -> Report:
    yield Block("Dice, please", f"waiting for {counted(len(rolls), 'roll')}", is_title=True)
    for roll in rolls:
        against = f" against {roll.target}" if reader.is_referee or not _is_onset(roll.id) else ""
        yield Block(
            reader.label[roll.character],
            f"{roll.purpose}: roll {roll.dice}{spell_modifiers(roll.modifiers)}{against}",
            [f"Send the bare dice as {roll.id}"] if reader.is_referee else [],
        )


def replay(seed: str, unused_dice: list[str], reader: Reader) -> Report:
    """End a report with what the referee needs to repeat it."""
    if reader.is_referee:
        yield Block("Seed", seed, [f"Not needed: the dice for {roll_id}" for roll_id in unused_dice], is_title=True)


def _title(
    subject: str, outcome: str, facts: list[str], answer: Answer, reader: Reader, workings: Sequence[Line] = ()
) -> Block:
    lines = [*facts, *reader.roll_call("Not rolled for", answer.skipped), *workings]
    return Block(subject, outcome, lines, is_title=True)
