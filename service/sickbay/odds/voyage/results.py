"""What the odds of a voyage say."""

from typing import Annotated

from msgspec import Struct

from sickbay.odds.chance import Chance, Odds
from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.rules.answer import Result
from sickbay.rules.descriptions import about
from sickbay.rules.jump_sickness.results import Jump
from sickbay.rules.misjump.results import ExitDay
from sickbay.rules.revivals.revival import Attendant, Outcome
from sickbay.rules.voyage.results import StandInField

AnyoneFallsSick = Annotated[Chance, about("The chance that anyone awake has misjump sickness now, or gets it.")]


class VoyageOddsResult(Result, kw_only=True):
    """One person's prospects. A sleeper's are those of the planned revival, whenever it comes."""

    low_berth: Annotated[bool, about("Whether this person is a sleeper.")]
    jump_sick: Annotated[Chance, about("The chance of a bout at any check that is still to come.")]
    falls_sick: Annotated[Chance, about("The chance of having misjump sickness now, or getting it.")]
    cannot_act_at_emergence: Annotated[
        Chance | None, about("For any reason, death included. Null for a sleeper, and once the ship has emerged.")
    ]
    dies: Annotated[
        Chance,
        about(
            "The chance of death by `last_day`. For a sleeper it is at a planned revival or, after a misjump, within "
            f"{DAYS_AFTER_EXIT} days of it from the sickness that they were frozen with."
        ),
    ]
    outcomes: Annotated[dict[Outcome, Chance] | None, about("Of a sleeper's revival alone, if one is planned.")]


class VoyageShipOdds(Struct):
    """The prospects of the whole roster."""

    anyone_falls_sick: AnyoneFallsSick
    expected_deaths: Annotated[float, about("The average number of deaths, with those of the revival.")]


class ExitDayOdds(Struct):
    """The prospects of the waking people, if a misjump ends after this day."""

    exit_after_day: Annotated[int, about("The last day in jump.")]
    anyone_falls_sick: AnyoneFallsSick
    expected_deaths: Annotated[float, about(f"The average number who are dead {DAYS_AFTER_EXIT} days later.")]


class VoyageOdds(Odds, kw_only=True):
    """The odds from here to the end of a voyage. While a misjump's exit is undecided, only `by_exit_day` has any."""

    jump: Annotated[Jump, about("The jump in question.")]
    accuracy_assumed: Annotated[bool, about("Whether the request said nothing of how the jump went.")]
    exit_after_day: ExitDay
    last_day: Annotated[
        int | None, about("The last day of a misjump on which deaths count. An ordinary jump counts them to its end.")
    ] = None
    thaw_day: Annotated[int | None, about("The day of a misjump after which `medic` would first try.")] = None
    medic: Annotated[Attendant | None, about("Who attends the planned revival. Null without one.")] = None
    medic_fit: Annotated[
        Chance | None,
        about("The chance that `medic` can act on the planned day. If no revival ever comes, nobody frozen is harmed."),
    ] = None
    equals: Annotated[
        list[str], about("The ids of any doctors as good as `medic`, who attend with the same odds if `medic` cannot.")
    ] = []
    no_revival_because: Annotated[str | None, about("If the doctor cannot attend a planned revival: why not.")] = None
    stand_in: StandInField = None
    left_frozen: Annotated[list[str], about("The ids of the sleepers who are due, and for whom no revival comes.")] = []
    ship: Annotated[VoyageShipOdds | None, about("Everyone together.")] = None
    by_exit_day: Annotated[list[ExitDayOdds], about("Until the ship emerges from a misjump: the exits it could have.")]
    results: Annotated[list[VoyageOddsResult], about("Everyone who is alive, in the roster's order.")] = []
