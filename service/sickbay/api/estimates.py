"""Estimating how long a call will take if its dice fall badly, since a short request can ask for a lot.

The figures are microseconds of CPU time on the machine of docs/speed.md, and the `calls` benchmark checks them.
Each estimate is given the call's arguments, and the result of `slowness_of`.
"""

from typing import Any

from sickbay.api.input.options import Options
from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.odds.voyage.sickness import EXIT_DAYS_SHOWN
from sickbay.rules.character import Character
from sickbay.rules.health import is_awake_and_alive, wounded_endurance_dm
from sickbay.rules.limits import LAST_DAY, MAX_DAYS
from sickbay.rules.rulings import USUAL_RULINGS
from sickbay.rules.voyage.state import Voyage

_PERSON = 15  # Reading someone, and writing their result.
_REVIVAL = 15
_JUMP_CHECK = 30  # With the worst bout.
_PERSON_DAY = 2.5
_SHIP_DAY = 10
_LOG_SLOWNESS = 1.35  # A voyage writes its log even in plain JSON. The slowness of other formats allows for it already.
_PERSON_ODDS = 80  # Following one person's misjump sickness.
_JUMP_CHECK_ODDS = 300  # For each different DM.
_SHIP_DAY_ODDS = 55  # For the first day in jump. Later days cost more, as the TN has further to range.
_LOSS_ODDS = 9  # For each row of a table of losses.


def slowness_of(options: Options, people: list[Character]) -> float:
    """Return how many times as long a call takes as it would in plain JSON, for people with short names."""
    if options.format == "json":
        for_format = 1.25 if options.brief_json else 1
    elif options.format in ("text", "report"):
        for_format = 1.8
    else:
        for_format = 1.7 if options.brief_words else 5
    return for_format * (1 + max([len(who.id) + len(who.name or "") for who in people]) / 400)


def roster(arguments: dict[str, Any], slowness: float) -> float:
    return len(arguments["characters"]) * _PERSON * slowness


def revival(arguments: dict[str, Any], slowness: float) -> float:
    return len(arguments["characters"]) * (_PERSON + _REVIVAL) * slowness


def jump_sickness(arguments: dict[str, Any], slowness: float) -> float:
    return roster(arguments, slowness) + len(_awake(arguments)) * 2 * _JUMP_CHECK * slowness


def misjump(arguments: dict[str, Any], slowness: float) -> float:
    return roster(arguments, slowness) + _misjump_days(arguments, _awake(arguments), slowness)


def recovery(arguments: dict[str, Any], slowness: float) -> float:
    sick = sum(1 for who in _awake(arguments) if who.loss)
    return revival(arguments, slowness) + int(arguments["days"]) * (_SHIP_DAY + sick * _PERSON_DAY * slowness)


def voyage(arguments: dict[str, Any], slowness: float) -> float:
    plan, awake = Voyage(**arguments), _awake(arguments)
    if plan.thaw:
        return revival(arguments, slowness)
    checks = len(awake) * len({"entry", "exit"}.difference(plan.played))
    sick_days = plan.days_left_in_week * sum(1 for who in awake if who.loss)
    sleepers = len(plan.characters) - len(awake)
    work = roster(arguments, slowness)
    slowness = max(slowness, _LOG_SLOWNESS)
    work += (checks * _JUMP_CHECK + sick_days * _PERSON_DAY + sleepers * _REVIVAL) * slowness
    if not plan.is_misjump:
        return work
    if plan.days_to_roll and plan.exit_after_day and not plan.has_emerged:  # A step stops at the exit.
        arguments = arguments | {"days_to_roll": min(plan.days_to_roll, plan.days_to_exit)}
    return work + _misjump_days(arguments, awake + _thawed_sick(plan), slowness)


def jump_odds(arguments: dict[str, Any], slowness: float) -> float:
    rulings = arguments.get("rulings", USUAL_RULINGS)
    dms = {(wounded_endurance_dm(who, rulings) + who.sickness_dm, who.susceptibility) for who in _awake(arguments)}
    return roster(arguments, slowness) + len(dms) * _JUMP_CHECK_ODDS


def misjump_odds(arguments: dict[str, Any], slowness: float) -> float:
    days_in_jump = _days_in_jump(arguments)
    days: int = arguments.get("days_to_roll", days_in_jump + DAYS_AFTER_EXIT if "exit_after_day" in arguments else 1)
    awake = _awake(arguments)
    return roster(arguments, slowness) + _forecast(awake, min(days, days_in_jump)) + len(awake) * days * (3 + slowness)


def voyage_odds(arguments: dict[str, Any], slowness: float) -> float:
    plan, awake = Voyage(**arguments), _awake(arguments)
    days = max(plan.days_to_exit, EXIT_DAYS_SHOWN) if plan.is_misjump and not plan.has_emerged else 0
    sickness = _forecast(awake, days) + _forecast(_thawed_sick(plan), 0)
    return 2 * jump_odds(arguments, slowness) + sickness + len(awake) * days


def _thawed_sick(plan: Voyage) -> list[Character]:
    """Return the sleepers who will roll for their sickness after a misjump's planned thaw."""
    is_planned = plan.is_misjump and plan.is_thaw_to_come
    return [who for who in plan.characters if who.low_berth and who.loss and is_planned]


def _awake(arguments: dict[str, Any]) -> list[Character]:
    return list(filter(is_awake_and_alive, arguments["characters"]))


def _days_in_jump(arguments: dict[str, Any]) -> int:
    return int(max(0, arguments.get("exit_after_day", LAST_DAY) - arguments.get("first_day", 1) + 1))


def _misjump_days(arguments: dict[str, Any], people: list[Character], slowness: float) -> float:
    """Estimate the rolling of a misjump's days. Under a referee's own table, the sickness may never end."""
    most: int = arguments.get("days_to_roll", MAX_DAYS if "exit_after_day" in arguments else 1)
    has_own_table = arguments.get("rulings", USUAL_RULINGS).endurance_changes != USUAL_RULINGS.endurance_changes
    in_jump = _days_in_jump(arguments)
    days = [most if has_own_table else min(most, in_jump + _days_to_mend(who, in_jump)) for who in people]
    return max(days, default=min(most, in_jump)) * _SHIP_DAY + sum(days) * _PERSON_DAY * slowness


def _days_to_mend(who: Character, days_in_jump: int) -> float:
    """Two days in three in jump cost a point. The frail regain one in about nine days, and the tough in three."""
    return (who.loss + days_in_jump * 2 / 3) * 35 / max(who.endurance, 4)


def _forecast(people: list[Character], days_in_jump: int) -> float:
    """Estimate a `Forecast`, in which people of one END share a table with a row for each loss of their toughest."""
    rows = {(who.endurance, who.overworked): who.fatal_loss for who in sorted(people, key=lambda who: who.fatal_loss)}
    ship = days_in_jump * (_SHIP_DAY_ODDS + days_in_jump / 2)
    return ship + sum(rows.values()) * _LOSS_ODDS + len(people) * _PERSON_ODDS
