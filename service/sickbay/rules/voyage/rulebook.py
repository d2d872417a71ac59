"""The voyage in the rulebook."""

from sickbay.rules.chapter import Procedure, Ruling
from sickbay.rules.jump_sickness.tables import MISJUMP_INACCURACY
from sickbay.rules.record import DAYS_IN_A_WEEK

CHAPTER = Procedure(
    "Voyage",
    "Sickbay's own way of joining the three procedures.",
    {},
    (
        Ruling(
            "voyage-entry",
            f"A misjump is checked as an accurate jump at entry, and at inaccuracy {MISJUMP_INACCURACY} or more at "
            "exit. Any other jump has the same inaccuracy at both ends.",
            "One author makes a misjump riskier and the other has it start unnoticed. Each gets one end.",
        ),
        Ruling(
            "voyage-state",
            "The misjump is played to its end. The exit check sees the losses at emergence.",
            "The dead cannot check.",
        ),
        Ruling(
            "voyage-thaw",
            "An ordinary jump has one try at opening the berths. After a misjump they stay shut, unless the referee "
            "plans a thaw. Then they open once, at the end of the first day, from the planned one on, when the "
            "attendant can act. If the voyage ends first, or the doctor's death calls the thaw off, the sleepers stay "
            "frozen. On the exit day, revival also waits out the attendant's jump sickness.",
            "Nobody wakes passengers in deep space without a reason, and one edition's DMs do not fit another's test.",
        ),
        Ruling(
            "early-thaw",
            "Between two steps the referee may revive sleepers by name, after any jump sickness has passed and before "
            "an exit still to be played. The roll ids begin with the misjump day just played, as in "
            "day6.thaw.medic:ID, or with day0 before day 1.",
            "Someone frozen and revived again on another day should have new dice.",
        ),
        Ruling(
            "time",
            f"The {DAYS_IN_A_WEEK} ordinary days in jump pass after the entry check, outside any misjump. A misjump's "
            "days follow, until the sickness and any planned thaw's day are past. The exit check and the revival "
            "come at the end of their days. The revived heal from the next day, and roll only if they were frozen "
            "sick.",
            "People go on mending aboard, and a voyage must come out the same however it is cut into steps.",
        ),
    ),
)
