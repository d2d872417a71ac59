"""The requests of jump sickness."""

from typing import Any

from marshmallow import post_load

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import MAX_SAFE_INTEGER, Choices, Integer
from sickbay.api.input.forms.common import Loaded, ProcedureRequest, cross_check, gave, refuse
from sickbay.api.input.supplied_dice import SuppliedDice
from sickbay.reports import advice
from sickbay.rules import jump_sickness
from sickbay.rules.jump_sickness import task
from sickbay.rules.jump_sickness.tables import (
    ACCURATE_JUMP_ROLL,
    LEVELS,
    MISJUMP_EFFECT,
    MISJUMP_INACCURACY,
    MOMENTS,
    inaccuracy_of,
    inaccuracy_of_effect,
)

MAX_INACCURACY = 30
ACCURACY_FIELDS = ("inaccuracy", "jump_roll", "jump_effect")


class JumpFields(ProcedureRequest):
    """What a jump's checks and a voyage have in common."""

    inaccuracy = Integer(
        f"Levels of inaccuracy: {MISJUMP_INACCURACY} or more is a misjump. "
        "Leave it out beside `jump_roll` or `jump_effect`. With none of them, it is 0.",
        0,
        MAX_INACCURACY,
    )
    jump_roll = Integer(
        f"Instead of `inaccuracy`: the ship's jump roll in Mongoose's first edition or Cepheus, where "
        f"{ACCURATE_JUMP_ROLL} or more is accurate and {ACCURATE_JUMP_ROLL - MISJUMP_INACCURACY} or less a misjump. "
        "For the second edition, use `jump_effect`.",
        ACCURATE_JUMP_ROLL - MAX_INACCURACY,
        99,
    )
    jump_effect = Integer(
        "Instead of `inaccuracy`: the Effect of the engineer's check in Mongoose's second edition, where "
        f"0 or more is accurate and {MISJUMP_EFFECT} or less a misjump.",
        -99,
        99,
    )
    at_seconds = Integer(
        "Asks how everyone is this long after entry, for that check, and after emergence, for the exit check.",
        0,
        MAX_SAFE_INTEGER,
    )

    @cross_check
    def check_one_accuracy(self, loaded: Loaded, sent: object, **_: Any) -> None:
        given = [name for name in ACCURACY_FIELDS if gave(sent, name)]
        if len(given) > 1:
            first, last = given[0], given[-1]
            way_on = advice.FOR_TWO_ACCURACIES if first == "inaccuracy" else ""
            refuse(last, Coded("conflict", f"Give either {first} or {last}, not both.", way_on))

    @post_load
    def settle_inaccuracy(self, loaded: Loaded, **_: Any) -> Loaded:
        return with_inaccuracy(loaded)


def with_inaccuracy(loaded: Loaded) -> Loaded:
    """Return a request with any jump roll or Effect turned into the `inaccuracy` that the rules take."""
    settled = dict(loaded)
    if "jump_roll" in settled:
        settled["inaccuracy"] = inaccuracy_of(settled.pop("jump_roll"))
    if "jump_effect" in settled:
        settled["inaccuracy"] = inaccuracy_of_effect(settled.pop("jump_effect"))
    return settled


class JumpRequest(JumpFields):
    """Jump sickness for a roster."""

    checks = Choices("Which checks to make. An empty list is the same as absent.", MOMENTS, default=list(MOMENTS))
    dice = SuppliedDice(jump_sickness.ROLL_KINDS)

    @post_load
    def drop_empty_checks(self, loaded: Loaded, **_: Any) -> Loaded:
        return {name: value for name, value in loaded.items() if name != "checks" or value}


class TaskRequest(ProcedureRequest):
    """One task, attempted while jump sick."""

    level = Integer("The level of jump sickness.", 0, len(LEVELS) - 1, required=True)
    task_number = Integer("Part of the roll id, so that each task has its own dice.", 1, 1_000_000, default=1)
    dice = SuppliedDice(task.ROLL_KINDS)
