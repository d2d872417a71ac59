"""The `rulings` of a request."""

from typing import Any, get_args

from marshmallow import ValidationError, post_load

from sickbay.api.input.codes import Coded, invalid
from sickbay.api.input.fields import Boolean, Choice, Integer, List
from sickbay.api.input.form import Dict, Form
from sickbay.rules.character import MAX_SCORE
from sickbay.rules.checks import DmTable
from sickbay.rules.descriptions import descriptions_of
from sickbay.rules.dice import TWO_D6
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.rulings import USUAL_RULINGS, BerthDamage, Rulings

_ABOUT = descriptions_of(Rulings)


class EnduranceChanges(Dict):
    shape = 'an object such as {"12": -1}'
    totals = tuple(str(total) for total in TWO_D6.ways_by_total)
    _change = Integer("The change to END.", -MAX_SCORE, MAX_SCORE)

    def __init__(self) -> None:
        super().__init__(
            "Changes to END by 2d6 total, merged over the misjump's Endurance table.",
            propertyNames={"enum": list(self.totals)},
            additionalProperties=self._change.metadata,
        )

    def add_entry(self, table: dict[int, int], key: str, value: object) -> None:
        if key not in self.totals:
            raise invalid("unknown_choice", "The key must be a 2d6 total, from 2 to 12.")
        if value is not None:
            table[int(key)] = self._change.read(value)

    def read(self, value: object) -> dict[int, int]:
        return dict(sorted(super().read(value).items()))

    def from_text(self, text: str) -> object:
        return self._change.from_text(text)


class RulingsForm(Form):
    """The rulings that a referee may overturn."""

    characteristic_dm = Choice(_ABOUT["characteristic_dm"], get_args(DmTable), default=USUAL_RULINGS.characteristic_dm)
    endurance_changes = EnduranceChanges()
    confirm_catastrophe = Boolean(
        "Whether a catastrophic d20 is rolled again, a success making it a plain failure.",
        default=USUAL_RULINGS.confirm_catastrophe,
    )
    revival = Choice(_ABOUT["revival"], REVIVALS, default=USUAL_RULINGS.revival)
    berth_damage = Choice(_ABOUT["berth_damage"], get_args(BerthDamage), default=USUAL_RULINGS.berth_damage)
    endurance_lines_removed = List(_ABOUT["endurance_lines_removed"], Integer("A 2d6 total.", 2, 12), most=11)

    @post_load
    def make_rulings(self, loaded: dict[str, Any], **_: Any) -> Rulings:
        removed = set(loaded.pop("endurance_lines_removed", ()))
        if both := sorted(removed.intersection(loaded.get("endurance_changes", ()))):
            detail = f"The line for {both[0]} is also in endurance_changes. Take it out of one or the other."
            raise ValidationError([Coded("conflict", detail)], "endurance_lines_removed")
        return Rulings(**loaded, endurance_lines_removed=tuple(sorted(removed)))
