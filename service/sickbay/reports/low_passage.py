"""Reports of revival from low berths, and of its odds."""

from collections import Counter
from collections.abc import Iterator

from sickbay.odds.low_passage import RevivalOdds
from sickbay.reports.common import INABILITIES, scores_text, skipped, title
from sickbay.reports.figures import MIN_CHANCE_SHOWN, average, bars, percent
from sickbay.reports.model import Block, Line, Reader, Report
from sickbay.reports.secrets import public
from sickbay.rules.dice import Roll
from sickbay.rules.low_passage.results import HARM_FIELDS, RevivalLeg, RevivalResult
from sickbay.rules.low_passage.tables import HARMS
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.revivals.revival import Attendant, Outcome
from sickbay.rules.rulings import Rulings
from sickbay.rules.voyage.results import Event
from sickbay.rules.words import counted, spoken

_BERTHS = ("rulings", "medic", "sleepers_assumed", "skipped_because")
_NOT_REVIVED = "left in a low berth"  # They may be marked `stays_frozen`, or only not be named this time.


def for_players(answer: RevivalLeg) -> RevivalLeg:
    """Keep who attended and how everyone woke, with the dice."""
    shown = ("id", "revival", "injury_test", "outcome", *HARM_FIELDS, "current", "assumed", "rolls", "condition")
    return public(answer, *_BERTHS, results=[public(result, *shown) for result in answer.results])


def report(answer: RevivalLeg, reader: Reader) -> Report:
    """Tell who attended, and how each sleeper woke."""
    tally = Counter(result.outcome for result in answer.results)
    outcome = ", ".join(f"{tally[name]} {spoken(name)}" for name in HARMS if tally[name]) or "nobody to revive"
    facts = [*_attendance(answer, reader), *skipped("Not rolled for", answer.skipped_because, reader, _NOT_REVIVED)]
    yield title("Low passage", outcome, facts)
    yield from (_sleeper(result, answer.medic, reader) for result in answer.results)


def _attendance(answer: RevivalLeg | RevivalOdds, reader: Reader) -> Iterator[str]:
    medic = answer.medic
    if medic.target is None:
        terms = f"by the rule of {REVIVALS[answer.rulings.revival].title}"
        terms += f", with a DM of {medic.dm:+}" if medic.dm else ""
    else:
        terms = f"needing {medic.target} or less ({medic.difficulty})"
    yield f"Attending: {attendant_text(medic, answer.rulings.revival, reader.label)}, {terms}."
    yield from assumptions(medic, answer.rulings)
    # Only the author of the New Era's revival says what skill the lines promise.
    if answer.rulings.revival == "new_era" and not medic.meets_commercial_standard:
        yield "This is below the skill that commercial lines promise."
    if answer.sleepers_assumed and len(reader.label) > 1:
        yield "Nobody was marked as asleep or awake, so all were assumed to be in low berths."


def attendant_text(medic: Attendant, edition: str, label: dict[str, str]) -> str:
    """Name the attendant, with the skill and any score that counts in this edition."""
    score = REVIVALS[edition].attendant_score
    training = "unskilled" if medic.skill is None else f"Medical {medic.skill}"
    if score:
        training += f", {score[:3].upper()} {getattr(medic, score)}"
    if medic.id:
        return f"{label[medic.id]} ({training})"
    is_described = any(name not in medic.assumed for name in ("skill", score or "education"))
    return f"The medic ({training})" if is_described else f"A line's physician ({training})"


def assumptions(medic: Attendant, rulings: Rulings) -> list[str]:
    """Say what had to be assumed of the attendant, if any of it counts."""
    assumed = [name for name in medic.assumed if name in ("skill", REVIVALS[rulings.revival].attendant_score)]
    return [f"The attendant's {' and '.join(assumed)} had to be assumed."] if assumed else []


def _sleeper(result: RevivalResult, medic: Attendant, reader: Reader) -> Block:
    lines: list[Line] = []
    if result.current and result.chest_damage:
        lines.append(f"Wounds leave {scores_text(result.current, result.assumed)}.")
    if reader.wants_breakdowns and medic.target is not None:
        passenger = f" Passenger: {spoken(result.injury_test)}." if result.injury_test else ""
        lines.append(f"Attendant: {spoken(result.revival)}.{passenger}")
    lines += reader.arithmetic(result.rolls)
    outcome = revival_text(result.outcome, result, on_chest=not result.current)
    return reader.person(result.id, outcome, lines, deciding_rolls=deciding_rolls(result))


def deciding_rolls(result: RevivalResult) -> list[Roll]:
    """Return the tests of a revival, without the rolls that only measure its harm."""
    return [roll for roll in result.rolls if roll.target is not None]


def revival_text(outcome: Outcome, harm: RevivalResult | Event, *, on_chest: bool) -> str:
    """Say how a sleeper woke, as in "wakes injured (3 damage to the chest, ...)"."""
    harms = []
    if harm.chest_damage:
        harms.append(f"{harm.chest_damage} damage to the chest" if on_chest else f"{harm.chest_damage} damage")
    if harm.healing_delay_days:
        harms.append(f"no healing for {counted(harm.healing_delay_days, 'day')}")
    if harm.skin_weeks:
        harms.append(f"ashen skin for {counted(harm.skin_weeks, 'week')}")
    if harm.motor_weeks:
        harms.append(f"-{harm.agility_loss} Agility for {counted(harm.motor_weeks, 'week')}")
    if harm.needs_surgery:
        harms.append("no healing without surgery")
    text = f"{HARMS[outcome].meaning} ({', '.join(harms)})" if harms else HARMS[outcome].meaning
    return f"{text}, but still sick ({spoken(harm.condition)})" if harm.condition else text


def odds_for_players(odds: RevivalOdds) -> RevivalOdds:
    """Keep the chances. They rest on nothing that the crew does not know."""
    return public(odds, *_BERTHS, "medic_unfit_because", "ship", "results")


def odds_report(odds: RevivalOdds, reader: Reader) -> Report:
    """Tell how each sleeper is likely to wake."""
    facts = [f"Expect {average(odds.ship.expected_deaths)} deaths.", *_attendance(odds, reader)]
    facts += skipped("Not counted", odds.skipped_because, reader, _NOT_REVIVED)
    lottery = {}
    if reader.wants_breakdowns and len(odds.results) > 1:
        lottery = {
            counted(n, "death"): chance for n, chance in enumerate(odds.ship.deaths) if chance >= MIN_CHANCE_SHOWN
        }
    outcome = f"{percent(odds.ship.anyone_dies)} that anyone dies" if odds.results else "nobody to revive"
    if odds.medic.id and odds.medic_unfit_because:
        outcome += f", if {reader.label[odds.medic.id]} attends once fit (now {INABILITIES[odds.medic_unfit_because]})"
    yield title("Low passage odds", outcome, facts, bars(lottery))
    for result in odds.results:
        figures = outcome_bars(result.outcomes, odds.rulings)
        yield reader.person(result.id, f"{percent(result.outcomes['dead'])} dies", figures=figures)


def outcome_bars(outcomes: dict[Outcome, float], rulings: Rulings) -> list[str]:
    """Draw the chance of each outcome that this revival can have."""
    possible = list(HARMS) if REVIVALS[rulings.revival].uses_d20 else ["unharmed", "dead"]
    return bars({spoken(name): chance for name, chance in outcomes.items() if name in possible})
