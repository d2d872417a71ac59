"""What comes of a voyage, or of one step of it."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct

from sickbay.rules.answer import DaysPassed, OnwardField, Seed, UnusedDice
from sickbay.rules.descriptions import about
from sickbay.rules.health import Condition, Inability
from sickbay.rules.jump_sickness import JumpLeg
from sickbay.rules.jump_sickness.results import Jump, Penalty
from sickbay.rules.low_passage import RevivalLeg
from sickbay.rules.low_passage.attendant import StandIn
from sickbay.rules.misjump import MisjumpLeg
from sickbay.rules.misjump.results import DiceLeftBehind
from sickbay.rules.recovery import RecoveryResult
from sickbay.rules.revivals.revival import Attendant, Outcome
from sickbay.rules.rulings import BerthDamage
from sickbay.rules.voyage.state import VoyageNext

Leg = Literal["entry", "jump", "misjump", "exit", "low_passage"]
EventKind = Literal[
    "enters",
    "jump_sick",
    "nobody_jump_sick",
    "overdue",
    "falls_sick",
    "worsens",
    "improves",
    "back_on_duty",
    "recovers",
    "dies",
    "chest_heals",
    "skin_clears",
    "motor_control_returns",
    "nears_emergence",
    "emerges",
    "cannot_act",
    "berths_stay_shut",
    "no_attendant",
    "revival_waits",
    "berths_opened",
    "revival",
]
StandInField = Annotated[
    StandIn | None, about("With `no_revival_because`: the best medic who could attend, if named as `medic`.")
]


class Hindrance(Struct, frozen=True, gc=False):
    """A medic who cannot attend."""

    id: Annotated[str, about("The medic's id.")]
    because: Annotated[Inability, about("What keeps them from it.")]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of a voyage's medical log, with the facts of its sentence. Each kind has only its own facts."""

    leg: Annotated[Leg, about("The leg that it belongs to. `jump` is the ordinary week in jump space.")]
    day: Annotated[int | None, about("The day of the misjump. Null before day 1, and without a misjump.")]
    id: Annotated[str | None, about("The person concerned. Null for the ship.")]
    kind: Annotated[EventKind, about("What sort of thing happened.")]
    condition: Annotated[Condition | None, about("What a turn in misjump sickness led to, or what someone wakes with.")]
    text: Annotated[str, about("What happened, as plain text.")]

    level: Annotated[int | None, about("For `jump_sick`: the level at which the bout starts.")] = None
    symptom: Annotated[str | None, about("For `jump_sick`: that level's name.")] = None
    symptom_seconds: Annotated[int | None, about("For `jump_sick`: how long that level lasts.")] = None
    helpless_seconds: Annotated[
        int | None, about("For `jump_sick`: the time from the check until it allows tasks.")
    ] = None
    recovery_seconds: Annotated[int | None, about("For `jump_sick`: the time from the check until it is over.")] = None
    after_emergence: Annotated[
        list[Penalty] | None,
        about("For `jump_sick` at the exit: what is left of the bout as the ship emerges, in order."),
    ] = None
    seconds: Annotated[int | None, about("For `nears_emergence` and `revival_waits`: the time to wait.")] = None
    jump: Annotated[Jump | None, about("For `emerges`: how well the ship jumped.")] = None
    because: Annotated[
        Inability | None, about("For `cannot_act`: why not. For `jump_sick`: what keeps them from acting anyway.")
    ] = None
    medics: Annotated[list[Hindrance] | None, about("For `no_attendant`: the doctors, and why not.")] = None
    thaw_waits: Annotated[bool | None, about("For `no_attendant`: whether the thaw will be tried again.")] = None
    medic: Annotated[Attendant | None, about("For `berths_opened`: who attends.")] = None
    edition: Annotated[str | None, about("For `berths_opened`: the `revival` of the rulings.")] = None
    outcome: Annotated[Outcome | None, about("For `revival`: what became of the sleeper.")] = None
    chest_damage: Annotated[int | None, about("For `revival`: points of new damage, if any.")] = None
    berth_damage: Annotated[BerthDamage | None, about("For `revival`, with damage: where it goes.")] = None
    healing_delay_days: Annotated[int | None, about("For `revival`: days before healing starts, if any.")] = None
    skin_weeks: Annotated[int | None, about("For `revival`: weeks of ashen skin, if any.")] = None
    agility_loss: Annotated[int | None, about("For `revival`: Agility lost, if any.")] = None
    motor_weeks: Annotated[int | None, about("For `revival`: weeks for which it is lost.")] = None
    needs_surgery: Annotated[bool | None, about("For `revival`: whether the damage heals only with surgery.")] = None


class VoyageAnswer(Struct, kw_only=True):
    """The legs of one jump, each as its own call would answer. A leg that this call did not play is null."""

    seed: Seed
    log: Annotated[list[Event], about("The notable events of this call, in order.")]
    first_day: Annotated[int | None, about("The first day of a misjump that this call played, if it played any.")]
    last_day: Annotated[int | None, about("The last of them.")]
    days_passed: DaysPassed
    entry: Annotated[JumpLeg | None, about("Jump sickness on entering jump space.")]
    transit: Annotated[
        list[RecoveryResult] | None, about("The ordinary week in jump, for those who began it with misjump sickness.")
    ]
    misjump: Annotated[MisjumpLeg | None, about("Misjump sickness.")]
    exit: Annotated[JumpLeg | None, about("Jump sickness on leaving jump space.")]
    low_passage: Annotated[RevivalLeg | None, about("Revival. After a misjump there is none unless the referee asks.")]
    revival_waited_seconds: Annotated[int, about("How long the revival waited for the attendant's jump sickness.")]
    no_revival_because: Annotated[
        str | None,
        about(
            "For the referee, if the doctor cannot open the berths, or a death calls off the thaw: why, and what to do."
        ),
    ]
    stand_in: StandInField
    left_frozen: Annotated[
        list[str], about("Once the ship has emerged: the ids of the sleepers who are due and have not been revived.")
    ]
    unused_dice: UnusedDice
    next: Annotated[VoyageNext | None, about("Post it to the voyage's call to carry on. Null when it has ended.")]
    dice_left_behind: DiceLeftBehind = UNSET
    onward: OnwardField
