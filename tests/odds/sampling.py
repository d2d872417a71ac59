from math import sqrt

import pytest

RUNS = 3000


def assert_likely(hits, chance, runs=RUNS):
    """The runs are seeded, so this never flickers."""
    assert hits / runs == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / runs) + 1 / runs)
