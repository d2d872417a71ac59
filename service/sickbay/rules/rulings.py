"""The rulings that a referee may overturn. The rulebook has all of them, with reasons."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from frozendict import frozendict
from msgspec import Meta, Struct, structs

from sickbay.rules.checks import DmTable
from sickbay.rules.descriptions import about
from sickbay.rules.errors import check_choice
from sickbay.rules.revivals import REVIVALS

BerthDamage = Literal["chest", "characteristics"]

# The misjump's fixed changes by 2d6 total. They are the author's for the ship's TN, and our ruling for Endurance.
FIXED_CHANGES: Mapping[int, int] = frozendict({2: +1, 3: 0, 4: 0, 9: -1, 10: -1, 11: -1, 12: -2})


class Rulings(Struct, frozen=True, cache_hash=True):
    """The rulings in force."""

    characteristic_dm: Annotated[DmTable, about("Whose table turns END into a DM, for sickness and healing.")] = (
        "mongoose"
    )
    endurance_changes: Annotated[
        Mapping[int, int],
        about("The fixed change to END for each 2d6 total in a misjump, merged over the usual table."),
    ] = FIXED_CHANGES
    confirm_catastrophe: Annotated[bool, about("Whether a catastrophic d20 needs a second failure.")] = False
    revival: Annotated[
        str, about("Whose rule revives the sleepers."), Meta(extra_json_schema={"enum": list(REVIVALS)})
    ] = "new_era"
    berth_damage: Annotated[
        BerthDamage, about("Whether a revival's damage stays on the chest's own track, or drains END, STR and DEX.")
    ] = "chest"
    endurance_lines_removed: Annotated[
        tuple[int, ...],
        about("The 2d6 totals that lose their fixed change, so that the roll costs 1 only if it is above current END."),
    ] = ()

    def __post_init__(self) -> None:
        check_choice("characteristic_dm", self.characteristic_dm, get_args(DmTable))
        check_choice("revival", self.revival, REVIVALS)
        check_choice("berth_damage", self.berth_damage, get_args(BerthDamage))
        merged = {**FIXED_CHANGES, **self.endurance_changes}
        table = {total: change for total, change in merged.items() if total not in self.endurance_lines_removed}
        structs.force_setattr(self, "endurance_changes", frozendict(table))


USUAL_RULINGS = Rulings()
