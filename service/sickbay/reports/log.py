"""The sentences of a voyage's medical log, written from each event and the names alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import convert, structs

from sickbay.reports.common import INABILITIES, condition_text
from sickbay.reports.grouping import MAX_LISTED_APART, crowd
from sickbay.reports.jump_sickness import bout_text, jump_text
from sickbay.reports.low_passage import attendant_text, revival_text
from sickbay.rules.jump_sickness.results import Bout
from sickbay.rules.medic import hindrances_text
from sickbay.rules.voyage.results import Event, EventKind, VoyageAnswer
from sickbay.rules.voyage.thaw import NOBODY_IS_REVIVED, THAW_WAITS
from sickbay.rules.words import duration, labels

# An event about a person begins with its verb. Players read all of these, so none names a misjump early.
_FIXED_WORDS: Mapping[EventKind, str] = {
    "enters": "The ship enters jump space.",
    "nobody_jump_sick": "Nobody is jump sick.",
    "overdue": "The ship is overdue.",
    "berths_stay_shut": "The low berths stay shut.",
    "recovers": "has recovered.",
    "dies": "dies of the sickness.",
    "chest_heals": "has healed from the low berth's damage.",
    "skin_clears": "has clear skin again.",
    "motor_control_returns": "has full Agility again.",
}
_TURNS: Mapping[EventKind, str] = {
    "falls_sick": "falls sick",
    "worsens": "worsens",
    "improves": "improves",
    "back_on_duty": "is back on duty",
}
_IRREGULAR_PLURALS = {"is": "are", "has": "have"}


def narrated(answer: VoyageAnswer) -> VoyageAnswer:
    """Return a voyage's answer with the `text` of each event written."""
    label = labels(answer.onward.characters)

    def sentence(event: Event) -> str:
        return _words(event, label) if event.id is None else f"{label[event.id]} {_words(event, label)}"

    return structs.replace(answer, log=[structs.replace(event, text=sentence(event)) for event in answer.log])


def sentences(events: list[Event], label: dict[str, str], *, counts_crowds: bool) -> Iterator[str]:
    """Yield some events as sentences, with just one for all the people to whom the same thing happened."""
    people: dict[str, list[str]] = defaultdict(list)
    for event in events:
        people[_words(event, label)] += [label[event.id]] if event.id else []
    for words, names in people.items():
        if counts_crowds and len(names) > MAX_LISTED_APART:
            yield f"{crowd(names)} {_plural(words)}"
        elif len(names) > 1:
            yield f"{', '.join(names[:-1])} and {names[-1]} {_plural(words)}"
        else:
            yield " ".join([*names, words])


def _words(event: Event, label: dict[str, str]) -> str:
    """Word an event from its own facts, without the name that begins a sentence about a person."""
    if event.kind in _FIXED_WORDS:
        return _FIXED_WORDS[event.kind]
    if event.outcome:
        return f"{revival_text(event.outcome, event, on_chest=event.berth_damage == 'chest')}."
    if event.condition:
        return f"{_TURNS[event.kind]}: {condition_text(event.condition)}."
    if event.kind == "jump_sick":
        return f"is jump sick: {bout_text(convert(event, Bout, from_attributes=True))}."
    if event.because:
        return f"cannot act as the ship emerges ({INABILITIES[event.because]})."
    if event.jump:
        return f"The ship emerges from {jump_text(event.jump)}."
    if event.medic and event.edition:
        return f"{attendant_text(event.medic, event.edition, label)} opens the low berths."
    if event.medics:
        hindrances = {medic.id: medic.because for medic in event.medics}
        return f"{THAW_WAITS if event.thaw_waits else NOBODY_IS_REVIVED} {hindrances_text(hindrances, label)}"
    wait = duration(event.seconds or 0)
    if event.kind == "revival_waits":
        return f"is still jump sick, so revival waits {wait}."
    return f"Emergence is {wait} away."


def _plural(words: str) -> str:
    """Make the verb that begins some words agree with several people."""
    return re.sub(r"^\w+", lambda verb: _IRREGULAR_PLURALS.get(verb[0], verb[0].removesuffix("s")), words)
