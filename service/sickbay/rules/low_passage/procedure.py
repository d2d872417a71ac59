"""Rolling each sleeper's revival, and writing it into their record."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import UNSET, structs

from sickbay.rules.answer import common_fields, onward
from sickbay.rules.character import Character
from sickbay.rules.dice import D6, THREE_D6, TWO_D6, Dice, Roll, RollKind, for_each
from sickbay.rules.health import assumed_scores, condition_at, wounded_scores
from sickbay.rules.limits import MAX_RECORD_VALUE
from sickbay.rules.low_passage.attendant import Medic
from sickbay.rules.low_passage.berths import Berths, berths_of
from sickbay.rules.low_passage.results import RevivalAnswer, RevivalLeg, RevivalResult
from sickbay.rules.low_passage.tables import HARMS, fatal_damage
from sickbay.rules.record import DAYS_IN_A_WEEK
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.revivals.revival import Attendant, RevivalTest, Waking
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

DAMAGE = {pool.count: RollKind("thaw.damage", "Chest damage", pool) for pool in (D6, TWO_D6, THREE_D6)}
_HEALING_DELAY = RollKind("thaw.healing_delay", "Days before healing starts", D6)
_SKIN_WEEKS = RollKind("thaw.skin_weeks", "Weeks of ashen skin", D6)
_MOTOR_WEEKS = RollKind("thaw.motor_weeks", "Weeks of poor motor control", D6)
_TESTS = {kind.name: kind for revival in REVIVALS.values() for kind in revival.roll_kinds}
ROLL_KINDS = [*_TESTS.values(), *DAMAGE.values(), _HEALING_DELAY, _SKIN_WEEKS, _MOTOR_WEEKS]


def roll(
    characters: list[Character],
    dice: Dice,
    *,
    thaw: Sequence[str] = (),
    medic: Medic | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> RevivalAnswer:
    """Revive the sleepers, or everyone if nobody states `low_berth`, and return what became of each.

    `thaw` holds ids, to revive only those sleepers.
    `medic` names the attendant, as `{"id": "Ana"}`, or describes one, as `{"skill": 2, "education": 9}`.
    Without it, the ship's doctor attends, or else a line's physician. `rulings.revival` chooses the edition.
    """
    leg, roster = play(berths_of(characters, medic, rulings, thaw), dice, rulings)
    return RevivalAnswer(**structs.asdict(leg), onward=onward(roster, dice, rulings))


def play(berths: Berths, dice: Dice, rulings: Rulings) -> tuple[RevivalLeg, list[Character]]:
    """Open the berths, and return the leg and the roster afterwards."""
    scores = {who.endurance for who in berths.sleepers}
    first_tests = {score: first_test(berths.attendant, score, rulings) for score in scores}

    def revive(who: Character) -> RevivalResult:
        rolls = []
        next_up: RevivalTest | Waking = first_tests[who.endurance]
        while isinstance(next_up, RevivalTest):
            thrown = dice.roll(next_up.kind, who, next_up.dms, next_up.target, berths.attendant_aboard)
            rolls.append(thrown)
            next_up = next_up.leads_to[thrown.total]
        return _harm(who, next_up, rolls, dice, rulings)

    results = for_each(berths.sleepers, revive)
    roster = list(map(_recorded, berths.sleepers, results))
    if len(roster) < len(berths.roster):
        revived = {who.id: who for who in roster}
        roster = [revived.get(who.id, who) for who in berths.roster]
    leg = RevivalLeg(
        **common_fields(berths.roster, results, dice, rulings),
        rolls=[],
        medic=berths.attendant,
        sleepers_assumed=berths.sleepers_assumed,
        results=results,
    )
    return leg, roster


@lru_cache(maxsize=256)
def first_test(attendant: Attendant, endurance: int, rulings: Rulings) -> RevivalTest:
    """Return the first roll of a revival under these rulings, which leads to all the others."""
    return REVIVALS[rulings.revival].first_test(attendant, endurance, rulings.confirm_catastrophe)


def _harm(who: Character, waking: Waking, rolls: list[Roll], dice: Dice, rulings: Rulings) -> RevivalResult:
    """Roll the harm that goes with an outcome, adding to `rolls`."""
    outcome, harm = waking.outcome, HARMS[waking.outcome]
    damage = _throw(DAMAGE[harm.damage_dice], who, rolls, dice) if harm.damage_dice else None
    current = assumed = None
    fatal = fatal_damage(who, rulings)
    if fatal is not None:
        current, assumed = wounded_scores(who, rulings, damage or 0), assumed_scores(who)
        if damage and damage >= fatal:
            outcome, harm = "dead", HARMS["dead"]
    healing_delay = _throw(_HEALING_DELAY, who, rolls, dice) if harm.heals_slowly else None
    skin_weeks = _throw(_SKIN_WEEKS, who, rolls, dice) if harm.heals_slowly else None
    motor_weeks = _throw(_MOTOR_WEEKS, who, rolls, dice) if harm.agility_loss else None
    return RevivalResult(
        id=who.id,
        name=who.name,
        revival=waking.revival,
        injury_test=waking.injury_test,
        outcome=outcome,
        chest_damage=damage,
        healing_delay_days=healing_delay,
        skin_weeks=skin_weeks,
        agility_loss=harm.agility_loss,
        motor_weeks=motor_weeks,
        needs_surgery=harm.needs_surgery,
        current=current,
        assumed=assumed,
        rolls=rolls,
        condition=condition_at(who, who.loss) if who.loss and outcome != "dead" else UNSET,
    )


def _throw(kind: RollKind, who: Character, rolls: list[Roll], dice: Dice) -> int:
    thrown = dice.roll(kind, who)
    rolls.append(thrown)
    return thrown.total


def _recorded(who: Character, result: RevivalResult) -> Character:
    """Return a sleeper after the revival. New damage adds to old, and each clock keeps the later end."""
    is_dead = result.outcome == "dead"
    if not result.chest_damage:
        return structs.replace(who, low_berth=False, stays_frozen=False, dead=is_dead)
    return structs.replace(
        who,
        low_berth=False,
        stays_frozen=False,
        dead=is_dead,
        chest_damage=min(who.chest_damage + result.chest_damage, MAX_RECORD_VALUE),
        healing_delay_days=max(who.healing_delay_days, result.healing_delay_days or 0),
        needs_surgery=who.needs_surgery or result.needs_surgery,
        skin_days=max(who.skin_days, (result.skin_weeks or 0) * DAYS_IN_A_WEEK),
        motor_days=max(who.motor_days, (result.motor_weeks or 0) * DAYS_IN_A_WEEK),
    )
