"""The odds of jump sickness."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from math import gcd
from typing import Annotated

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sickbay.odds.chance import Chance, Odds, any_of, tidy, totals
from sickbay.rules.answer import ONE_EACH, Result, skips
from sickbay.rules.character import Character
from sickbay.rules.checks import TARGET, succeeds
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.dice import net
from sickbay.rules.health import inability, is_awake_and_alive, wounded_endurance_dm
from sickbay.rules.jump_sickness import tables
from sickbay.rules.jump_sickness.procedure import ROLLS_AT, TIMING
from sickbay.rules.jump_sickness.results import Jump
from sickbay.rules.jump_sickness.tables import Level, Moment
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

_ROLLS = ROLLS_AT["exit"]  # Entry throws the same dice.


class Recovery(Struct):
    """The length of a bout, in seconds."""

    mean: Annotated[float, about("The average.")]
    median: Annotated[int, about("The least time by which half of all bouts have ended.")]
    p90: Annotated[int, about("The least time by which nine bouts in ten have ended.")]
    max: Annotated[int, about("The longest.")]


class JumpOddsResult(Result):
    """One person's risk of jump sickness."""

    sick_per_check: Annotated[Chance, about("The chance of failing one check.")]
    sick_in_any_check: Annotated[Chance, about("The chance of failing any of the checks asked for.")]
    levels: Annotated[dict[int, Chance], breakdown("The chance that one check starts a bout at each level.")]
    recovery_seconds: Annotated[Recovery | None, about("Given a bout. Null if none can happen.")]
    cannot_act_at_emergence: Annotated[Chance, about("The chance of being unable to act as the ship emerges.")]


class JumpShipOdds(Struct):
    """The whole roster's risk, over the checks asked for."""

    anyone_sick: Annotated[Chance, about("The chance that at least one person is sick.")]
    expected_sick: Annotated[float, about("The average number of people who are.")]


class JumpOdds(Odds):
    """The odds of jump sickness for a roster."""

    jump: Annotated[Jump, about("The jump in question.")]
    ship: Annotated[JumpShipOdds, about("Everyone together.")]
    results: Annotated[list[JumpOddsResult], ONE_EACH]


class _CheckOdds(Struct):
    sick: float
    levels: dict[int, float]
    recovery: Recovery | None
    helpless_at_emergence: float


def odds(
    characters: list[Character],
    *,
    inaccuracy: int = 0,
    checks: Collection[Moment] = tables.MOMENTS,
    rulings: Rulings = USUAL_RULINGS,
) -> JumpOdds:
    """Return each waking person's chance of jump sickness, and how bad and how long it would be.

    `inaccuracy` is 0 for an accurate jump, and 8 or more for a misjump. `checks` holds "entry", "exit" or both.
    """
    results, risks = [], []
    strikes_early = tables.strikes_before_emergence(inaccuracy, checks)
    check_odds = cache(_check_odds)
    for who in filter(is_awake_and_alive, characters):
        dms = tables.check_modifiers(
            wounded_endurance_dm(who, rulings), inaccuracy, who.susceptibility, who.sickness_dm
        )
        check = check_odds(net(dms))
        risk = 1 - (1 - check.sick) ** len(set(checks))
        risks.append(risk)
        helpless = check.helpless_at_emergence if strikes_early else 0
        results.append(
            JumpOddsResult(
                who.id,
                who.name,
                sick_per_check=tidy(check.sick),
                sick_in_any_check=tidy(risk),
                levels=check.levels,
                recovery_seconds=check.recovery,
                cannot_act_at_emergence=tidy(1 if inability(who, rulings) else helpless),
            )
        )
    ship = JumpShipOdds(anyone_sick=any_of(risks), expected_sick=tidy(sum(risks)))
    return JumpOdds(Jump.of(inaccuracy), ship, results, rulings=rulings, **skips(characters, results))


def _check_odds(dm: int) -> _CheckOdds:
    ways_to_start: Counter[Level] = Counter()
    for total, ways in _ROLLS.check.pool.ways_by_total.items():
        if not succeeds(total + dm):
            for pips, more_ways in _ROLLS.severity.pool.ways_by_total.items():
                ways_to_start[tables.levels_of_bout(pips + TARGET - total - dm)[0]] += ways * more_ways

    all_ways = _ROLLS.check.pool.ways * _ROLLS.severity.pool.ways
    mildest = tables.levels_of_bout(min(_ROLLS.severity.pool.ways_by_total) + 1)[0].level
    levels = {row.level: tidy(ways_to_start[row] / all_ways) for row in tables.LEVELS[mildest:]}
    sick = ways_to_start.total() / all_ways
    if not sick:
        return _CheckOdds(0, levels, None, 0)
    recovery, helpless = _follow_bouts(ways_to_start)
    return _CheckOdds(sick, levels, recovery, sick * helpless)


def _follow_bouts(ways_to_start: Counter[Level]) -> tuple[Recovery, float]:
    """Return the length of a bout, and its chance of forbidding tasks at emergence.

    `clock[t]` counts the ways to reach a level at tick t. They are whole numbers, so quantiles are exact.
    """
    tick = gcd(*(row.seconds_per_pip for row in tables.LEVELS))
    emergences = [(pips * tables.MINUTE // tick, chance) for pips, chance in totals(TIMING.pool)]

    def ways_by_emergence(clock: NDArray[np.int64]) -> float:
        return sum(chance * int(clock[: moment + 1].sum()) for moment, chance in emergences)

    clock, scale, helpless = np.zeros(1, np.int64), 1, 0.0
    for row in reversed(tables.LEVELS):
        pool = _ROLLS.duration[row.level].pool
        clock[0] += ways_to_start[row] * scale
        ends = np.convolve(clock, np.bincount([pips * row.seconds_per_pip // tick for _, pips in pool.throws]))
        if row.task_dm is None:
            helpless += (ways_by_emergence(clock) - ways_by_emergence(ends) / pool.ways) / scale
        clock, scale = ends, scale * pool.ways

    ended = clock.cumsum()
    mean = int(clock @ np.arange(len(clock))) * tick / int(ended[-1])

    def ended_by(tenths: int) -> int:
        """Return the least time by which so many tenths of all bouts have ended."""
        return int(np.argmax(ended * 10 >= ended[-1] * tenths)) * tick

    return Recovery(mean, median=ended_by(5), p90=ended_by(9), max=ended_by(10)), helpless / ways_to_start.total()
