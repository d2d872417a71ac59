"""Making sure that the `next` of an answer can be posted back as it is."""

import json
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, structs

from sickbay.api.input.body import MAX_BODY_BYTES
from sickbay.api.input.options import Options
from sickbay.rules import Dice, Refusal
from sickbay.rules.dice import parse_roll_id
from sickbay.rules.misjump import MisjumpAnswer
from sickbay.rules.misjump.results import Next
from sickbay.rules.voyage import VoyageAnswer
from sickbay.rules.voyage.state import VoyageNext

A = TypeVar("A", MisjumpAnswer, VoyageAnswer)

_ROOM_FOR_EDITS = 64 * 1024
_MIN_ROOM_FOR_DICE = 256 * 1024  # Even the largest roster leaves this much of a body free.
_FEW_DICE = 100  # This many always fit in that room, so there is no need to measure them.


def request_to_repeat(arguments: dict[str, Any], dice: Dice) -> dict[str, Any]:
    """Return the `next` of a 202. It cannot leave dice behind, since any of them may have been used already."""
    request = {"seed": dice.seed, **arguments}
    if len(dice.supplied) > _FEW_DICE and _size(dice.supplied) > _room_for_dice(request):
        detail = "These dice leave no room for the players' own. Play fewer days at a time, and send only their dice."
        raise Refusal(detail, "dice", code="too_many_days")
    return request | {"dice": dice.supplied}


def prepare_next(answer: A, options: Options) -> A:
    """Keep a story for players to one day at a time, and keep `next` within the limit on a body."""
    request = answer.next
    if request is None:
        return answer
    if options.for_players and request.days_to_roll is None and request.exit_after_day is None:
        request.days_to_roll = 1  # Otherwise, adding the exit would roll all the remaining days at once.
    if len(request.dice) > _FEW_DICE:
        answer.dice_left_behind = _leave_dice_behind(request) or UNSET
    return answer


def _leave_dice_behind(request: Next | VoyageNext) -> list[str]:
    """Keep the supplied dice that fit, those for the nearest days first, and return the ids of the rest."""
    supplied, room = request.dice, _room_for_dice(structs.replace(request, dice={}))
    nearest_first = sorted(supplied, key=lambda roll_id: parse_roll_id(roll_id).number)
    while (size := _size(request.dice)) > room:
        share_that_fits = len(request.dice) * room // size
        request.dice = {roll_id: supplied[roll_id] for roll_id in nearest_first[:share_that_fits]}
    return nearest_first[len(request.dice) :]


def _room_for_dice(request_without_dice: object) -> int:
    return max(MAX_BODY_BYTES - _ROOM_FOR_EDITS - _size(msgspec.to_builtins(request_without_dice)), _MIN_ROOM_FOR_DICE)


def _size(value: object) -> int:
    """Measure JSON as a common client sends it back, with spaces and with every accent escaped."""
    return len(json.dumps(value))
