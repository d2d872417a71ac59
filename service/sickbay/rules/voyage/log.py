"""Picking out the events for a voyage's medical log.

An event depends only on its own day and the one before, so a voyage has the same log however it is cut into steps.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from sickbay.rules import record
from sickbay.rules.character import Character
from sickbay.rules.health import CONDITIONS, Condition, condition_at, is_awake_and_alive
from sickbay.rules.jump_sickness import JumpLeg
from sickbay.rules.jump_sickness.results import Bout, JumpResult, after_emergence
from sickbay.rules.low_passage import RevivalLeg
from sickbay.rules.low_passage.results import HARM_FIELDS, RevivalResult
from sickbay.rules.medic import Hindrances
from sickbay.rules.misjump.days import Stretch, days_lived
from sickbay.rules.misjump.results import MisjumpResult, PersonDay
from sickbay.rules.rulings import Rulings
from sickbay.rules.voyage.results import Event, EventKind, Hindrance, Leg


def of_entry(leg: JumpLeg) -> list[Event]:
    """Return the events of entering jump space."""
    return [_event("entry", None, None, "enters"), *_bouts("entry", None, leg)]


def of_ordinary_week(roster: list[Character], week: Stretch, rulings: Rulings) -> list[Event]:
    """Return the events of the week that every jump takes. They have no `day`, which counts those of a misjump.

    With no days to tell them apart, only each person's last turn in the sickness is kept.
    """
    events = _of_days(roster, week, rulings)
    last_turns = {event.id: event for event in events if event.condition}
    kept = [event for event in events if not event.condition or event is last_turns[event.id]]
    return [structs.replace(event, leg="jump", day=None) for event in kept]


def of_misjump_days(roster: list[Character], stretch: Stretch, rulings: Rulings) -> list[Event]:
    """Return the events of some days of a misjump, which began with this roster."""
    overdue = [_event("misjump", 1, None, "overdue")] if 1 in stretch.days else []
    return overdue + _of_days(roster, stretch, rulings)


def _of_days(roster: list[Character], stretch: Stretch, rulings: Rulings) -> list[Event]:
    events: list[Event] = []
    for who, result in zip(filter(is_awake_and_alive, roster), stretch.results, strict=True):
        events += _sickness(who, result)
        for days_taken, kind in _healing(who, days_lived(result, len(stretch.days)), rulings):
            events.append(_event("misjump", stretch.days[days_taken - 1], who.id, kind))
    return sorted(events, key=lambda event: event.day or 0)


def of_exit(leg: JumpLeg, day: int | None) -> list[Event]:
    """Return the events of leaving jump space. The checks come before emergence unless the jump was accurate."""
    emergence = [_event("exit", day, None, "emerges", jump=leg.jump)]
    emergence += [
        _event("exit", day, result.id, "cannot_act", because=result.cannot_act_because)
        for result in leg.results
        if result.cannot_act_because
    ]
    if leg.seconds_before_emergence:
        nearing = _event("exit", day, None, "nears_emergence", seconds=leg.seconds_before_emergence)
        return [nearing, *_bouts("exit", day, leg), *emergence]
    return [*emergence, *_bouts("exit", day, leg)]


def of_revival(leg: RevivalLeg, day: int | None, seconds_waited: int) -> list[Event]:
    """Return the events of opening the low berths."""
    waits = _event("low_passage", day, leg.medic.id, "revival_waits", seconds=seconds_waited)
    opened = _event("low_passage", day, None, "berths_opened", medic=leg.medic, edition=leg.rulings.revival)
    revivals = [_revival(result, day, leg.rulings) for result in leg.results]
    return [waits, opened, *revivals] if seconds_waited else [opened, *revivals]


def _revival(result: RevivalResult, day: int | None, rulings: Rulings) -> Event:
    facts = {name: getattr(result, name) for name in ("outcome", *HARM_FIELDS)}
    facts["berth_damage"] = rulings.berth_damage if result.chest_damage else None
    return _event("low_passage", day, result.id, "revival", result.condition or None, **facts)


def of_recoveries(ids: list[str], day: int) -> list[Event]:
    """Return the recoveries of those who are at full END when the ship leaves jump space."""
    return [_event("misjump", day, who_id, "recovers", "well") for who_id in ids]


def of_shut_berths(day: int) -> list[Event]:
    """Return the event of a misjump's exit at which no revival is tried. It does not tell whether one is planned."""
    return [_event("low_passage", day, None, "berths_stay_shut")]


def of_no_attendant(day: int | None, hindrances: Hindrances, *, thaw_waits: bool) -> list[Event]:
    """Return the event of a thaw that nobody is fit to attend."""
    medics = [Hindrance(who_id, because) for who_id, because in hindrances.items()]
    return [_event("low_passage", day, None, "no_attendant", medics=medics, thaw_waits=thaw_waits)]


def _event(
    leg: Leg, day: int | None, who_id: str | None, kind: EventKind, condition: Condition | None = None, **facts: Any
) -> Event:
    return Event(leg, day, who_id, kind, condition, text="", **facts)  # sickbay.reports.log writes the text.


def _bouts(name: Leg, day: int | None, leg: JumpLeg) -> list[Event]:
    bouts = [_bout(name, day, result, leg) for result in leg.results if result.checks[0].sick]
    return bouts or [_event(name, day, None, "nobody_jump_sick")]


def _bout(name: Leg, day: int | None, result: JumpResult, leg: JumpLeg) -> Event:
    [check] = result.checks
    facts = structs.asdict(Bout.of(check))
    if leg.seconds_before_emergence is not None:
        facts["after_emergence"] = after_emergence(check, leg.seconds_before_emergence)
    return _event(name, day, result.id, "jump_sick", because=result.lasting_inability, **facts)


def _sickness(who: Character, result: MisjumpResult) -> Iterator[Event]:
    before = condition_at(who, who.loss)
    for day in result.days:
        if day.change and (kind := _turn(before, day, result)):
            yield _event("misjump", day.day, who.id, kind, day.condition)
        before = day.condition


def _turn(before: Condition, day: PersonDay, result: MisjumpResult) -> EventKind | None:
    """Name a change in someone's loss, if it starts or ends the sickness or changes their condition."""
    if day.condition == "dead":
        return "dies"
    if day.day == result.fell_sick_on:
        return "falls_sick"
    if day.loss == 0 and day.recovery_bonus:
        return "recovers"
    if day.condition == before:
        return None
    if CONDITIONS[day.condition].can_act and not CONDITIONS[before].can_act:
        return "back_on_duty"
    return "worsens" if day.change < 0 else "improves"


def _healing(who: Character, days: int, rulings: Rulings) -> list[tuple[int, EventKind]]:
    """Return each part of the record that clears within some days, with the days that it takes."""
    if not record.is_mending(who):
        return []
    ends: dict[EventKind, int | None] = {
        "chest_heals": record.days_until_healed(who, record.healing_rate(who, rulings)),
        "skin_clears": who.skin_days,
        "motor_control_returns": who.motor_days,
    }
    return [(end, kind) for kind, end in ends.items() if end and end <= days]
