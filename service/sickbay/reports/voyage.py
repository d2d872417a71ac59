"""Reports of a voyage: its medical log, and then each leg in full for a reader who wants it."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from sickbay.reports import advice, jump_sickness, low_passage, misjump, recovery
from sickbay.reports.common import days_text, title
from sickbay.reports.log import Narrator, sentences
from sickbay.reports.model import Block, Reader, Report
from sickbay.reports.secrets import public
from sickbay.rules.dice import Roll
from sickbay.rules.voyage.results import Event, Leg, VoyageAnswer
from sickbay.rules.voyage.state import Voyage
from sickbay.rules.words import counted, first_few, spoken

_HEADINGS = {"entry": "Entry", "jump": "In jump", "exit": "Exit", "low_passage": "Low passage"}


def for_players(answer: VoyageAnswer) -> VoyageAnswer:
    """Keep the log, which tells only of what has been played, and what each leg may show."""
    has_emerged = answer.exit is not None
    return public(
        answer,
        "log",
        "first_day",
        "last_day",
        "left_frozen",
        next=answer.next and public(answer.next, "played"),
        entry=answer.entry and jump_sickness.for_players(answer.entry, has_emerged=has_emerged),
        transit=answer.transit and recovery.results_for_players(answer.transit),
        misjump=answer.misjump and misjump.for_players(answer.misjump),
        exit=answer.exit and jump_sickness.for_players(answer.exit),
        low_passage=answer.low_passage and low_passage.for_players(answer.low_passage),
    )


def report(answer: VoyageAnswer, reader: Reader) -> Report:
    """Tell the story of a voyage, or of one step of it."""
    yield title(_subject(answer), _outcome(answer), list(_facts(answer, reader)))
    counts_crowds = reader.groups_people and not reader.wants_breakdowns
    narrator = Narrator(reader.label)
    for (leg, day), grouped in groupby(answer.log, lambda event: (event.leg, event.day)):
        events = list(grouped)
        first, *rest = sentences(_without_repeats(events), narrator, counts_crowds=counts_crowds)
        narrator.explained |= {event.condition for event in events if event.condition and event.kind != "revival"}
        if leg == "exit" and answer.exit:
            rest = [*jump_sickness.who_can_act(answer.exit, reader), *rest]
        if events[-1].kind == "revival" and answer.low_passage:
            rest += low_passage.assumptions(answer.low_passage.medic, answer.low_passage.rulings)
        rolls = [] if reader.wants_breakdowns else _deciding_rolls(answer, events)
        yield Block(_heading(leg, day), first, rest, deciding_rolls=rolls)
    if reader.wants_breakdowns:
        yield from _legs(answer, reader)


def _without_repeats(events: list[Event]) -> list[Event]:
    """Leave out that someone cannot act, if the sentence of their bout has said so already."""
    told = {event.id for event in events if event.kind == "jump_sick"}
    return [event for event in events if event.kind != "cannot_act" or event.id not in told]


def _subject(answer: VoyageAnswer) -> str:
    if answer.entry:
        return "Voyage" if answer.exit else "Voyage, entry"
    if answer.first_day and answer.last_day:
        return f"Voyage, {days_text(answer.first_day, answer.last_day)}"
    if answer.exit:
        return "Voyage, exit"
    return "Voyage, revival" if answer.low_passage else "Voyage"


def _outcome(answer: VoyageAnswer) -> str:
    revived = answer.low_passage.results if answer.low_passage else []
    injured = sum(1 for result in revived if result.chest_damage and result.outcome != "dead")
    tolls = {"dead": len(_deaths(answer)), "injured in low berths": injured, "left frozen": len(answer.left_frozen)}
    toll = "".join(f", {count} {words}" for words, count in tolls.items() if count)
    if answer.exit:
        return jump_sickness.jump_text(answer.exit.jump) + toll
    if answer.misjump:
        return misjump.sick_count(answer.misjump.results) + toll
    if revived:
        return f"{counted(len(revived), 'berth')} opened{toll}"
    if answer.entry:
        sick = sum(result.checks[0].sick for result in answer.entry.results)
        return f"{sick} of {len(answer.entry.results)} jump sick" if sick else "nobody jump sick"
    return (counted(len(answer.log), "event") if answer.log else "nothing to report") + toll


def _deaths(answer: VoyageAnswer) -> list[str]:
    """Return the ids of those who died in this call, of sickness or in a berth."""
    revived = answer.low_passage.results if answer.low_passage else []
    of_sickness = [event.id for event in answer.log if event.kind == "dies" and event.id]
    return of_sickness + [result.id for result in revived if result.outcome == "dead"]


def _facts(answer: VoyageAnswer, reader: Reader) -> Iterator[str]:
    yield from reader.roll_call("Dead", _deaths(answer))
    if reader.is_referee:
        yield from _facts_for_referee(answer, reader)
    if answer.misjump:
        sick = [
            f"{reader.label[result.id]} ({spoken(result.condition)})"
            for result in answer.misjump.results
            if result.loss and result.condition != "dead"
        ]
        if sick:
            yield f"Sick at the end of day {answer.last_day}: {first_few(sick)}."
    checked = answer.exit or answer.entry
    if checked and checked.at_seconds is not None and not reader.wants_breakdowns:
        for result in checked.results:
            yield f"{reader.label[result.id]}, {jump_sickness.state_at(result, result.checks[0], checked.at_seconds)}"


def _facts_for_referee(answer: VoyageAnswer, reader: Reader) -> Iterator[str]:
    if answer.misjump and answer.misjump.rolls and not reader.wants_breakdowns:
        yield misjump.targets_text(answer.misjump)
    if answer.no_revival_because:
        yield answer.no_revival_because
    elif answer.left_frozen:
        yield reader.advised(_why_berths_are_shut(answer.next), advice.for_shut_berths(answer))


def _why_berths_are_shut(voyage: Voyage | None) -> str:
    """Tell the referee why no revival was tried. `voyage` is None once it has ended."""
    if voyage and "low_passage" in voyage.played:
        return "The planned thaw is past, and happens only once."
    if voyage and voyage.thaw_day:
        return f"A thaw is planned from the end of day {voyage.thaw_day}."
    return "After a misjump, the low berths open only when you ask."


def _heading(leg: Leg, day: int | None) -> str:
    if leg == "misjump":
        return f"Day {day}"
    return f"{_HEADINGS[leg]}, after day {day}" if day else _HEADINGS[leg]


def _deciding_rolls(answer: VoyageAnswer, events: list[Event]) -> list[Roll]:
    """Return the dice behind one block of the log: a leg's deciding rolls, or those of the day's turning points."""
    leg, day = events[0].leg, events[0].day
    checked = {"entry": answer.entry, "exit": answer.exit}.get(leg)
    if checked:
        return [roll for result in checked.results for roll in jump_sickness.deciding_rolls(result)]
    if events[-1].kind == "revival" and answer.low_passage:
        return [roll for result in answer.low_passage.results for roll in low_passage.deciding_rolls(result)]
    turned = {event.id for event in events if event.condition}
    if leg == "jump" and answer.transit:
        return [result.rolls[-1] for result in answer.transit if result.id in turned]
    if leg == "misjump" and answer.misjump:
        days = (each for result in answer.misjump.results if result.id in turned for each in result.days)
        return [each.rolls[-1] for each in days if each.day == day]
    return []


def _legs(answer: VoyageAnswer, reader: Reader) -> Report:
    recovered = {event.id for event in answer.log if event.kind == "recovers" and event.id}
    reports = {
        "entry": answer.entry and jump_sickness.report(answer.entry, reader),
        "jump": answer.transit and recovery.report_of_transit(answer.transit, reader),
        "misjump": answer.misjump and misjump.report(answer.misjump, reader, recovered),
        "exit": answer.exit and jump_sickness.report(answer.exit, reader),
        "low_passage": answer.low_passage and low_passage.report(answer.low_passage, reader),
    }
    is_in_jump = answer.next is not None and "exit" not in answer.next.played
    for leg, blocks in reports.items():
        is_secret = leg == "misjump" and is_in_jump and not reader.is_referee
        yield from (structs.replace(block, leg="jump" if is_secret else leg) for block in blocks or ())
