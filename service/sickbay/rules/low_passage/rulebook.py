"""Low passage in the rulebook."""

from sickbay.rules.chapter import Procedure, Ruling, Table
from sickbay.rules.character import ASSUMED_EDUCATION, ASSUMED_SCORE
from sickbay.rules.low_passage.attendant import LINES_PHYSICIAN
from sickbay.rules.low_passage.tables import HARMS
from sickbay.rules.revivals import REVIVALS, new_era, tne
from sickbay.rules.revivals.revival import COMMERCIAL_SKILL
from sickbay.rules.rulings import USUAL_RULINGS

CHAPTER = Procedure(
    "Low passage",
    "By Franklin W. Cain, for Traveller: The New Era, to replace page 219 of its first printing. "
    "The other revivals are rules of their own editions. Cepheus Engine is a trademark of Jason “Flynn” Kemp, "
    "and Sickbay is not affiliated with him or with Samardan Press.",
    {
        "difficulty_multipliers": Table("edition", tne.MULTIPLIERS),
        "after_revival": Table("author", new_era.AFTER_REVIVAL),
        "outcomes": Table("author", HARMS),
        "default_medic": Table("ruling", LINES_PHYSICIAN),
        "revivals": Table(
            "edition",
            {
                name: {
                    "title": revival.title,
                    "rule": revival.rule,
                    "confidence": revival.confidence,
                    "is_default": name == USUAL_RULINGS.revival,
                    "attendant_score": revival.attendant_score,
                    "medic_takes": "difficulty" if revival.uses_d20 else "dm",
                }
                for name, revival in REVIVALS.items()
            },
        ),
    },
    (
        Ruling(
            "attendant",
            "A medic who is named or described attends. Otherwise the ship's doctor does: the living, waking person "
            "with Medical skill and the best asset, fit or not. Of several equals, it is the first who can act. "
            "If the doctor cannot act, or every medic is frozen or dead, nobody is revived. If the doctor dies in a "
            "voyage and leaves no equal, its thaw is called off, and the next best is the doctor from then on.",
            "Handing the berths to a worse medic costs lives, so it is the referee's choice. "
            "Losing a doctor should never bring a better one.",
        ),
        Ruling(
            "stays-frozen",
            "A sleeper marked stays_frozen is revived only by name, and otherwise counts in no odds.",
            "A passenger may be booked through to a later port, and a patient may be kept for a hospital.",
        ),
        Ruling(
            "default-medic",
            "If nobody is named, and the roster either has no medic or is all in berths, a line's physician "
            f"attends, with skill {COMMERCIAL_SKILL} and Education {ASSUMED_EDUCATION}. The same numbers fill any gap, "
            "and the answer lists what was assumed.",
            "Commercial lines promise that skill, and the Education is average. "
            "The author's text in the BARD archive at downport.com gives the same asset of "
            f"{COMMERCIAL_SKILL + ASSUMED_EDUCATION}.",
        ),
        Ruling(
            "unskilled",
            "With no Medical skill the test is Formidable, on Education alone. Level 0 is a skill. "
            "The referee may set any difficulty.",
            "The author assumes a trained attendant, and not every ship has one.",
        ),
        Ruling(
            "confirm-catastrophe",
            "A catastrophe stands as rolled. With confirm_catastrophe it is rolled again, "
            "and a success makes it a plain failure.",
            "We could not establish whether the rulebook confirms a catastrophe. Doing so about halves the deaths.",
        ),
        Ruling(
            "editions",
            "Constitution is Endurance and Agility is Dexterity, at full value. Nothing is converted.",
            "One roster has to serve three editions.",
        ),
        Ruling(
            "separate-weeks",
            "Skin and motor trouble each have their own roll of weeks.",
            "The author gives each a length, without saying that it is the same one.",
        ),
        Ruling(
            "berth-damage",
            "Damage goes to the chest, and lowers no score. With berth_damage set to characteristics it drains what "
            "other wounds have left: END, then the higher of STR and DEX, then the other. That lowers the DM against "
            "jump sickness. Two scores at 0 leave a person unable to act, and three kill a sleeper.",
            "The New Era has a track for the chest, and a 2d6 character sheet has none.",
        ),
        Ruling(
            "edition-attendant",
            "In a 2d6 revival the best attendant has the highest skill, plus the EDU DM in Cepheus or the INT DM in "
            "Mongoose. END is at full value, each edition uses its own table of DMs, and medic.dm is added to the "
            "deciding roll.",
            "One DM from the referee covers tech level, emergency berths, other species and taking time.",
        ),
        Ruling(
            "unskilled-aid",
            "An unskilled attendant gives no aid in Cepheus.",
            "On average it would do more harm than good.",
        ),
        Ruling(
            "mongoose-medic",
            f"The attendant's INT DM counts in Mongoose, and INT is {ASSUMED_SCORE} if not given. For the printings "
            "before 2022, which need 8, set medic.dm to -2.",
            "A forum quotation of the 2022 book makes revival an INT check.",
        ),
    ),
)
