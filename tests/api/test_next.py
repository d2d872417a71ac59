"""What the API does to a misjump's `next`."""

import pytest

from tests.helpers import ANA

FOR_PLAYERS = "format=report&audience=player"
NEVER_MENDS = {"endurance_changes": dict.fromkeys(map(str, range(2, 13)), 0)}


@pytest.mark.parametrize(
    ("query", "fields", "days_to_roll"),
    [
        (FOR_PLAYERS, {}, 1),
        (FOR_PLAYERS, {"days_to_roll": 3}, 3),
        (FOR_PLAYERS, {"exit_after_day": 365, "rulings": NEVER_MENDS}, None),
        ("format=report", {}, None),
    ],
)
def test_only_a_story_for_players_that_has_no_pace_or_end_is_kept_to_one_day(client, query, fields, days_to_roll):
    answer = client.post(
        f"/v1/misjump-sickness?{query}", json={"seed": "1", "characters": [ANA | {"loss": 1}], **fields}
    )
    assert answer.json["next"].get("days_to_roll") == days_to_roll


def test_dice_that_fit_are_all_kept_and_none_is_said_to_be_left_behind(client):
    dice = {f"day{day}.target": [7] for day in range(2, 300)}
    answer = client.post("/v1/misjump-sickness", json={"characters": [ANA], "dice": dice}).json
    assert (answer["next"]["dice"], "dice_left_behind" in answer) == (dice, False)
