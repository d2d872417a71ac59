"""Misjump sickness in the rulebook."""

from sickbay.rules import health
from sickbay.rules.chapter import Procedure, Ruling, Table
from sickbay.rules.character import ASSUMED_SCORE
from sickbay.rules.misjump import tables
from sickbay.rules.rulings import FIXED_CHANGES

CHAPTER = Procedure(
    "Misjump sickness",
    "An unsigned guideline in the referee's library at foreven.com, for Marc Miller's Traveller (T4). "
    "It leaves mental effects to the referee, and so does Sickbay.",
    {
        "target_changes": Table(
            "author",
            {"fixed": FIXED_CHANGES, "if_above": tables.CHANGE_IF_ABOVE, "otherwise": tables.CHANGE_OTHERWISE},
        ),
        "endurance_changes": Table("ruling", FIXED_CHANGES),
        "conditions": Table("author", health.BY_POINTS_LOST),
        "conditions_past_endurance": Table("edition", health.BY_SCORES_AT_ZERO),
        "numbers": Table(
            "ruling",
            {
                "starting_target": tables.STARTING_TARGET,
                "recovery_bonus": tables.RECOVERY_BONUS,
                "overwork_dm": tables.OVERWORK_DM,
                "assumed_score": ASSUMED_SCORE,
            },
        ),
    },
    (
        Ruling(
            "endurance-table",
            "The Endurance roll is read on the ship's table, against END after sickness and before wounds. "
            "This is our reconstruction, and a request may replace or remove any line of it.",
            "The author's own list of results is missing. The ship's table fits the remarks that "
            "END can return in jump and that adding 1 tips the balance.",
        ),
        Ruling(
            "recovery-bonus",
            f"After exit, the {tables.RECOVERY_BONUS} is added to the change in END.",
            "High rolls are bad, so adding it to the dice would hinder recovery.",
        ),
        Ruling(
            "starting-target",
            f"The TN starts at {tables.STARTING_TARGET} unless another is given, and has no floor or ceiling.",
            "The author names none, and this is the highest at which anyone can fall sick on day 1.",
        ),
        Ruling(
            "blank-rows",
            "Any loss from 4 up means sick bay, but END at 0 is incapacity however small the loss.",
            "The author left the rows for 5 and 6 empty.",
        ),
        Ruling(
            "overflow",
            "Loss drains END, then the higher of STR and DEX (STR on a tie), then the other, and refills "
            f"them in reverse. A missing STR or DEX is {ASSUMED_SCORE}. The dead roll no more.",
            "The author has losses spill over like wounds, in no stated order. One number is easy to save.",
        ),
        Ruling(
            "overwork",
            f"Someone overworked, with {' or '.join(map(str, tables.OVERWORK_LOSSES))} lost and some END left, adds "
            f"{tables.OVERWORK_DM} to the Endurance dice. Anything over {tables.MAX_ROLL} counts as that.",
            "The author says that working on weakens a patient, but not by how much.",
        ),
        Ruling(
            "recovered",
            "Nobody falls sick after exit. Sickness ends with the first day that closes with nothing lost, "
            "from the last day in jump on. It is over when nobody awake and alive is sick.",
            "The author does not say when the rolling stops.",
        ),
        Ruling(
            "early-sense",
            "Whether anyone senses a misjump early is for the referee. There is no roll, and susceptibility to jump "
            "sickness has no part in it.",
            "The author says that a rare, very sensitive person may, but gives no roll. "
            "Susceptibility belongs to the other author's procedure.",
        ),
    ),
)
