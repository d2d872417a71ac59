"""Names: which words are one, and when it is a guess."""

import pytest

from tests.rosters.lists import answer


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Crew of the Beowulf\n\nAna Reyes\nSolomani Scholar\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nName: Ana Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nAna Reyes 787A96", ["Ana Reyes"]),
        ("Ana Reyes\n\nAna Reyes\nUPP 787A96", ["Ana Reyes"]),
        ("Far Horizon\nAna Reyes\nUPP 787A96", ["Far Horizon", "Ana Reyes"]),
        ("Ana Reyes\n\nXeno Biologist\nUPP 787A96", ["Xeno Biologist", "Ana Reyes"]),
        ("# Far Horizon\n\nAna Reyes\n\nUPP 787A96", ["Far Horizon", "Ana Reyes"]),
        ("Bo\n665777\nCutlass\nAna Reyes\n787A96", ["Ana Reyes", "Cutlass"]),
        ("Far Horizon\nAna Reyes\nMerchant Captain 787A96 Age 38", ["Far Horizon", "Ana Reyes"]),
        ("Al\nBo\nCy\nDi\nEd\nFi\nGil\nHal\nUPP 787A96", ["Al", "Hal", "Gil", "Fi", "Ed", "Di"]),
        ("Ana\n" + "Bo" * 51 + "\nUPP 787A96", ["Ana"]),
    ],
)
def test_a_guessed_name_comes_with_the_others_that_it_may_be(client, text, names):
    found = answer(client, text)
    assert [found["characters"][-1]["name"], *found["sources"][-1]["other_names"]] == names
