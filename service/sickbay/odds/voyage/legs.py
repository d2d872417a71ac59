"""Composing a voyage's odds from those of its legs."""

from typing import Any

from msgspec import structs

from sickbay.odds import jump_sickness, low_passage
from sickbay.odds.chance import any_of, tidy
from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.odds.voyage.results import VoyageOdds, VoyageOddsResult, VoyageShipOdds
from sickbay.odds.voyage.sickness import Sickness, deaths_after_revival
from sickbay.rules import record
from sickbay.rules.character import Character
from sickbay.rules.errors import Refusal
from sickbay.rules.health import inability, is_awake_and_alive
from sickbay.rules.jump_sickness.results import Jump
from sickbay.rules.limits import LAST_DAY, MAX_CHARACTER_DAYS_AHEAD, max_days_for
from sickbay.rules.low_passage.attendant import doctors, why_no_attendant
from sickbay.rules.low_passage.berths import is_due_for_revival
from sickbay.rules.medic import Hindrances, hindrances_of
from sickbay.rules.revivals.revival import Outcome
from sickbay.rules.voyage import faults
from sickbay.rules.voyage.state import Voyage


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
        accuracy_assumed="inaccuracy" not in fields and not voyage.is_misjump and not voyage.played,
        exit_after_day=voyage.exit_after_day,
        by_exit_day=sickness.by_exit_day(),
    )
    if voyage.is_misjump and voyage.exit_after_day is None:
        return answer

    outcomes = _add_revival(answer, voyage, sickness)
    answer.left_frozen = [who.id for who in characters if is_due_for_revival(who) and who.id not in outcomes]
    results = _of_waking_people(voyage, sickness) | _of_sleepers(voyage, outcomes)
    answer.results = [results[who.id] for who in characters if not who.dead]
    deaths = tidy(sum(result.dies for result in answer.results))
    answer.ship = VoyageShipOdds(sickness.anyone_falls_sick(voyage.days_to_exit), deaths)
    if voyage.is_misjump:
        answer.last_day = voyage.last_day_played + voyage.days_to_exit + DAYS_AFTER_EXIT
    return answer


def _check(voyage: Voyage) -> None:
    if voyage.thaw:
        detail = "A voyage's odds do not cover a revival by name."
        raise Refusal(detail, "thaw", code="conflict", remedy="ask_revival_odds")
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
        bouts = [on_entry[who.id].sick_per_check] if on_entry else []
        cannot_act = None
        if check := on_exit.get(who.id):
            bouts.append(check.sick_per_check * sickness.alive_at_exit(who))  # The dead make no check.
            cannot_act = any_of([sickness.unable(who), check.cannot_act_at_emergence])
        results[who.id] = VoyageOddsResult(
            who.id,
            who.name,
            low_berth=False,
            jump_sick=any_of(bouts),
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
    soonest = voyage.first_day if voyage.has_emerged and not voyage.has_ended() else voyage.last_day_played
    day = max(voyage.thaw_day or 0, soonest)
    roster = _roster_after(voyage, day - voyage.last_day_played)
    hindrances = hindrances_on_the_day = _hindrances(roster, voyage)
    if hindrances and voyage.is_misjump and not voyage.has_ended():
        roster = _roster_after(voyage, LAST_DAY)  # The thaw can wait for any wound that will heal.
        hindrances = _hindrances(roster, voyage)
    if hindrances:
        answer.no_revival_because, answer.stand_in = why_no_attendant(hindrances, roster, voyage.rulings)
        return {}
    medic, answer.medic_fit = voyage.medic or {}, 1
    if able := [who for who in doctors(roster, medic, voyage.rulings) if not inability(who, voyage.rulings)]:
        # Of several equals, name the first who is not in sick bay already.
        unfit_now = {who.id for who in voyage.characters if inability(who, voyage.rulings)}
        attendant, *equals = sorted(able, key=lambda who: who.id in unfit_now)
        medic, answer.equals = medic | {"id": attendant.id}, [who.id for who in equals]
        days_after_exit = day - voyage.last_day_played - voyage.days_to_exit
        answer.medic_fit = 0 if hindrances_on_the_day else tidy(1 - sickness.unable(attendant, days_after_exit))
    revival = low_passage.odds(roster, medic=medic, rulings=voyage.rulings)
    answer.medic, answer.thaw_day = revival.medic, day or None
    return {result.id: result.outcomes for result in revival.results}


def _hindrances(roster: list[Character], voyage: Voyage) -> Hindrances:
    return hindrances_of(doctors(roster, voyage.medic, voyage.rulings), voyage.rulings)


def _of_sleepers(voyage: Voyage, outcomes: dict[str, dict[Outcome, float]]) -> dict[str, VoyageOddsResult]:
    sleepers = [who for who in voyage.characters if who.low_berth and not who.dead]
    # An ordinary jump ends with its revival, and a misjump goes on until the revived have mended too.
    rolling = [who for who in sleepers if who.id in outcomes and voyage.is_misjump]
    of_sickness = deaths_after_revival(rolling, voyage.rulings)
    return {
        who.id: VoyageOddsResult(
            who.id,
            who.name,
            low_berth=True,
            jump_sick=0,
            falls_sick=0,
            cannot_act_at_emergence=None,
            dies=any_of([outcomes[who.id]["dead"], of_sickness.get(who.id, 0)]) if who.id in outcomes else 0,
            outcomes=outcomes.get(who.id),
        )
        for who in sleepers
    }
