"""Composing a voyage's odds from those of its legs."""

from typing import Any

from msgspec import structs

from sickbay.odds import jump_sickness, low_passage
from sickbay.odds.chance import tidy
from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.odds.voyage.results import VoyageOdds, VoyageOddsResult, VoyageShipOdds
from sickbay.odds.voyage.sickness import Sickness
from sickbay.rules import record
from sickbay.rules.character import Character
from sickbay.rules.errors import Refusal
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.jump_sickness.results import Jump
from sickbay.rules.limits import MAX_CHARACTER_DAYS_AHEAD, max_days_for
from sickbay.rules.low_passage.attendant import candidates
from sickbay.rules.medic import hindrances_of, hindrances_text
from sickbay.rules.revivals.revival import Outcome
from sickbay.rules.voyage import faults
from sickbay.rules.voyage.state import Voyage
from sickbay.rules.words import labels


def odds(characters: list[Character], **fields: Any) -> VoyageOdds:
    """Return everyone's prospects to the end of a voyage, and those of each exit that a misjump could have.

    `fields` are those of `voyage.roll`. `days_to_roll` makes no difference.
    """
    voyage = Voyage(characters=characters, **fields)
    _check(voyage)
    sickness = Sickness(voyage)
    dead = [who.id for who in characters if who.dead]
    answer = VoyageOdds(
        rulings=voyage.rulings,
        skipped=dead,
        skipped_because=dict.fromkeys(dead, "dead"),
        jump=Jump.of(voyage.inaccuracy_at_exit),
        exit_after_day=voyage.exit_after_day,
        by_exit_day=sickness.by_exit_day(),
    )
    if voyage.is_misjump and voyage.exit_after_day is None:
        return answer

    results = _of_waking_people(voyage, sickness)
    outcomes = _add_revival(answer, voyage, sickness)
    answer.results = [
        results.get(who.id) or _of_sleeper(who, outcomes.get(who.id)) for who in characters if not who.dead
    ]
    deaths = tidy(sum(result.dies for result in answer.results))
    answer.ship = VoyageShipOdds(sickness.anyone_falls_sick(voyage.days_to_exit), deaths)
    if voyage.is_misjump:
        answer.last_day = voyage.today + voyage.days_to_exit + DAYS_AFTER_EXIT
    return answer


def _check(voyage: Voyage) -> None:
    if voyage.thaw:
        detail = "For the odds of reviving them now, post the roster, the rulings, `thaw` and a `medic` to "
        raise Refusal(f"{detail}/v1/low-passage/odds. For the voyage's, leave it out.", "thaw", code="conflict")
    faults.check(voyage)
    people = sum(map(is_awake_and_alive, voyage.characters))
    most, days = max_days_for(people, MAX_CHARACTER_DAYS_AHEAD), voyage.days_to_exit
    if days > most:
        detail = f"With {people} awake, the odds can look to an exit {most} days ahead at most, and not {days}."
        raise Refusal(detail, "exit_after_day", code="too_many_days")


def _roster_after(voyage: Voyage, misjump_days: int) -> list[Character]:
    """Return everyone with their wounds as they will be after some more days, and with no misjump sickness."""
    days = voyage.days_left_in_week + misjump_days

    def later(who: Character) -> Character:
        return structs.replace(record.after_days(who, days, record.healing_rate(who, voyage.rulings)), loss=0)

    return [later(who) if is_awake_and_alive(who) else who for who in voyage.characters]


def _of_waking_people(voyage: Voyage, sickness: Sickness) -> dict[str, VoyageOddsResult]:
    rulings = voyage.rulings
    entering = [] if voyage.played else voyage.characters
    leaving = [] if voyage.has_emerged else _roster_after(voyage, voyage.days_to_exit)
    entry = jump_sickness.odds(entering, inaccuracy=voyage.inaccuracy_at_entry, checks=["entry"], rulings=rulings)
    exit_ = jump_sickness.odds(leaving, inaccuracy=voyage.inaccuracy_at_exit, checks=["exit"], rulings=rulings)
    on_entry, on_exit = ({result.id: result for result in leg.results} for leg in (entry, exit_))

    results = {}
    for who in filter(is_awake_and_alive, voyage.characters):
        prospects = sickness.of[who.id]
        no_bout = 1 - on_entry[who.id].sick_per_check if on_entry else 1
        cannot_act = None
        if check := on_exit.get(who.id):
            no_bout *= 1 - check.sick_per_check * (1 - prospects.losses_at_exit[-1])  # The dead make no check.
            cannot_act = tidy(1 - (1 - sickness.unable(who)) * (1 - check.cannot_act_at_emergence))
        results[who.id] = VoyageOddsResult(
            who.id,
            who.name,
            low_berth=False,
            jump_sick=tidy(1 - no_bout),
            falls_sick=prospects.falls_sick,
            cannot_act_at_emergence=cannot_act,
            dies=prospects.dies,
            outcomes=None,
        )
    return results


def _add_revival(answer: VoyageOdds, voyage: Voyage, sickness: Sickness) -> dict[str, dict[Outcome, float]]:
    """Fill in who attends a planned revival and when, and return each sleeper's outcomes."""
    if not voyage.is_thaw_to_come or not voyage.has_sleepers():
        return {}
    # A call tries the thaw at the end of a day that it plays. It tries at once only at an exit, or at the very end.
    soonest = voyage.first_day if voyage.has_emerged and not voyage.has_ended() else voyage.today
    day = max(voyage.thaw_day or 0, soonest)
    roster = _roster_after(voyage, day - voyage.today)
    if hindrances := hindrances_of(candidates(roster, voyage.medic or {}), voyage.rulings):
        answer.no_revival_because = hindrances_text(hindrances, labels(roster))
        return {}
    revival = low_passage.odds(roster, medic=voyage.medic, rulings=voyage.rulings)
    answer.medic, answer.medic_fit, answer.thaw_day = revival.medic, 1, day or None
    for who in roster:
        if who.id == revival.medic.id:
            answer.medic_fit = tidy(1 - sickness.unable(who, day - voyage.today - voyage.days_to_exit))
    return {result.id: result.outcomes for result in revival.results}


def _of_sleeper(who: Character, outcomes: dict[Outcome, float] | None) -> VoyageOddsResult:
    return VoyageOddsResult(
        who.id,
        who.name,
        low_berth=True,
        jump_sick=0,
        falls_sick=0,
        cannot_act_at_emergence=None,
        dies=outcomes["dead"] if outcomes else 0,
        outcomes=outcomes,
    )
