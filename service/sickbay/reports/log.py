"""The sentences of a voyage's medical log, written from each event and the names alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from msgspec import Struct, convert, structs

from sickbay.reports.common import INABILITIES, condition_name, condition_text
from sickbay.reports.grouping import MAX_LISTED_APART, crowd
from sickbay.reports.jump_sickness import anyway_text, bout_text, jump_text, penalties_text
from sickbay.reports.low_passage import attendant_text, revival_text
from sickbay.rules.health import Condition
from sickbay.rules.jump_sickness.results import Bout
from sickbay.rules.medic import hindrances_text
from sickbay.rules.voyage.results import Event, EventKind, VoyageAnswer
from sickbay.rules.voyage.thaw import NOBODY_IS_REVIVED, THAW_WAITS
from sickbay.rules.words import duration, labels, spoken

T = TypeVar("T")
_IRREGULAR_PLURALS = {"is": "are", "has": "have"}


class Narrator(Struct):
    """What the words of an event may depend on, besides its facts."""

    label: dict[str, str]
    explained: set[Condition] = set()  # The conditions whose meaning the reader has been told already.


def narrated(answer: VoyageAnswer) -> VoyageAnswer:
    """Return a voyage's answer with the `text` of each event written."""
    narrator = Narrator(labels(answer.onward.characters))

    def sentence(event: Event) -> str:
        words = WORDS[event.kind](event, narrator)
        return words if event.id is None else f"{narrator.label[event.id]} {words}"

    return structs.replace(answer, log=[structs.replace(event, text=sentence(event)) for event in answer.log])


def sentences(events: list[Event], narrator: Narrator, *, counts_crowds: bool) -> Iterator[str]:
    """Yield some events as sentences, with just one for all the people to whom the same thing happened."""
    people: dict[str, list[str]] = defaultdict(list)
    for event in events:
        people[WORDS[event.kind](event, narrator)] += [narrator.label[event.id]] if event.id else []
    for words, names in people.items():
        if counts_crowds and len(names) > MAX_LISTED_APART:
            yield f"{crowd(names)} {_plural(words)}"
        elif len(names) > 1:
            yield f"{', '.join(names[:-1])} and {names[-1]} {_plural(words)}"
        else:
            yield " ".join([*names, words])


def _plural(words: str) -> str:
    """Make the verb that begins some words agree with several people."""
    return re.sub(r"^\w+", lambda verb: _IRREGULAR_PLURALS.get(verb[0], verb[0].removesuffix("s")), words)


def _known(fact: T | None) -> T:
    """Return a fact that every event of its kind has, although the other kinds leave it out."""
    assert fact is not None
    return fact


def _jump_sick(event: Event, _: Narrator) -> str:
    symptom = spoken(_known(event.symptom))
    if event.because:
        return f"is jump sick ({symptom}), and {anyway_text(event.because)}."
    if event.after_emergence:
        return f"is jump sick ({symptom}). From emergence: {penalties_text(event.after_emergence)}."
    return f"is jump sick: {bout_text(convert(event, Bout, from_attributes=True))}."


def _condition(event: Event, narrator: Narrator) -> str:
    condition = _known(event.condition)
    return condition_name(condition) if condition in narrator.explained else condition_text(condition)


def _no_attendant(event: Event, narrator: Narrator) -> str:
    hindrances = {medic.id: medic.because for medic in _known(event.medics)}
    return f"{THAW_WAITS if event.thaw_waits else NOBODY_IS_REVIVED} {hindrances_text(hindrances, narrator.label)}"


def _berths_opened(event: Event, narrator: Narrator) -> str:
    return f"{attendant_text(_known(event.medic), _known(event.edition), narrator.label)} opens the low berths."


def _revival(event: Event, _: Narrator) -> str:
    return f"{revival_text(_known(event.outcome), event, on_chest=event.berth_damage == 'chest')}."


# The words of an event about a person leave out the name, and so begin with a verb.
# Players read all of these, so none names a misjump before the ship has emerged from it.
WORDS: Mapping[EventKind, Callable[[Event, Narrator], str]] = {
    "enters": lambda *_: "The ship enters jump space.",
    "jump_sick": _jump_sick,
    "nobody_jump_sick": lambda *_: "Nobody is jump sick.",
    "overdue": lambda *_: "The ship is overdue.",
    "falls_sick": lambda event, narrator: f"falls sick: {_condition(event, narrator)}.",
    "worsens": lambda event, narrator: f"worsens: {_condition(event, narrator)}.",
    "improves": lambda event, narrator: f"improves: {_condition(event, narrator)}.",
    "back_on_duty": lambda event, narrator: f"is back on duty: {_condition(event, narrator)}.",
    "recovers": lambda *_: "has recovered.",
    "dies": lambda *_: "dies of the sickness.",
    "chest_heals": lambda *_: "has healed from the low berth's damage.",
    "skin_clears": lambda *_: "has clear skin again.",
    "motor_control_returns": lambda *_: "has full Agility again.",
    "nears_emergence": lambda event, _: f"Emergence is {duration(_known(event.seconds))} away.",
    "emerges": lambda event, _: f"The ship emerges from {jump_text(_known(event.jump))}.",
    "cannot_act": lambda event, _: f"cannot act as the ship emerges ({INABILITIES[_known(event.because)]}).",
    "berths_stay_shut": lambda *_: "The low berths stay shut.",
    "no_attendant": _no_attendant,
    "revival_waits": lambda event, _: f"is still jump sick, so revival waits {duration(_known(event.seconds))}.",
    "berths_opened": _berths_opened,
    "revival": _revival,
}
