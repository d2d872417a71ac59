"""A person aboard."""

from typing import Annotated, Literal

from msgspec import Struct, structs

from sickbay.rules.descriptions import about
from sickbay.rules.scores import Scores

Susceptibility = Literal["normal", "susceptible", "highly_susceptible"]

EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # No I or O, which look like 1 and 0.
UPP_ORDER = ("strength", "dexterity", "endurance", "intelligence", "education", "social_standing")
MAX_SCORE = len(EHEX) - 1
MAX_SKILL = 20
MAX_NAME_LENGTH = 100
MAX_ID_LENGTH = 128
MAX_CHARACTERS = 2000

ASSUMED_SCORE = 7  # For STR, DEX and INT.
ASSUMED_EDUCATION = 6

Dead = Annotated[bool, about("Stays on the roster, and makes no rolls. A fatal `loss` implies it.")]
StrengthDamage = Annotated[int, about("Wounds to STR, as a character sheet has them. They do not heal here.")]
DexterityDamage = Annotated[int, about("Wounds to DEX. Someone with two physical scores at 0 cannot act.")]
EnduranceDamage = Annotated[int, about("Wounds to END. They lower the DM against jump sickness.")]
ChestDamage = Annotated[int, about("Points of damage to the chest, from low berths.")]
HealingDelay = Annotated[int, about("Days before that damage starts to heal.")]
NeedsSurgery = Annotated[bool, about("The damage does not heal until the referee grants surgery.")]
SkinDays = Annotated[int, about("Days of ashen, creased skin that are left.")]
MotorDays = Annotated[int, about("Days of poor motor control, and so of lower Agility, that are left.")]


class Character(Struct, frozen=True, omit_defaults=True, gc=False):
    """One person aboard. Scores are full ones, before wounds and sickness."""

    id: Annotated[str, about("Keys this person's dice.")]
    endurance: Annotated[int, about("END, also called Constitution.")]
    name: Annotated[str | None, about("What reports call this person.")] = None
    strength: Annotated[int | None, about(f"STR. Where it is needed and not given, it is {ASSUMED_SCORE}.")] = None
    dexterity: Annotated[
        int | None, about(f"DEX, also called Agility. Where it is needed and not given, it is {ASSUMED_SCORE}.")
    ] = None
    education: Annotated[int | None, about(f"EDU. An attendant without it has {ASSUMED_EDUCATION}.")] = None
    endurance_damage: EnduranceDamage = 0
    susceptibility: Annotated[Susceptibility, about("How prone to jump sickness.")] = "normal"
    sickness_dm: Annotated[int, about("The referee's extra DM on the check to avoid jump sickness.")] = 0
    low_berth: Annotated[
        bool | None,
        about("A sleeper makes no sickness rolls. If nobody states this, low passage takes everyone for one."),
    ] = None
    medical_skill: Annotated[int | None, about("Lets a waking person attend revivals. 0 is a skill.")] = None
    loss: Annotated[int, about("Points lost to misjump sickness. END + STR + DEX is fatal.")] = 0
    sick: Annotated[bool, about("Has misjump sickness. Any `loss` implies it.")] = False
    overworked: Annotated[bool, about("Works on through misjump sickness, which worsens it.")] = False
    rolls_own_dice: Annotated[bool, about("Rolls with a target wait for the player's own dice.")] = False
    dead: Dead = False
    chest_damage: ChestDamage = 0
    healing_delay_days: HealingDelay = 0
    needs_surgery: NeedsSurgery = False
    skin_days: SkinDays = 0
    motor_days: MotorDays = 0
    intelligence: Annotated[int | None, about(f"INT. An attendant without it has {ASSUMED_SCORE}.")] = None
    strength_damage: StrengthDamage = 0
    dexterity_damage: DexterityDamage = 0
    stays_frozen: Annotated[
        bool,
        about("A sleeper who is revived only by name: a passenger booked through, or a patient kept for a hospital."),
    ] = False

    def __post_init__(self) -> None:
        # This is the one place where a fatal loss becomes a death, so all other code need only ask `dead`.
        if self.loss and self.loss >= self.fatal_loss:
            structs.force_setattr(self, "dead", True)

    @property
    def has_misjump_sickness(self) -> bool:
        """Whether this person is sick. Any loss says so, and in a misjump `sick` can outlast the loss."""
        return self.sick or self.loss > 0

    @property
    def full_scores(self) -> Scores:
        """The physical scores before any wounds or sickness."""
        strength = ASSUMED_SCORE if self.strength is None else self.strength
        dexterity = ASSUMED_SCORE if self.dexterity is None else self.dexterity
        return Scores(strength, dexterity, self.endurance)

    @property
    def fatal_loss(self) -> int:
        """The misjump loss that takes all three physical scores to 0."""
        return self.full_scores.total
