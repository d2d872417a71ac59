"""The medical record and recovery in the rulebook."""

from sickbay.rules import record
from sickbay.rules.chapter import Procedure, Ruling, Table
from sickbay.rules.low_passage.tables import AGILITY_LOSS

CHAPTER = Procedure(
    "Recovery",
    "Sickbay's own way of carrying wounds and sickness from one jump to the next.",
    {
        "healing_per_day": Table(
            "ruling",
            {"alone": record.HEALING_ALONE, "under_care": record.HEALING_UNDER_CARE, "least": record.MIN_HEALING},
        ),
    },
    (
        Ruling(
            "record",
            "A revival empties the berth and goes on the person's record. New damage adds to old, each clock keeps "
            f"the later end, and a need for surgery stays. Agility is {AGILITY_LOSS} lower while poor motor control "
            "lasts, however many revivals caused it, and that changes no roll of ours. A death from any cause is "
            "recorded at once, and no change of scores undoes it. The dead stay on the roster, make no rolls, and "
            "count in no later odds or totals.",
            "The author gives days and weeks, so something has to count them. A bout of jump sickness lasts only "
            "hours, and is not recorded.",
        ),
        Ruling(
            "a-day",
            "Outside a misjump, anyone with a loss rolls Endurance each day, as after an exit. Then, for everyone "
            "awake and alive, skin and motor trouble are a day shorter, and so is any delay in healing. With no delay "
            "left, and no need for surgery, the chest heals. Nothing changes in a low berth.",
            "A day should do the same thing in a misjump, on a voyage and in port.",
        ),
        Ruling(
            "healing",
            f"The chest heals {record.HEALING_ALONE} plus the END DM a day alone, or {record.HEALING_UNDER_CARE} plus "
            f"the END DM and the medic's skill under care, and always at least {record.MIN_HEALING}. The DM is that "
            "of full END.",
            "The author says only that healing is normal, and we could not verify The New Era's rates. "
            "These are the diceless ones of the Cepheus Engine SRD.",
        ),
        Ruling(
            "sheet-wounds",
            "Damage to STR, DEX or END from elsewhere lowers that score, as far as 0, and does not heal here. With two "
            "scores at 0 a person cannot act or attend. Only the referee declares someone dead of such wounds.",
            "The character sheet keeps those wounds, and Sickbay should agree with it.",
        ),
        Ruling(
            "surgery",
            "The referee says who has had surgery, and their healing then starts. There is no roll.",
            "Surgery is a scene for the table.",
        ),
        Ruling(
            "care",
            "There is care only in a recovery, and only if the referee names a medic. One from the roster must be "
            "awake, trained and able to act when the days begin, and heals alone if wounded. Care does "
            "nothing for misjump sickness.",
            "Having a doctor aboard does not mean that anyone is resting in their care.",
        ),
    ),
)
