"""The odds of revival from low berths."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Annotated

import numpy as np
from msgspec import Struct

from sickbay.odds.chance import Chance, Odds, any_of, tidy, totals
from sickbay.rules.answer import ONE_EACH, Result, skips
from sickbay.rules.character import Character
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.dice import net
from sickbay.rules.health import Inability, inability
from sickbay.rules.low_passage.attendant import Medic
from sickbay.rules.low_passage.berths import berths_of
from sickbay.rules.low_passage.procedure import DAMAGE, first_test
from sickbay.rules.low_passage.results import SleepersAssumed
from sickbay.rules.low_passage.tables import HARMS, fatal_damage
from sickbay.rules.revivals.revival import Attendant, Outcome, RevivalTest, Waking
from sickbay.rules.rulings import USUAL_RULINGS, Rulings


class RevivalOddsResult(Result):
    """One sleeper's prospects."""

    outcomes: Annotated[dict[Outcome, Chance], about("The chance of each outcome.")]


class RevivalShipOdds(Struct):
    """The prospects of all the sleepers."""

    anyone_dies: Annotated[Chance, about("The chance of at least one death.")]
    expected_deaths: Annotated[float, about("The average number of deaths.")]
    deaths: Annotated[list[Chance], breakdown("The chance of exactly 0, 1, 2... deaths, for the low lottery.")]


class RevivalOdds(Odds):
    """The odds of revival for a roster."""

    medic: Annotated[Attendant, about("Who would attend.")]
    medic_unfit_because: Annotated[
        Inability | None, about("What keeps `medic` from attending now. The odds are then for when they are fit.")
    ]
    sleepers_assumed: SleepersAssumed
    ship: Annotated[RevivalShipOdds, about("Everyone together.")]
    results: Annotated[list[RevivalOddsResult], ONE_EACH]


def odds(
    characters: list[Character],
    *,
    thaw: Sequence[str] = (),
    medic: Medic | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> RevivalOdds:
    """Return each sleeper's chance of each outcome, and the chance of each number of deaths.

    `thaw` and `medic` are as for `low_passage.roll`, except that the attendant may be sick or wounded.
    `rulings.revival` chooses the edition.
    """
    berths = berths_of(characters, medic, rulings, thaw, once_fit=True)
    unfit_because = inability(berths.attendant_aboard, rulings) if berths.attendant_aboard else None

    @cache
    def outcomes(endurance: int, fatal: int | None) -> dict[Outcome, float]:
        chances = _outcomes(first_test(berths.attendant, endurance, rulings))
        if fatal is not None:
            chances = _with_deaths_from_damage(chances, fatal)
        return {outcome: tidy(chance) for outcome, chance in chances.items()}

    results = [
        RevivalOddsResult(who.id, who.name, outcomes(who.endurance, fatal_damage(who, rulings)))
        for who in berths.sleepers
    ]
    risks = [result.outcomes["dead"] for result in results]
    deaths = np.ones(1)
    for risk in risks:
        deaths = np.convolve(deaths, (1 - risk, risk))
    ship = RevivalShipOdds(
        anyone_dies=any_of(risks), expected_deaths=tidy(sum(risks)), deaths=[tidy(chance) for chance in deaths]
    )
    return RevivalOdds(
        berths.attendant,
        unfit_because,
        berths.sleepers_assumed,
        ship,
        results,
        rulings=rulings,
        **skips(berths.roster, results),
    )


def _outcomes(test: RevivalTest) -> dict[Outcome, float]:
    branches: dict[RevivalTest | Waking, float] = defaultdict(float)
    dm = net(test.dms)
    for bare_sum, chance in totals(test.kind.pool):
        branches[test.leads_to[bare_sum + dm]] += chance
    chances = dict.fromkeys(HARMS, 0.0)
    for branch, chance in branches.items():
        shares = {branch.outcome: 1.0} if isinstance(branch, Waking) else _outcomes(branch)
        for outcome, share in shares.items():
            chances[outcome] += chance * share
    return chances


def _with_deaths_from_damage(chances: dict[Outcome, float], fatal: int) -> dict[Outcome, float]:
    after = dict(chances)
    for outcome, harm in HARMS.items():
        if harm.damage_dice:
            kills = sum(chance for damage, chance in totals(DAMAGE[harm.damage_dice].pool) if damage >= fatal)
            after[outcome] -= chances[outcome] * kills
            after["dead"] += chances[outcome] * kills
    return after
