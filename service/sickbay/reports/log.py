"""The sentences of a voyage's medical log."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import structs

from sickbay.reports.common import INABILITIES, condition_text
from sickbay.reports.grouping import MOST_LISTED_APART, crowd
from sickbay.reports.jump_sickness import bout_text, jump_text
from sickbay.reports.low_passage import attendant_text, revival_text
from sickbay.rules.jump_sickness.results import Bout
from sickbay.rules.voyage.results import Event, EventKind, VoyageAnswer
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


class Narrator:
    """Words the events of one answer."""

    def __init__(self, answer: VoyageAnswer, label: dict[str, str]) -> None:
        self._answer, self._label = answer, label
        self._checked = {
            (name, result.id): result
            for name, leg in (("entry", answer.entry), ("exit", answer.exit))
            if leg
            for result in leg.results
        }
        self._revived = {result.id: result for result in answer.low_passage.results} if answer.low_passage else {}

    def sentence(self, event: Event) -> str:
        """Return an event as a whole sentence."""
        return self._words(event) if event.id is None else f"{self._label[event.id]} {self._words(event)}"

    def sentences(self, events: list[Event], *, counts_crowds: bool) -> Iterator[str]:
        """Yield some events as sentences, with just one for all the people to whom the same thing happened."""
        people: dict[str, list[str]] = defaultdict(list)
        for event in events:
            people[self._words(event)] += [self._label[event.id]] if event.id else []
        for words, names in people.items():
            if counts_crowds and len(names) > MOST_LISTED_APART:
                yield f"{crowd(names)} {_plural(words)}"
            elif len(names) > 1:
                yield f"{', '.join(names[:-1])} and {names[-1]} {_plural(words)}"
            else:
                yield " ".join([*names, words])

    def _words(self, event: Event) -> str:
        """Return an event's sentence, without the name that begins one about a person."""
        if event.kind in _FIXED_WORDS:
            return _FIXED_WORDS[event.kind]
        if event.condition:
            return f"{_TURNS[event.kind]}: {condition_text(event.condition)}."
        return self._of_ship(event) if event.id is None else self._of_person(event, event.id)

    def _of_ship(self, event: Event) -> str:
        emergence, revival = self._answer.exit, self._answer.low_passage
        if event.kind == "nears_emergence" and emergence:
            return f"Emergence is {duration(emergence.seconds_before_emergence or 0)} away."
        if event.kind == "emerges" and emergence:
            return f"The ship emerges from {jump_text(emergence.jump)}."
        if event.kind == "berths_opened" and revival:
            return f"{attendant_text(revival.medic, revival.rulings, self._label)} opens the low berths."
        return event.text  # Only the rules know why the berths stayed shut at that moment, so they wrote this one.

    def _of_person(self, event: Event, who_id: str) -> str:
        if event.kind == "revival":
            return f"{revival_text(self._revived[who_id])}."
        if event.kind == "revival_waits":
            return f"is still jump sick, so revival waits {duration(self._answer.revival_waited_seconds)}."
        result = self._checked[event.leg, who_id]
        if event.kind == "cannot_act" and result.cannot_act_because:
            return f"cannot act as the ship emerges ({INABILITIES[result.cannot_act_because]})."
        return f"is jump sick: {bout_text(Bout.of(result.checks[0]))}."


def _plural(words: str) -> str:
    """Make the verb that begins some words agree with several people."""
    return re.sub(r"^\w+", lambda verb: _IRREGULAR_PLURALS.get(verb[0], verb[0].removesuffix("s")), words)


def narrated(answer: VoyageAnswer) -> VoyageAnswer:
    """Return a voyage's answer with the `text` of each event written."""
    narrator = Narrator(answer, labels(answer.onward.characters))
    log = [structs.replace(event, text=narrator.sentence(event)) for event in answer.log]
    return structs.replace(answer, log=log)
