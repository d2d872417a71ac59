"""The `dice` of a request: physical rolls, by roll id."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import islice

from marshmallow import ValidationError

from sickbay.api.input.codes import Coded, invalid
from sickbay.api.input.fields import String, as_integer, parse_integer
from sickbay.api.input.form import MAX_FAULTS, Dict
from sickbay.api.input.hints import no_such
from sickbay.rules.character import Character
from sickbay.rules.dice import RollKind, Supplied, parse_roll_id
from sickbay.rules.medic import unknown_id

_ROLL_ID = String("A roll id.", 200)
_FACES = {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 20}, "minItems": 1, "maxItems": 3}


class SuppliedDice(Dict):
    shape = "an object from roll ids to dice"

    def __init__(self, kinds: Iterable[RollKind]) -> None:
        super().__init__(
            "Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.",
            additionalProperties=_FACES,
        )
        self._kinds: dict[str, list[RollKind]] = defaultdict(list)  # Damage, for one, is 1d6 or 3d6 under one name.
        for kind in kinds:
            self._kinds[kind.name].append(kind)
        self._examples = tuple(name.format(1) for name in self._kinds)

    def add_entry(self, table: dict[str, Supplied], key: str, value: object) -> None:
        roll_id = _ROLL_ID.read(key)
        if roll_id in table:
            raise invalid("duplicate", "This roll is given twice.")
        if value is not None:
            table[roll_id] = _check_dice(value, self._kinds_of(roll_id))

    def _kinds_of(self, roll_id: str) -> list[RollKind]:
        name, colon, _ = roll_id.partition(":")
        kinds = self._kinds.get(parse_roll_id(roll_id).kind)
        if not kinds:
            raise ValidationError([partial(no_such, "roll in this procedure", name, self._examples, "unknown_roll")])
        if kinds[0].by_ship and colon:
            raise invalid("unknown_roll", f"The ship makes this roll, so its id is just '{name}'.")
        if not kinds[0].by_ship and not colon:
            raise invalid("unknown_roll", f"Say whose roll this is: '{name}:' and then the character's id.")
        return kinds

    def from_text(self, text: str) -> object:
        """Read one roll: `3,5` is two faces, and `8` is a sum."""
        numbers = [parse_integer(part) for part in text.split(",")]
        return numbers if len(numbers) > 1 else numbers[0]


def _check_dice(shown: object, kinds: list[RollKind]) -> Supplied:
    # Anything but a whole number becomes 0, so that it is refused below.
    dice = [as_integer(face) or 0 for face in shown] if isinstance(shown, list) else as_integer(shown) or 0
    for kind in kinds:
        if kind.pool.can_show(dice):
            return dice
    pools = " or ".join(str(kind.pool) for kind in kinds)
    raise invalid("impossible_dice", f"The dice cannot show this. The roll is {pools}.")


def faults_of_owners(dice: Iterable[str], roster: list[Character]) -> dict[str, list[str]]:
    """Find the rolls that name nobody on the roster."""
    ids = {who.id for who in roster}
    strays = (roll_id for roll_id in dice if ":" in roll_id and roll_id.partition(":")[2] not in ids)
    return {roll_id: [Coded("unknown_id", unknown_id(roster))] for roll_id in islice(strays, MAX_FAULTS)}
