"""Finding what in a voyage's request cannot be played, or goes against what has been played."""

from collections.abc import Iterator

from sickbay.rules.errors import Refusal
from sickbay.rules.voyage.state import MILESTONES, Voyage


def check(voyage: Voyage) -> None:
    """Refuse the first fault, if there is one. The API's form has listed them all, so this serves the library."""
    for fault in faults_of(voyage):
        raise fault


def faults_of(voyage: Voyage) -> Iterator[Refusal]:
    """Yield a refusal for each fault in a voyage's own fields. Its roster is not looked at."""
    if set(voyage.played) != set(MILESTONES[: len(voyage.played)]):
        reason = f"These come in the order {', '.join(MILESTONES)}."
        yield Refusal(reason, "played", code="conflict", remedy="keep_as_given")
    elif voyage.last_day_played and not voyage.played:
        yield Refusal("A voyage starts at its entry.", "first_day", code="misplaced_next", remedy="return_next")
    elif voyage.is_misjump:
        yield from _faults_of_misjump(voyage)
    elif voyage.last_day_played:
        reason = "The ship is already overdue, so this jump has to stay a misjump."
        yield Refusal(reason, "inaccuracy", code="already_played")
    else:
        yield from _faults_of_ordinary_jump(voyage)


def _faults_of_ordinary_jump(voyage: Voyage) -> Iterator[Refusal]:
    if voyage.has_emerged:
        yield Refusal("This voyage has ended.", "played", code="already_played", remedy="start_from_onward")
    for_a_misjump = "This is for a misjump, and this jump is not one. Remove it, or make the jump a misjump."
    if voyage.target_number is not None:
        yield Refusal(for_a_misjump, "target_number", code="conflict")
    if voyage.thaw_after_days:
        yield Refusal(for_a_misjump, "thaw_after_days", code="conflict")


def _faults_of_misjump(voyage: Voyage) -> Iterator[Refusal]:
    last_day_played, exit_day = voyage.last_day_played, voyage.exit_after_day
    if voyage.has_emerged and (exit_day is None or exit_day > last_day_played):
        reason = "The ship has already left jump space, so its last day there stays."
        yield Refusal(reason, "exit_after_day", code="already_played")
    elif not voyage.has_emerged and exit_day is not None and exit_day < last_day_played:
        reason = f"Day {last_day_played} has been played in jump, so the exit cannot come before it."
        yield Refusal(reason, "exit_after_day", code="already_played")
