"""Reports of misjump sickness, and of its odds."""

from collections.abc import Container, Iterator

from sickbay.odds.chance import chance_of
from sickbay.odds.misjump import DayOdds, MisjumpOdds, whole_misjump
from sickbay.reports import advice
from sickbay.reports.common import condition_text, days_text, scores_text, skipped, title
from sickbay.reports.figures import BAR_WIDTH, average, bar, bars, percent
from sickbay.reports.model import Block, Line, Reader, Report, RollLine
from sickbay.reports.secrets import public
from sickbay.rules.dice import Roll
from sickbay.rules.health import CONDITIONS
from sickbay.rules.limits import max_days_for
from sickbay.rules.misjump.results import MisjumpLeg, MisjumpResult, PersonDay, SickDay
from sickbay.rules.record import DAYS_IN_A_WEEK
from sickbay.rules.words import counted, spoken

_DAILY_ROWS = 14  # After this many days, the table of odds has one row a week.


def for_players(answer: MisjumpLeg) -> MisjumpLeg:
    """Keep the days played and how the sick fared. Withhold the TN, and an exit that has not come."""
    days_played = range(answer.first_day - 1, answer.first_day + len(answer.days))
    return public(
        answer,
        "skipped_because",
        "first_day",
        stopped="over" if answer.stopped == "over" else "days_rolled",
        exit_after_day=answer.exit_after_day if answer.exit_after_day in days_played else None,
        days=[public(day, "day") for day in answer.days],
        results=[_result_for_players(result) for result in answer.results],
    )


def _result_for_players(result: MisjumpResult) -> MisjumpResult:
    """Keep only the Endurance rolls of someone sick. Any other roll, or its absence, tells of the TN."""
    days = [
        public(day, "day", "loss", "condition", "change", "recovery_bonus", rolls=day.rolls[-1:])
        for day in result.days
        if _is_sick_on(day, result)
    ]
    return public(
        result, "id", "loss", "sick", "condition", "current", "assumed", "was_sick", "fell_sick_on", days=days
    )


def _is_sick_on(day: PersonDay, result: MisjumpResult) -> bool:
    return result.was_sick or (result.fell_sick_on is not None and day.day >= result.fell_sick_on)


def report(answer: MisjumpLeg, reader: Reader, recovered: Container[str] = ()) -> Report:
    """Tell how everyone stands after the days rolled. In a voyage, some may have `recovered` just before them."""
    # The crew knows that people are falling ill, and can only guess why.
    subject = "Misjump sickness" if reader.is_referee else "Sickness aboard"
    if answer.days:
        subject += f", {days_text(answer.days[0].day, answer.days[-1].day)}"
    dead = [result.id for result in answer.results if result.condition == "dead"]
    outcome = sick_count(answer.results) + (f", {len(dead)} dead" if dead else "")
    yield title(subject, outcome, [*reader.roll_call("Dead", dead), *_facts(answer, reader)])
    yield from (_sufferer(result, result.id in recovered, reader) for result in answer.results)


def sick_count(results: list[MisjumpResult]) -> str:
    """Count the living who are sick, as in "2 of 5 sick"."""
    return f"{sum(result.sick and result.condition != 'dead' for result in results)} of {len(results)} sick"


def _facts(answer: MisjumpLeg, reader: Reader) -> Iterator[Line]:
    tomorrow = answer.first_day + len(answer.days)
    if answer.exit_after_day:
        leaves = "left" if answer.exit_after_day < tomorrow else "leaves"
        yield f"The ship {leaves} jump space after day {answer.exit_after_day}."
    if answer.stopped == "over":
        yield "It is over: the ship is out of jump space, and nobody awake is sick."
    elif answer.stopped == "limit":
        yield f"One call can roll no more. Day {tomorrow} is next."
    yield from skipped("Not rolled for", answer.skipped_because, reader)
    if reader.is_referee:
        yield from _targets(answer, reader)


def _targets(answer: MisjumpLeg, reader: Reader) -> Iterator[Line]:
    if answer.rolls:
        yield targets_text(answer)
        if reader.wants_breakdowns:
            targets = [roll.target for roll in answer.rolls]
            for roll, following in zip(answer.rolls, [*targets[1:], answer.next_target_number], strict=True):
                yield reader.roll_line(roll, f"against {roll.target}, making it {following}")


def targets_text(answer: MisjumpLeg) -> str:
    """List the TN of each day in jump, for the referee."""
    return f"TN by day: {', '.join(str(roll.target) for roll in answer.rolls)}."


def _sufferer(result: MisjumpResult, has_recovered: bool, reader: Reader) -> Block:
    lines: list[Line] = []
    if result.loss:
        lines.append(f"{counted(result.loss, 'point')} lost, leaving {scores_text(result.current, result.assumed)}.")
    if reader.wants_breakdowns:
        for day in result.days:
            *onset, last = day.rolls
            lines += reader.arithmetic(onset)
            rolled_endurance = bool(onset) or _is_sick_on(day, result)
            lines.append(endurance_line(last, day, reader) if rolled_endurance else reader.roll_line(last))
    last_rolls = result.days[-1].rolls if result.days else []
    return reader.person(result.id, _outcome(result, has_recovered), lines, deciding_rolls=last_rolls)


def _outcome(result: MisjumpResult, has_recovered: bool) -> str:
    if result.loss:
        return condition_text(result.condition)
    if result.sick:
        return "no symptoms today, but still sick"
    if result.was_sick:
        return "recovered"
    if result.fell_sick_on:
        worst = max(result.days, key=lambda day: day.loss)
        return f"recovered (at worst {spoken(worst.condition)}, on day {worst.day})"
    return "recovered" if has_recovered else "not sick"


def endurance_line(roll: Roll, day: SickDay, reader: Reader) -> RollLine:
    """Write a day's Endurance roll, with what it did."""
    change = f"change {day.change:+}" if day.change else "no change"
    bonus = f" with the {day.recovery_bonus:+} recovery bonus" if day.recovery_bonus else ""
    return reader.roll_line(roll, f"at END {roll.target}, {change}{bonus}, now {day.loss} lost")


def odds_report(odds: MisjumpOdds, reader: Reader) -> Report:
    """Tell the referee who is likely to fall sick, and to die."""
    last_day = odds.first_day + odds.days_to_roll - 1
    covers = f"in {counted(odds.days_to_roll, 'day')} ({days_text(odds.first_day, last_day)})"
    facts = [f"Expect {average(odds.ship.expected_deaths)} deaths by day {last_day}."]
    if odds.target_number is not None:
        facts.append(f"The TN starts at {odds.target_number}.")
    if odds.exit_after_day is not None and odds.exit_after_day > last_day:
        warning = f"That stops short of the exit after day {odds.exit_after_day}."
        days_needed, most_days = whole_misjump(odds.first_day, odds.exit_after_day), max_days_for(len(odds.results))
        covers += f". {reader.advised(warning, advice.for_short_odds(days_needed, most_days))}"
    elif odds.exit_after_day is not None:
        facts.append(f"The ship exits after day {odds.exit_after_day}.")
    facts += skipped("Not counted", odds.skipped_because, reader)
    yield title(
        "Misjump sickness odds", f"{percent(odds.ship.anyone_falls_sick)} that anyone falls sick {covers}", facts
    )
    dies = f"dies by day {last_day}"
    for result in odds.results:
        outcome = f"{percent(result.falls_sick)} falls sick, {percent(result.dies)} {dies}"
        overall = {"falls sick": result.falls_sick, dies: result.dies}
        figures = _day_table(result.days) if reader.wants_breakdowns else bars(overall)
        yield reader.person(result.id, outcome, figures=figures)


def _day_table(days: list[DayOdds]) -> list[str]:
    rows = [f"{'day':>6}  {'█ cannot work ▒ ill':<{BAR_WIDTH}} {'symptoms':>9} {'no work':>8} {'dead':>7}"]
    for count, day in enumerate(days, 1):
        if count <= _DAILY_ROWS or count % DAYS_IN_A_WEEK == 0 or count == len(days):
            ill, dead = 1 - day.conditions["well"], day.conditions["dead"]
            unfit = chance_of(
                sum(chance for name, chance in day.conditions.items() if not CONDITIONS[name].can_act),
                sum(chance for name, chance in day.conditions.items() if CONDITIONS[name].can_act),
            )
            rows.append(f"{day.day:>6}  {bar(unfit, ill)} {percent(ill):>9} {percent(unfit):>8} {percent(dead):>7}")
    return rows
