"""What the answers of all the procedures have in common."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Literal, TypedDict

from msgspec import Struct, structs

from sickbay.rules.character import Character
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.dice import SEED_LENGTH, Dice, Roll
from sickbay.rules.rulings import Rulings

State = Literal["asleep", "awake", "dead"]

Seed = Annotated[str, about("Send it again to get the same dice.")]
InForce = Annotated[Rulings, about("The rulings in force.")]
Skipped = Annotated[list[str], about("The ids of the people whom this procedure does not concern.")]
SkippedBecause = Annotated[dict[str, State], about("Why each of them is skipped.")]
UnusedDice = Annotated[list[str], about("The ids of supplied rolls that were not needed.")]
ONE_EACH = about("One for each person concerned, in the roster's order.")


class Result(Struct, gc=False):
    id: Annotated[str, about("The person's id.")]
    name: Annotated[str | None, about("The person's name, if one was given.")]


class Answer(Struct):
    seed: Seed
    rulings: InForce
    skipped: Skipped
    skipped_because: SkippedBecause
    rolls: Annotated[list[Roll], breakdown("The ship's own rolls.")]
    unused_dice: UnusedDice


DaysPassed = Annotated[int, about("The days that this call played, for the campaign's calendar.")]


class Onward(Struct):
    """The start of a campaign's next request. Add that call's own fields, and post it."""

    seed: Annotated[str, about("A new seed, made from the last, so that one seed replays a whole campaign.")]
    rulings: InForce
    characters: Annotated[list[Character], about("The whole roster as it now stands.")]


OnwardField = Annotated[Onward, about("Where the campaign stands. While there is a `next`, post that instead.")]


class Skips(TypedDict):
    skipped: list[str]
    skipped_because: dict[str, State]


class CommonFields(Skips):
    seed: str
    rulings: Rulings
    unused_dice: list[str]


def skips(characters: list[Character], results: Sequence[Result]) -> Skips:
    """Return the fields that say who has no result, and why."""
    reasons: dict[str, State] = {}
    if len(results) < len(characters):
        concerned = {result.id for result in results}
        reasons = {who.id: state_of(who) for who in characters if who.id not in concerned}
    return {"skipped": list(reasons), "skipped_because": reasons}


def common_fields(characters: list[Character], results: Sequence[Result], dice: Dice, rulings: Rulings) -> CommonFields:
    """Return the fields that every rolled answer fills in the same way."""
    return {"seed": dice.seed, "rulings": rulings, "unused_dice": list(dice.unused), **skips(characters, results)}


def onward(characters: list[Character], dice: Dice, rulings: Rulings) -> Onward:
    """Return what carries a campaign on from a call that used these dice and left the roster like this."""
    seed = sha256(f"{dice.seed}\nonward".encode()).hexdigest()[:SEED_LENGTH]
    return Onward(seed, rulings, with_berths_stated(characters))


def with_berths_stated(characters: list[Character]) -> list[Character]:
    """Mark as awake whoever does not state `low_berth`. If nobody states it, a revival takes them all for sleepers."""
    return [structs.replace(who, low_berth=False) if who.low_berth is None else who for who in characters]


def state_of(who: Character) -> State:
    """Return whether a person is awake, asleep in a low berth, or dead."""
    if who.dead:
        return "dead"
    return "asleep" if who.low_berth else "awake"
