"""The odds of misjump sickness."""

from typing import Annotated

import numpy as np
from msgspec import Struct, structs

from sickbay.odds.chance import DIGITS, MIN_CHANCE, Chance, Odds, chance_of, tidy
from sickbay.odds.losses import DAYS_AFTER_EXIT, Chances, Course, Forecast
from sickbay.rules.answer import ONE_EACH, Result, skips
from sickbay.rules.character import Character
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.errors import Refusal
from sickbay.rules.health import CONDITIONS, Condition, condition_at, is_awake_and_alive
from sickbay.rules.limits import MAX_DAYS, max_days_for
from sickbay.rules.misjump import tables
from sickbay.rules.misjump.procedure import opening_target
from sickbay.rules.misjump.results import DayNumber, ExitDay
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

_CONDITION_NAMES = np.array(list(CONDITIONS))


class DayOdds(Struct, gc=False):
    """One person's prospects at the end of one day."""

    day: DayNumber
    conditions: Annotated[dict[Condition, Chance], about("The chance of each condition.")]


class MisjumpOddsResult(Result):
    """One person's prospects."""

    falls_sick: Annotated[Chance, about("The chance of being sick already or falling sick within these days.")]
    dies: Annotated[Chance, about("The chance of being dead by the end of them.")]
    days: Annotated[list[DayOdds], breakdown("Day by day.")]


class MisjumpShipOdds(Struct):
    """The prospects of the whole roster, who share one TN and so tend to share one fate."""

    anyone_falls_sick: Annotated[Chance, about("The chance that at least one person is or falls sick.")]
    expected_deaths: Annotated[float, about("The average number who are dead by the last day.")]


class MisjumpOdds(Odds):
    """The odds of misjump sickness for a roster."""

    first_day: Annotated[int, about("The first day covered.")]
    days_to_roll: Annotated[int, about("How many days are covered.")]
    target_number: Annotated[int | None, about("The TN of the first day, if the ship is in jump.")]
    exit_after_day: ExitDay
    ship: Annotated[MisjumpShipOdds, about("Everyone together.")]
    results: Annotated[list[MisjumpOddsResult], ONE_EACH]


class _Prospects(Struct):
    falls_sick: float
    dies: float
    days: list[DayOdds]


def odds(
    characters: list[Character],
    *,
    first_day: int = 1,
    target_number: int | None = None,
    exit_after_day: int | None = None,
    days_to_roll: int | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> MisjumpOdds:
    """Return each waking person's chance of each condition on each day.

    `first_day` is the first day covered, and `target_number` is that day's TN.
    `exit_after_day` is the last day in jump, or None while the referee has not decided it.
    `days_to_roll` is by default one day or, if the exit is known, the rest of the jump and DAYS_AFTER_EXIT more.
    """
    people = list(filter(is_awake_and_alive, characters))
    usual = 1 if exit_after_day is None else whole_misjump(first_day, exit_after_day)
    days = range(first_day, first_day + (days_to_roll or min(usual, MAX_DAYS)))
    most = max_days_for(len(people))
    if len(days) > most:
        detail = f"Odds for {len(people)} waking people can cover {most} days at most, not {len(days)}."
        raise Refusal(detail, "days_to_roll", code="too_many_days")
    days_in_jump = len([day for day in days if tables.is_in_jump(day, exit_after_day)])
    target = opening_target(first_day, target_number, exit_after_day) if days_in_jump else None

    forecast = Forecast(people, rulings, target or 0, days_in_jump)
    sick = {
        who.id for who in people if who.has_misjump_sickness and tables.stays_sick(who.loss, in_jump=days_in_jump > 0)
    }
    known: dict[Character, _Prospects] = {}
    results = []
    for who in people:
        anyone_alike = structs.replace(who, id="", name=None)  # People with the same scores have the same odds.
        if anyone_alike not in known:
            known[anyone_alike] = _prospects(who, forecast.course_of(who), days, is_sick=who.id in sick)
        prospects = known[anyone_alike]
        results.append(MisjumpOddsResult(who.id, who.name, prospects.falls_sick, prospects.dies, prospects.days))

    ship = MisjumpShipOdds(
        anyone_falls_sick=1.0 if sick else forecast.anyone_falls_sick(days_in_jump),
        expected_deaths=tidy(sum(result.dies for result in results)),
    )
    return MisjumpOdds(
        first_day=first_day,
        days_to_roll=len(days),
        target_number=target,
        exit_after_day=exit_after_day,
        ship=ship,
        results=results,
        rulings=rulings,
        **skips(characters, results),
    )


def whole_misjump(first_day: int, exit_after_day: int) -> int:
    """Count the days that show all of a misjump: the rest of the jump, and those in which the sick mend or die."""
    return max(0, exit_after_day - first_day + 1) + DAYS_AFTER_EXIT


def _prospects(who: Character, course: Course, days: range, *, is_sick: bool) -> _Prospects:
    in_jump = course.in_misjump(course.start(who.loss, is_sick=is_sick), healthy=not is_sick)
    days_after_exit = len(days) - len(in_jump[1:])
    losses = np.vstack([in_jump[1:], course.outside_misjump(in_jump[-1], days_after_exit)[1:]])
    healthy = np.zeros(len(days)) if is_sick else np.pad(course.onset.healthy, (0, days_after_exit), "edge")[1:]
    falls_sick = chance_of(losses[-1].sum(), healthy[-1])
    losses[:, 0] += healthy
    condition_of_loss = np.array([condition_at(who, loss) for loss in range(who.fatal_loss + 1)])
    conditions = _tidy_rows(losses @ (condition_of_loss[:, None] == _CONDITION_NAMES))
    by_day = [DayOdds(day, dict(zip(CONDITIONS, row, strict=True))) for day, row in zip(days, conditions, strict=True)]
    return _Prospects(falls_sick, by_day[-1].conditions["dead"], by_day)


def _tidy_rows(chances: Chances) -> list[list[float]]:
    """Round each day's chances as `chance_of` would, so that only a day with one possible condition is certain."""
    is_possible = chances > 0
    is_uncertain = is_possible & (is_possible.sum(axis=1, keepdims=True) > 1)
    rows: list[list[float]] = (
        np.where(is_uncertain, chances.clip(MIN_CHANCE, 1 - MIN_CHANCE), is_possible).round(DIGITS).tolist()
    )
    return rows
