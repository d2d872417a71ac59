"""The passing of days. A misjump, a voyage's ordinary week and a recovery in port all go through `pass_days`."""

from functools import lru_cache

from msgspec import Struct, structs

from sickbay.rules import record
from sickbay.rules.character import Character
from sickbay.rules.dice import TWO_D6, Dice, Roll, RollKind, for_each
from sickbay.rules.health import (
    assumed_scores,
    condition_at,
    current_endurance,
    is_awake_and_alive,
)
from sickbay.rules.misjump import tables
from sickbay.rules.misjump.results import MisjumpResult, PersonDay
from sickbay.rules.record import Carer
from sickbay.rules.rulings import Rulings

TARGET = RollKind("day{}.target", "Day {} roll for the next TN", TWO_D6, tables.target_holds, by_ship=True)
ONSET = RollKind("day{}.onset", "Day {} onset", TWO_D6, tables.escapes_onset, roll_low=True)
ENDURANCE = RollKind("day{}.endurance", "Day {} Endurance", TWO_D6, roll_low=True, terms_are_public=True)
ROLL_KINDS = [TARGET, ONSET, ENDURANCE]


class Misjump(Struct, frozen=True):
    """A misjump that the ship is in, or has just left."""

    target_number: int | None  # The TN of the first day to pass.
    exit_after_day: int | None = None


class Stretch(Struct, kw_only=True):
    """Some days in a row, once they have passed."""

    days: range
    roster: list[Character]  # Everyone, at the end of those days.
    results: list[MisjumpResult]  # One for each person who began them awake and alive.
    ship_rolls: list[Roll]  # One for each day spent in a misjump, against that day's TN.
    next_target: int | None
    is_over: bool  # The ship is not in a misjump, and nobody awake is sick.


class _Day(Struct, frozen=True, kw_only=True):
    """The rolls of one day, and what its Endurance roll does."""

    number: int
    in_misjump: bool
    target: RollKind
    onset: RollKind
    endurance: RollKind
    changes: list[list[int]]
    recovery_bonus: int


def pass_days(
    roster: list[Character],
    dice: Dice,
    days: range,
    rulings: Rulings,
    *,
    misjump: Misjump | None = None,
    carer: Carer | None = None,
    endurance_roll: RollKind = ENDURANCE,
    stop_when_over: bool = False,
) -> Stretch:
    """Pass some days for a roster. The sick roll Endurance, wounds heal, and nothing changes in a low berth.

    In a `misjump` the ship's TN moves and people can fall sick. Outside one the sick tend to mend.
    A `carer` speeds the healing of wounds. `endurance_roll` gives the Endurance rolls their ids.
    With `stop_when_over`, the days end with the sickness.
    """

    def is_in_misjump(day: int) -> bool:
        return misjump is not None and tables.is_in_jump(day, misjump.exit_after_day)

    calendar = [_day(number, is_in_misjump(number), endurance_roll, rulings) for number in days]
    ends_in_misjump = is_in_misjump(days.stop)

    # Nobody affects the ship or anyone else, so the ship's days can be rolled first, and then each person's in turn.
    targets, ship_rolls, next_target = _roll_for_ship(calendar, misjump.target_number if misjump else None, dice)
    people = filter(is_awake_and_alive, roster)
    results = for_each(people, lambda who: _roll_for_person(who, calendar, targets, ends_in_misjump, dice))

    is_over = not ends_in_misjump and not any(result.sick and result.condition != "dead" for result in results)
    if is_over and stop_when_over:
        days = days[: max([len(ship_rolls), *(len(result.days) for result in results)])]
    by_id = {result.id: result for result in results}
    after = [_after(who, by_id[who.id], len(days), rulings, carer) if who.id in by_id else who for who in roster]
    return Stretch(
        days=days, roster=after, results=results, ship_rolls=ship_rolls, next_target=next_target, is_over=is_over
    )


def days_lived(result: MisjumpResult, days: int) -> int:
    """Return how many of some days count for a person's record. The day of their death does not."""
    return len(result.days) - 1 if result.condition == "dead" else days


def _after(who: Character, result: MisjumpResult, days: int, rulings: Rulings, carer: Carer | None) -> Character:
    if record.is_mending(who):
        who = record.after_days(who, days_lived(result, days), record.healing_rate(who, rulings, carer))
    if result.loss == who.loss and result.sick == who.sick:
        return who
    return structs.replace(who, loss=result.loss, sick=result.sick)  # A fatal loss makes the new character `dead`.


@lru_cache(maxsize=1024)
def _day(number: int, in_misjump: bool, endurance_roll: RollKind, rulings: Rulings) -> _Day:
    changes = tables.endurance_changes(rulings, in_misjump)

    def loses_nothing(total: int, endurance: int) -> bool:
        return changes[endurance][total] >= 0

    return _Day(
        number=number,
        in_misjump=in_misjump,
        target=TARGET.numbered(number),
        onset=structs.replace(ONSET.numbered(number), day=number),
        endurance=structs.replace(endurance_roll.numbered(number), day=number, passes=loses_nothing),
        changes=changes,
        recovery_bonus=tables.recovery_bonus(in_misjump),
    )


def _roll_for_ship(
    calendar: list[_Day], target: int | None, dice: Dice
) -> tuple[dict[int, int], list[Roll], int | None]:
    """Return the TN of each day in the misjump, the rolls that moved it, and the TN that they leave."""
    targets, rolls = {}, []
    for day in calendar:
        if target is None or not day.in_misjump:
            break
        targets[day.number] = target
        rolls.append(dice.roll(day.target, None, (), target))
        target = tables.next_target(target, rolls[-1].total)
    return targets, rolls, target


def _roll_for_person(
    who: Character, calendar: list[_Day], targets: dict[int, int], ends_in_misjump: bool, dice: Dice
) -> MisjumpResult:
    full_scores = who.full_scores
    loss, fatal = who.loss, full_scores.total
    score, condition = current_endurance(who, loss), condition_at(who, loss)
    sick = was_sick = who.has_misjump_sickness
    fell_sick_on, history = None, []
    for day in calendar:
        if loss == fatal or not (loss or day.in_misjump):
            break  # The dead roll no more, and outside a misjump neither does anyone at full END.
        rolls: tuple[Roll, ...] = ()
        if not sick:
            onset = dice.roll(day.onset, who, (), targets[day.number])
            rolls = (onset,)
            if onset.success:
                history.append(PersonDay(day.number, loss, score, condition, change=0, recovery_bonus=0, rolls=rolls))
                continue
        endurance = dice.roll(day.endurance, who, tables.overwork_dms(who, loss), score)
        rolls += (endurance,)
        before, change = loss, day.changes[score][endurance.total]
        if change:
            loss = tables.next_loss(loss, change, fatal)
            score, condition = current_endurance(who, loss), condition_at(who, loss)
            if loss and not sick:
                sick, fell_sick_on = True, day.number
        regained = before - loss
        history.append(PersonDay(day.number, loss, score, condition, regained, day.recovery_bonus, rolls))
    return MisjumpResult(
        id=who.id,
        name=who.name,
        loss=loss,
        sick=sick and tables.stays_sick(loss, in_jump=ends_in_misjump),
        condition=condition,
        current=full_scores.drained(loss),
        assumed=assumed_scores(who),
        was_sick=was_sick,
        fell_sick_on=fell_sick_on,
        days=history,
    )
