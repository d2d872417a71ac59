"""Finding what in a voyage's request cannot be played, or goes against what has been played."""

from collections.abc import Iterator

from sickbay.rules.errors import Refusal, RefusalCode
from sickbay.rules.voyage.state import MILESTONES, Voyage

_Faults = Iterator[tuple[str, RefusalCode, str]]  # The field at fault, the kind of fault, and the message.


def check(voyage: Voyage) -> None:
    """Refuse the first fault, if there is one. The API's form has listed them all, so this serves the library."""
    if faults := faults_of(voyage):
        raise faults[0]


def faults_of(voyage: Voyage) -> list[Refusal]:
    """Return a refusal for each fault in a voyage's own fields. Its roster is not looked at."""
    return [Refusal(detail, field, code=code) for field, code, detail in _faults(voyage)]


def _faults(voyage: Voyage) -> _Faults:
    if set(voyage.played) != set(MILESTONES[: len(voyage.played)]):
        yield "played", "conflict", f"These come in the order {', '.join(MILESTONES)}. Send them as `next` gave them."
    elif voyage.today and not voyage.played:
        yield "first_day", "conflict", "A voyage starts at its entry. Post a `next` to the call that gave it."
    elif voyage.is_misjump:
        yield from _faults_of_misjump(voyage)
    elif voyage.today:
        yield "inaccuracy", "already_played", "The ship is already overdue, so this jump has to stay a misjump."
    else:
        yield from _faults_of_ordinary_jump(voyage)


def _faults_of_ordinary_jump(voyage: Voyage) -> _Faults:
    if voyage.has_emerged:
        yield "played", "already_played", "This voyage has ended. Start the next from its `onward`."
    for_a_misjump = "This is for a misjump, and this jump is not one. Remove it, or make the jump a misjump."
    if voyage.target_number is not None:
        yield "target_number", "conflict", for_a_misjump
    if voyage.thaw_after_days:
        yield "thaw_after_days", "conflict", for_a_misjump


def _faults_of_misjump(voyage: Voyage) -> _Faults:
    today, exit_day = voyage.today, voyage.exit_after_day
    if voyage.has_emerged and (exit_day is None or exit_day > today):
        yield "exit_after_day", "already_played", "The ship has already left jump space, so its last day there stays."
    elif not voyage.has_emerged and exit_day is not None and exit_day < today:
        detail = f"Day {today} has been played in jump, so the exit cannot come before it."
        yield "exit_after_day", "already_played", detail
