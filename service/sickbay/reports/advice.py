"""What to post next. All such advice is written here, apart from the facts, so that a client can do without it."""

import json
from collections.abc import Mapping

from msgspec import structs

from sickbay.rules.errors import Refusal, Remedy
from sickbay.rules.revivals.revival import COMMERCIAL_SKILL
from sickbay.rules.voyage.results import VoyageAnswer
from sickbay.rules.words import counted

REMEDIES: Mapping[Remedy, str] = {
    "name_attendant": f'Or describe someone else, such as a line\'s physician with {{"skill": {COMMERCIAL_SKILL}}}.',
    "name_carer": 'Name another medic, describe a local one as {"skill": 3}, or let everyone heal alone.',
    "play_by_steps": "For steps, give days_to_roll.",
    "keep_as_given": "Send them as `next` gave them.",
    "return_next": "A `next` goes back to the call that gave it, or to that call's odds. "
    "Other calls take the `onward`.",
    "start_from_onward": "Start the next from its `onward`.",
    "revive_beforehand": "Or revive them beforehand at /v1/low-passage.",
    "ask_revival_odds": "Leave it out. For the odds of reviving them now, post the roster, the rulings, `thaw` and "
    "a `medic` to /v1/low-passage/odds.",
}
FOR_A_WHOLE_ANSWER = "Post its `next` if it has one, and otherwise its `onward`."
FOR_TWO_ACCURACIES = (
    "A `next` has the accuracy already. Post it with no other in the address, or remove its inaccuracy."
)
FOR_A_LONE_THAW_MEDIC = "Add the sleepers' ids as `thaw`, or use `medic`."
FOR_SECRET_ODDS = "Ask with audience=referee, and keep the answer out of their channel."


def for_refusal(refusal: Refusal) -> str:
    """Return the advice that goes with a refusal of the rules, if there is any."""
    if refusal.remedy == "name_attendant":
        return for_no_attendant(refusal.stand_in, str(refusal.path[0]))
    return REMEDIES[refusal.remedy] if refusal.remedy else ""


def for_no_attendant(stand_in: str | None, field: str = "medic") -> str:
    """Say how to have someone else attend. `stand_in` is the id of the medic to suggest."""
    aboard = f'As `{field}`, name someone aboard with {{"id": ...}}, even if they are unskilled.'
    if stand_in:
        aboard = f"To take them, give `{field}` as {json.dumps({'id': stand_in}, ensure_ascii=False)}."
    return f"{aboard} {REMEDIES['name_attendant']}"


def advised(answer: VoyageAnswer) -> VoyageAnswer:
    """Return a voyage's answer with the ways on added to its `no_revival_because`."""
    if not answer.no_revival_because:
        return answer
    if answer.next is None:
        way_on = "Add that to `onward`, and post it to /v1/low-passage."
    elif answer.next.is_thaw_to_come:
        way_on = "Put that in `next`."
    else:
        way_on = "Put that in `next`, with `thaw_after_days` to plan the thaw again."
    attendant = for_no_attendant(answer.stand_in.id if answer.stand_in else None)
    return structs.replace(answer, no_revival_because=f"{answer.no_revival_because} {attendant} {way_on}")


def for_shut_berths(answer: VoyageAnswer) -> str:
    """Say how to revive the sleepers whom a voyage has left frozen."""
    if answer.next:
        return "To revive sleepers now, add their ids to `next` as `thaw`."
    return "To revive the sleepers, post `onward` to /v1/low-passage."


def for_awaited_roll(roll_id: str) -> str:
    """Say where a player's dice go."""
    return f"Send the bare dice as {roll_id}"


def for_short_odds(days_needed: int, most_days: int) -> str:
    """Say how to see the whole of a misjump whose odds stop short of its exit."""
    if days_needed <= most_days:
        return "To see the whole misjump, leave out days_to_roll."
    return f"This call can cover {counted(most_days, 'day')} for this roster, and /v1/voyage/odds may see further."
