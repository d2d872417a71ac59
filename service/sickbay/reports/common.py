"""The sentences that several procedures share."""

from collections.abc import Mapping, Sequence

from sickbay.reports.model import Block, Line, Reader, Report
from sickbay.rules.answer import State
from sickbay.rules.health import CONDITIONS, Condition, Inability
from sickbay.rules.scores import Scores
from sickbay.rules.words import NAMES_SHOWN, spoken

INABILITIES: Mapping[Inability, str] = {
    "jump_sickness": "jump sick",
    "sick_bay": "in sick bay",
    "incapacitated": "incapacitated",
    "critical": "close to death",
    "dead": "dead",
    "asleep": "in a low berth",
    "wounds": "badly wounded",
}


def title(subject: str, outcome: str, lines: Sequence[Line] = (), figures: Sequence[str] = ()) -> Block:
    """Return the block that heads a report."""
    return Block(subject, outcome, lines, role="heading", figures=figures)


def skipped(heading: str, reasons: Mapping[str, State], reader: Reader, asleep: str = "in a low berth") -> list[str]:
    """Name the people whom a procedure passed over, with a line for each reason."""
    lines = []
    for state, words in {"asleep": asleep, "awake": "not in a low berth", "dead": "dead"}.items():
        ids = [who_id for who_id, reason in reasons.items() if reason == state]
        lines += reader.roll_call(f"{heading} ({words})", ids)
    return lines


def condition_name(condition: Condition) -> str:
    """Name a condition. Someone with no sickness may still have wounds, and so has "no symptoms" and is not "well"."""
    return CONDITIONS[condition].meaning if condition == "well" else spoken(condition)


def condition_text(condition: Condition) -> str:
    """Name a condition, and say what it means unless the name says it all."""
    name = condition_name(condition)
    return name if condition in ("well", "dead") else f"{name} ({CONDITIONS[condition].meaning})"


def scores_text(scores: Scores, assumed: list[str] | None) -> str:
    """List the physical scores that are left, and own up to any that were assumed."""
    text = f"STR {scores.strength}, DEX {scores.dexterity}, END {scores.endurance}"
    return f"{text} (full {' and '.join(assumed)} assumed)" if assumed else text


def days_text(first: int, last: int) -> str:
    """Write a run of days, as in "day 3" or "days 3 to 5"."""
    return f"day {first}" if first == last else f"days {first} to {last}"


def replay(seed: str, unused_dice: list[str]) -> Report:
    """End the referee's report with what it takes to repeat it."""
    yield Block("Seed", seed, _dice_lines("Not needed", unused_dice), role="seed")


def dice_not_counted(roll_ids: list[str]) -> Report:
    """End the referee's odds by owning up to any dice that were supplied."""
    if roll_ids:
        yield title("Dice", "these odds are from before any die is thrown", _dice_lines("Not counted", roll_ids))


def _dice_lines(heading: str, roll_ids: list[str]) -> list[str]:
    lines = [f"{heading}: the dice for {roll_id}" for roll_id in roll_ids[:NAMES_SHOWN]]
    if len(roll_ids) > NAMES_SHOWN:
        lines.append(f"{heading}: {len(roll_ids) - NAMES_SHOWN} more of the supplied rolls")
    return lines
