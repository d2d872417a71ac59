"""The author's revival, for Traveller: The New Era: the attendant's test, and then the passenger's."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from sickbay.rules.dice import D20, RollKind
from sickbay.rules.revivals import tne
from sickbay.rules.revivals.revival import Attendant, Outcome, Revival, RevivalTest, Waking
from sickbay.rules.revivals.tne import Grade


class FollowUp(Struct, frozen=True):
    """The passenger's Constitution test, and the outcome of each grade of it."""

    test: Literal["complications", "injury"]
    difficulty: tne.Difficulty
    outcomes: Mapping[Grade, Outcome]


_COMPLICATIONS: Mapping[Grade, Outcome] = {
    "outstanding_success": "unharmed",
    "success": "unharmed",
    "failure": "complications",
    "catastrophic_failure": "complications",
}
_INJURIES: Mapping[Grade, Outcome] = {
    "outstanding_success": "injured",
    "success": "badly_injured",
    "failure": "organ_damage",
    "catastrophic_failure": "dead",
}
AFTER_REVIVAL: Mapping[Grade, FollowUp | Outcome] = {
    "outstanding_success": "unharmed",
    "success": FollowUp("complications", "difficult", _COMPLICATIONS),
    "failure": FollowUp("injury", "average", _INJURIES),
    "catastrophic_failure": FollowUp("injury", "impossible", _INJURIES),
}


def _d20_test(name: str, purpose: str, *, by_attendant: bool = False) -> RollKind:
    return RollKind(
        f"thaw.{name}", purpose, D20, tne.succeeds, roll_low=True, by_attendant=by_attendant, terms_are_public=True
    )


_TESTS = {
    "medic": _d20_test("medic", "Attendant's revival test", by_attendant=True),
    "complications": _d20_test("complications", "Avoid complications"),
    "injury": _d20_test("injury", "Limit the injury"),
}
_CONFIRMATIONS = {
    "medic": _d20_test("medic.confirm", "Attendant averts the catastrophe", by_attendant=True),
    "injury": _d20_test("injury.confirm", "Avert the catastrophe"),
}


def _first_test(attendant: Attendant, constitution: int, confirm_catastrophe: bool) -> RevivalTest:
    assert attendant.target is not None  # Every attendant of a d20 revival has one.
    by_grade = {grade: _follow_up(grade, constitution, confirm_catastrophe) for grade in AFTER_REVIVAL}
    return _graded("medic", attendant.target, by_grade, confirm_catastrophe)


def _follow_up(revival: Grade, constitution: int, confirm_catastrophe: bool) -> RevivalTest | Waking:
    then = AFTER_REVIVAL[revival]
    if not isinstance(then, FollowUp):
        return Waking(revival, then)
    by_grade = {
        grade: Waking(revival, outcome, injury_test=grade if then.test == "injury" else None)
        for grade, outcome in then.outcomes.items()
    }
    return _graded(then.test, tne.target_for(constitution, then.difficulty), by_grade, confirm_catastrophe)


def _graded(
    test: str, target: int, by_grade: Mapping[Grade, RevivalTest | Waking], confirm_catastrophe: bool
) -> RevivalTest:
    """Return a d20 test, with the second roll that the rulings may allow after a catastrophe."""
    after_first_roll = dict(by_grade)
    if confirm_catastrophe and test in _CONFIRMATIONS:
        after_first_roll["catastrophic_failure"] = RevivalTest(
            _CONFIRMATIONS[test], (), target, lambda face: by_grade[tne.confirmed(face, target)]
        )
    return RevivalTest(_TESTS[test], (), target, lambda face: after_first_roll[tne.grade(face, target)])


REVIVAL = Revival(
    title="The New Era",
    rule="The attendant tests Medical plus Education on a d20. Unless that goes very well, the passenger then tests "
    "Constitution, and may wake unharmed, wake injured or die.",
    confidence="This is the author's own procedure. The d20 test that it rests on is from public tools and references.",
    roll_kinds=(*_TESTS.values(), *_CONFIRMATIONS.values()),
    first_test=_first_test,
    attendant_score="education",
    uses_d20=True,
)
