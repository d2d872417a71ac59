"""Keyed dice: a roll's faces depend on the seed and the roll's id, and on nothing else."""

import re
import secrets
import struct
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import lru_cache
from hashlib import sha256
from itertools import product
from typing import Annotated, TypeVar

from msgspec import Struct, structs

from sickbay.rules.character import Character
from sickbay.rules.descriptions import about, breakdown
from sickbay.rules.errors import Refusal

T = TypeVar("T")
Supplied = int | list[int]
"""A physical roll: its faces, or their bare sum. A sum may be a number or a list of one number."""

SEED_LENGTH = 24  # Hex digits in a seed of our own making.
_first_8_bytes = struct.Struct(">Q").unpack_from
_NUMBERED = re.compile(r"(day|task)([1-9][0-9]*)(.*)")


def as_list(supplied: Supplied) -> list[int]:
    """Write a physical roll as `next` does, which is always as a list."""
    return [supplied] if isinstance(supplied, int) else supplied


class Pool:
    """Dice that are thrown together, such as 2d6."""

    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides, self.notation = count, sides, f"{count}d{sides}"
        # A hash is turned into faces by reading its digits in base `sides`, lowest first. The throws are listed in
        # that order, with the first die changing fastest, so that `throws[hash % ways]` gives them in one look-up.
        self.throws = [(faces[::-1], sum(faces)) for faces in product(range(1, sides + 1), repeat=count)]
        self.ways = len(self.throws)
        self.ways_by_total = Counter(total for _, total in self.throws)

    def can_show(self, supplied: Supplied) -> bool:
        """Tell whether these dice could give a physical roll."""
        numbers = as_list(supplied)
        if len(numbers) == 1:
            return numbers[0] in self.ways_by_total
        return len(numbers) == self.count and all(1 <= face <= self.sides for face in numbers)

    def __str__(self) -> str:
        if self.count == 1:
            return f"{self.notation} (one number from 1 to {self.sides})"
        most = self.count * self.sides
        return f"{self.notation} ({self.count} faces from 1 to {self.sides}, or a sum from {self.count} to {most})"


D6, TWO_D6, THREE_D6, D20 = Pool(1, 6), Pool(2, 6), Pool(3, 6), Pool(1, 20)
POOLS = {pool.notation: pool for pool in (D6, TWO_D6, THREE_D6, D20)}


class RollKind(Struct, frozen=True):
    """A roll that a procedure may call for. Its name begins the roll's id, and `{}` stands for a number."""

    name: str
    purpose: str
    pool: Pool
    passes: Callable[[int, int], bool] | None = None  # It is given the total and the target.
    roll_low: bool = False
    by_ship: bool = False
    by_attendant: bool = False
    terms_are_public: bool = False  # Whether a player who is asked for it may be told its DMs and its target.
    day: int | None = None

    def numbered(self, number: int) -> "RollKind":
        """Return this roll for one day, or for one task."""
        return structs.replace(self, name=self.name.format(number), purpose=self.purpose.format(number))


class RollKey(Struct, frozen=True, gc=False):
    """The parts of a roll id. For `day3.onset:ana` they are `day{}.onset`, 3 and `ana`."""

    kind: str
    number: int  # Of the day or the task, or 0.
    owner: str  # Empty for the ship.


def parse_roll_id(roll_id: str) -> RollKey:
    """Split a roll id into the name of its kind, its number and its owner."""
    name, _, owner = roll_id.partition(":")
    if numbered := _NUMBERED.fullmatch(name):
        unit, number, rest = numbered.groups()
        return RollKey(unit + "{}" + rest, int(number), owner)
    # The names of kinds have braces where the number goes. An id that is sent with real braces must not match one.
    return RollKey(name.replace("{", "?"), 0, owner)


class Modifier(Struct, frozen=True, gc=False):
    """A dice modifier (DM)."""

    source: Annotated[str, about("Where it comes from.")]
    value: Annotated[int, about("What it adds. Never 0.")]


@lru_cache(maxsize=1024)
def modifiers(**by_source: int) -> tuple[Modifier, ...]:
    """Make a DM of each value that is not 0, labelled with its keyword."""
    return tuple(Modifier(source, value) for source, value in by_source.items() if value)


def net(dms: Iterable[Modifier]) -> int:
    """Add up some DMs."""
    return sum(dm.value for dm in dms)


RollId = Annotated[str, about("The roll's id. With the seed it fixes the faces, and it is the key in `dice`.")]
Purpose = Annotated[str, about("What the roll decides.")]
Notation = Annotated[str, about("The dice to throw, such as `2d6`.")]
Modifiers = Annotated[tuple[Modifier, ...], about("The DMs that apply.")]


class Roll(Struct, gc=False):
    """One throw of the dice, with its arithmetic."""

    id: RollId
    purpose: Purpose
    dice: Notation
    faces: Annotated[
        tuple[int, ...], about("What each die showed. Empty when only the sum of several dice was supplied.")
    ]
    modifiers: Modifiers
    total: Annotated[int, about("The faces plus the modifiers.")]
    target: Annotated[int | None, about("The number rolled against, if there is one.")]
    success: Annotated[bool | None, about("Whether it went well for the roller. Null without a target.")]
    supplied: Annotated[bool, about("Whether it came from `dice` and not from the seed.")]

    @property
    def bare_sum(self) -> int:
        """What the dice showed, before the DMs."""
        return self.total - net(self.modifiers)


Rolls = Annotated[list[Roll], breakdown("The dice thrown, in order.")]


class AwaitedRoll(Struct, gc=False):
    """A roll that a player must make."""

    id: RollId
    character: Annotated[str, about("The id of the person who rolls.")]
    purpose: Purpose
    dice: Notation
    modifiers: Modifiers
    target: Annotated[int, about("The number to roll against.")]
    roll_low: Annotated[bool, about("Whether a low roll is the good one.")]
    passing_sums: Annotated[list[int], about("Each bare sum, before the DMs, that would go well for the roller.")]
    patient: Annotated[str | None, about("The id of the sleeper for whom an attendant rolls. Null otherwise.")]
    day: Annotated[int | None, about("The day of the sickness that it belongs to, if any.")]
    terms_are_public: Annotated[bool, about("Whether the player may be told the DMs, the target and `passing_sums`.")]


class DiceAwaited(Exception):
    """Players must roll before play goes on. Supply their dice and call again with the same seed."""

    def __init__(self, rolls: list[AwaitedRoll]) -> None:
        super().__init__(rolls)
        self.rolls = rolls


class Dice:
    """The dice of one call: the supplied roll where there is one, and else the seed's.

    `seed` fixes every die. Without one, a seed is drawn that cannot be guessed.
    `supplied` holds physical rolls, by roll id.
    With `wait_for_players` false, the seed also rolls for players who have `rolls_own_dice`.
    """

    def __init__(
        self, seed: str | None = None, supplied: Mapping[str, Supplied] | None = None, *, wait_for_players: bool = True
    ) -> None:
        self.seed = secrets.token_hex(SEED_LENGTH // 2) if seed is None else seed
        self._hash_of_seed = sha256(f"{self.seed}\n".encode())
        self._wait_for_players = wait_for_players
        self.supplied = {roll_id: as_list(roll) for roll_id, roll in supplied.items()} if supplied else {}
        self.unused = dict(self.supplied)
        self._prefix = ""

    def with_prefix(self, prefix: str) -> "Dice":
        """Return dice that put `prefix` before the id of each person's roll. They share `unused` with these."""
        prefixed = copy(self)
        prefixed._prefix = prefix
        return prefixed

    def roll(
        self,
        kind: RollKind,
        who: Character | None,
        dms: tuple[Modifier, ...] = (),
        target: int | None = None,
        attendant: Character | None = None,
    ) -> Roll:
        """Make one roll for a person, or for the ship if `who` is None.

        Raises DiceAwaited if the roll has a target and belongs to a player who has yet to supply it.
        """
        pool = kind.pool
        roll_id = kind.name if who is None else f"{self._prefix}{kind.name}:{who.id}"
        if self.supplied and roll_id in self.supplied:
            faces, total = self._take(roll_id, pool)
            is_supplied = True
        else:
            if target is not None and who is not None:  # Players make only the rolls that can pass or fail.
                roller = attendant if kind.by_attendant else who
                if roller is not None and roller.rolls_own_dice and self._wait_for_players:
                    raise DiceAwaited([_awaited(kind, roll_id, who, roller, dms, target)])
            digest = self._hash_of_seed.copy()
            digest.update(roll_id.encode())
            faces, total = pool.throws[_first_8_bytes(digest.digest())[0] % pool.ways]
            is_supplied = False
        for dm in dms:
            total += dm.value
        success = None if target is None or kind.passes is None else kind.passes(total, target)
        return Roll(roll_id, kind.purpose, pool.notation, faces, dms, total, target, success, is_supplied)

    def still_usable(self, roster: list[Character], is_to_come: Callable[[RollKey], bool]) -> dict[str, list[int]]:
        """Return the supplied rolls that a later step could use, for its `next` to carry."""
        dead = {who.id for who in roster if who.dead}
        keys = ((roll_id, parse_roll_id(roll_id)) for roll_id in self.unused)
        return {roll_id: self.unused[roll_id] for roll_id, key in keys if is_to_come(key) and key.owner not in dead}

    def _take(self, roll_id: str, pool: Pool) -> tuple[tuple[int, ...], int]:
        supplied = self.supplied[roll_id]
        if not pool.can_show(supplied):
            raise Refusal(f"As things fell out, this roll is {pool}.", "dice", roll_id, code="impossible_dice")
        self.unused.pop(roll_id, None)
        faces = tuple(supplied) if len(supplied) == pool.count else ()
        return faces, sum(supplied)


def _awaited(
    kind: RollKind, roll_id: str, who: Character, roller: Character, dms: tuple[Modifier, ...], target: int
) -> AwaitedRoll:
    assert kind.passes is not None  # Every roll with a target has it.
    return AwaitedRoll(
        id=roll_id,
        character=roller.id,
        purpose=kind.purpose,
        dice=kind.pool.notation,
        modifiers=dms,
        target=target,
        roll_low=kind.roll_low,
        passing_sums=[bare for bare in sorted(kind.pool.ways_by_total) if kind.passes(bare + net(dms), target)],
        patient=who.id if kind.by_attendant else None,
        day=kind.day,
        terms_are_public=kind.terms_are_public,
    )


def for_each(people: Iterable[Character], play: Callable[[Character], T]) -> list[T]:
    """Play everyone's part, so that all who are waited on are asked for their dice together."""
    results: list[T] = []
    awaited: list[AwaitedRoll] = []
    for who in people:
        try:
            results.append(play(who))
        except DiceAwaited as waiting:
            awaited += waiting.rolls
    if awaited:
        # One player may be waited on for day 2 and another for day 5. Asking only for the earliest day keeps
        # the story in order.
        earliest = min(roll.day or 0 for roll in awaited)
        raise DiceAwaited([roll for roll in awaited if (roll.day or 0) == earliest])
    return results
