"""Over ten thousand requests, which schemathesis builds as soon as pytest collects this file. See conftest.py."""

import pytest

from tests.api.spec_cases import check_against_the_spec, schemathesis_cases


@pytest.mark.packaging
@schemathesis_cases("coverage")
def test_the_boundaries_of_every_field_get_no_500_and_no_answer_off_the_spec(case):
    check_against_the_spec(case)
