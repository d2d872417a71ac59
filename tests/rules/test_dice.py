import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sickbay.rules import Dice, DiceAwaited, Refusal, jump_sickness
from sickbay.rules.dice import POOLS, TWO_D6, RollKind, modifiers
from sickbay.rules.upp import read_upp, write_upp
from tests.helpers import ana
from tests.servers import ROOT

VECTORS = json.loads((ROOT / "tests/cases.json").read_bytes())["dice"]


def faces(seed, roll_id, pool):
    return list(Dice(seed).roll(RollKind(roll_id, "", pool), None).faces)


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["id"])
def test_a_seed_keeps_its_dice(vector):
    assert faces(vector["seed"], vector["id"], POOLS[vector["dice"]]) == vector["faces"]


@given(st.text(min_size=1), st.text(), st.sampled_from(list(POOLS.values())))
def test_faces_are_the_digits_of_the_hash(seed, roll_id, pool):
    n = int.from_bytes(hashlib.sha256(f"{seed}\n{roll_id}".encode()).digest()[:8], "big")
    assert faces(seed, roll_id, pool) == [n // pool.sides**die % pool.sides + 1 for die in range(pool.count)]


def test_drawn_seeds_differ():
    assert len({Dice().seed for _ in range(100)}) == 100


@pytest.mark.parametrize(("supplied", "shown"), [([2, 3], (2, 3)), (5, ()), ([5], ())])
def test_supplied_dice_come_before_the_modifiers(supplied, shown):
    dice = Dice("1", {"x": supplied, "y": 4})
    roll = dice.roll(RollKind("x", "", TWO_D6), None, modifiers(luck=2, nothing=0))
    assert (roll.faces, roll.total, roll.supplied, len(roll.modifiers)) == (shown, 7, True, 1)
    assert dice.unused == {"y": [4]}


def test_the_seed_rolls_for_players_who_are_not_waited_for():
    player, dice = ana(rolls_own_dice=True), {"entry.check:ana": 12}
    with pytest.raises(DiceAwaited):
        jump_sickness.roll([player], Dice("1", dice))
    hurried = jump_sickness.roll([player], Dice("1", dice, wait_for_players=False))
    assert hurried.results == jump_sickness.roll([ana()], Dice("1", dice)).results


@pytest.mark.parametrize("supplied", [1, 13, [7, 1], [0, 6], [13], [1, 1, 1], []])
def test_impossible_dice_are_refused(supplied):
    with pytest.raises(Refusal):
        Dice("1", {"x": supplied}).roll(RollKind("x", "", TWO_D6), None)


@pytest.mark.parametrize(
    ("digit", "score"), [("0", 0), ("9", 9), ("A", 10), ("H", 17), ("J", 18), ("N", 22), ("P", 23), ("Z", 33)]
)
def test_ehex_skips_i_and_o(digit, score):
    assert read_upp(f"77{digit}777")["endurance"] == score


@pytest.mark.parametrize(
    "typed", ["789ABC", "789abc", " 789 ABC ", "7 8 9 A B C", "789ABC-4", "789ABC-7-7", "789ABC - 4"]
)
def test_a_upp_is_read_as_people_type_it(typed):
    assert list(read_upp(typed).values()) == [7, 8, 9, 10, 11, 12]


@pytest.mark.parametrize("typed", ["", "77777", "7777777", "77I777", "77o777", "777777-", "7777ß", "77777\u212a"])
def test_anything_else_is_not_a_upp(typed):
    with pytest.raises(ValueError, match="six scores"):
        read_upp(typed)


@given(st.text("0179AIOZaz- \u017f\u212a", min_size=5, max_size=10) | st.text())
def test_whatever_is_read_as_a_upp_is_what_was_typed(typed):
    try:
        scores = read_upp(typed)
    except ValueError:
        return
    assert typed.upper().replace(" ", "").strip().startswith(write_upp(scores))
