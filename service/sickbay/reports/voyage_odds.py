"""The report of a voyage's odds, which is for the referee alone."""

from collections.abc import Iterator
from itertools import takewhile

from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.odds.voyage.results import ExitDayOdds, VoyageOdds, VoyageOddsResult
from sickbay.reports import advice
from sickbay.reports.common import skipped, title
from sickbay.reports.figures import MIN_DEATHS_SHOWN, average, bar, bars, percent
from sickbay.reports.jump_sickness import jump_text
from sickbay.reports.low_passage import assumptions, attendant_text, outcome_bars
from sickbay.reports.model import Block, Reader, Report
from sickbay.rules.words import first_few

_RISKS = {
    "dies": "dies",
    "cannot_act_at_emergence": "helpless at emergence",
    "falls_sick": "misjump sickness",
    "jump_sick": "jump sickness",
}
_NAMES_FOR_A_RISK = 4
_DAYS_BETWEEN_BRIEF_ROWS = 3


def report(odds: VoyageOdds, reader: Reader) -> Report:
    """Tell who is at risk of what, and then how long a misjump may last."""
    if odds.ship is None:
        yield _exit_chart("Voyage odds, with the exit undecided", odds, reader)
        return
    by_when = f"by day {odds.last_day}" if odds.last_day else "by the end of the jump"
    jump = jump_text(odds.jump) + (f" that ends after day {odds.exit_after_day}" if odds.exit_after_day else "")
    facts = ["Nothing was said of how the jump went, so an accurate one was assumed."] if odds.accuracy_assumed else []
    facts += [*_most_at_risk(odds.results, reader), *_revival(odds, reader), *_still_frozen(odds, reader)]
    facts += skipped("Not counted", odds.skipped_because, reader)
    frozen = f", with {len(odds.left_frozen)} left frozen" if odds.left_frozen else ""
    yield title(
        "Voyage odds", f"expect {average(odds.ship.expected_deaths)} deaths {by_when}, on {jump}{frozen}", facts
    )
    for result in odds.results:
        if result.outcomes:
            outcome = f"{percent(result.dies)} dies in the berth"
            if result.dies > result.outcomes["dead"]:
                outcome += f", or of the sickness within {DAYS_AFTER_EXIT} days of waking"
            figures = (
                outcome_bars(result.outcomes, odds.rulings) if reader.wants_breakdowns else bars({"dies": result.dies})
            )
            yield reader.person(result.id, outcome, figures=figures)
        elif not result.low_berth:
            chances = {words: chance for risk, words in _RISKS.items() if (chance := getattr(result, risk)) is not None}
            yield reader.person(result.id, f"{percent(result.dies)} dies {by_when}", figures=bars(chances))
    if odds.by_exit_day:
        yield _exit_chart("Other exits", odds, reader)


def _most_at_risk(results: list[VoyageOddsResult], reader: Reader) -> Iterator[str]:
    for risk, words in _RISKS.items():
        chances = {result.id: chance for result in results if (chance := getattr(result, risk))}
        worst_first = sorted(chances, key=chances.__getitem__, reverse=True)
        if names := [f"{reader.label[who_id]} {percent(chances[who_id])}" for who_id in worst_first]:
            yield f"{words.capitalize()}: {first_few(names, most=_NAMES_FOR_A_RISK)}."


def _revival(odds: VoyageOdds, reader: Reader) -> Iterator[str]:
    if odds.medic:
        when = f", planned for the end of day {odds.thaw_day}" if odds.thaw_day else ""
        yield f"{attendant_text(odds.medic, odds.rulings.revival, reader.label)} attends the revival{when}."
        yield from assumptions(odds.medic, odds.rulings)
        if odds.medic.id and odds.medic_fit is not None and odds.medic_fit < 1:
            yield f"The chance that {reader.label[odds.medic.id]} is fit to attend then is {percent(odds.medic_fit)}."
            yield from reader.roll_call("Equals who may attend instead", odds.equals)
            yield (
                "The sleepers' figures are for the revival, whenever it comes. "
                "If it never does, they stay frozen and unharmed."
            )
    if odds.no_revival_because:
        stand_in = odds.stand_in.id if odds.stand_in else None
        yield reader.advised(odds.no_revival_because, advice.for_no_attendant(stand_in))


def _still_frozen(odds: VoyageOdds, reader: Reader) -> Iterator[str]:
    due = set(odds.left_frozen)
    kept = [result.id for result in odds.results if result.low_berth and not result.outcomes and result.id not in due]
    yield from reader.roll_call("Due, but left frozen, at no risk until they are revived", odds.left_frozen)
    yield from reader.roll_call("Staying frozen", kept)


def _exit_chart(subject: str, odds: VoyageOdds, reader: Reader) -> Block:
    rows, step = odds.by_exit_day, 1 if reader.wants_breakdowns else _DAYS_BETWEEN_BRIEF_ROWS
    scale = max(1, *(row.expected_deaths for row in rows))
    figures = [
        f"{bar(row.expected_deaths / scale)} day {row.exit_after_day:>2}: {average(row.expected_deaths):>5} deaths, "
        f"{percent(row.anyone_falls_sick):>6} that anyone is sick"
        for row in (*rows[:-1:step], rows[-1])
    ]
    note = f"Each row is a last day in jump. It counts those awake, to {DAYS_AFTER_EXIT} days after it, and no revival."
    return title(subject, _range_of_deaths(rows), [note], figures)


def _range_of_deaths(rows: list[ExitDayOdds]) -> str:
    """Give the last exit that is all but safe, or else the first, and then the last of all."""
    safe = list(takewhile(lambda row: row.expected_deaths < MIN_DEATHS_SHOWN, rows))
    early, late = safe[-1] if safe else rows[0], rows[-1]
    words = f"expect {average(early.expected_deaths)} deaths if day {early.exit_after_day} is the last in jump"
    return words if early is late else f"{words}, and {average(late.expected_deaths)} if day {late.exit_after_day} is"
