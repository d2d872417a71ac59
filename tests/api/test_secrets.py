"""Two games that look alike from the deck give players the same bytes."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sickbay.reports.secrets import public
from sickbay.rules.misjump.results import ShipDay
from tests.helpers import ANA, all_rolls, faults, prose, seeds, words_for_players

MISJUMP, JUMP, VOYAGE = "/v1/misjump-sickness", "/v1/jump-sickness", "/v1/voyage"
DAYS = 6
crews = st.lists(
    st.fixed_dictionaries({"endurance": st.integers(1, 12)}, optional={"loss": st.integers(0, 3)}),
    min_size=1,
    max_size=4,
).map(lambda people: [{"id": f"p{n}", **who} for n, who in enumerate(people)])
targets = st.integers(-3, 11 - DAYS)  # It cannot rise to 12 in these days, so a 12 always fails an onset roll.
exits_to_come = st.none() | st.integers(DAYS + 1, 40)


def same_sickness(leg, chance):
    """Give dice that make people sick on the same days, with other onset rolls and other harmless Endurance rolls."""
    dice = {}
    for who in leg["results"]:
        for day in who["days"]:
            onset, endurance = (f"day{day['day']}.{step}:{who['id']}" for step in ("onset", "endurance"))
            if who["was_sick"] or day["day"] >= (who["fell_sick_on"] or DAYS + 1):
                dice |= {onset: 12, endurance: day["rolls"][-1]["faces"]}
            else:
                dice |= {onset: chance.randint(2, 12), endurance: chance.randint(2, 4)}
    return dice


def same_bouts(leg, extra_dm):
    """Give dice that bring the same bouts to people who have another DM."""
    dice = {roll["id"]: roll["faces"] for roll in all_rolls(leg["results"])}
    for who in leg["results"]:
        [check] = who["checks"]
        roll = check["rolls"][0]
        dice[roll["id"]] = sum(roll["faces"]) - extra_dm if check["sick"] else 12
    assume(all(2 <= total <= 12 for total in dice.values() if isinstance(total, int)))
    return dice


def jump_dm(inaccuracy):
    return -inaccuracy if inaccuracy else 4


@given(crews, seeds, st.tuples(st.integers(2, 12), targets), st.data())
def test_a_misjump_hides_its_target_its_onset_rolls_and_an_exit_to_come(client, crew, seed, both_targets, data):
    played = data.draw(st.none() | st.integers(0, DAYS))
    exits = [data.draw(exits_to_come) if played is None else played for _ in range(2)]
    first, second = (
        {"seed": each_seed, "characters": crew, "days_to_roll": DAYS, "target_number": target, "exit_after_day": day}
        for each_seed, target, day in zip((seed, "another"), both_targets, exits, strict=True)
    )
    second["dice"] = same_sickness(client.post(MISJUMP, json=first).json, data.draw(st.randoms()))
    assert words_for_players(client, MISJUMP, first) == words_for_players(client, MISJUMP, second)


@given(crews, seeds, st.integers(0, 5), st.integers(0, 4))
def test_an_entry_check_hides_how_accurate_the_jump_is(client, crew, seed, inaccuracy, other):
    first = {"seed": seed, "characters": crew, "checks": ["entry"], "inaccuracy": inaccuracy, "at_seconds": 90}
    dice = same_bouts(client.post(JUMP, json=first).json, jump_dm(other) - jump_dm(inaccuracy))
    second = first | {"seed": "another", "inaccuracy": other, "dice": dice}
    assert words_for_players(client, JUMP, first) == words_for_players(client, JUMP, second)


def test_an_entry_check_does_not_announce_a_misjump(client):
    body = {"seed": "1", "characters": [ANA | {"sickness_dm": 20}], "checks": ["entry"]}
    assert words_for_players(client, JUMP, body | {"jump_roll": 0}) == words_for_players(
        client, JUMP, body | {"jump_roll": 12}
    )


@given(crews, seeds, st.sampled_from([{"jump_roll": -5}, {"exit_after_day": 3}, {"inaccuracy": 8, "target_number": 2}]))
def test_a_voyages_first_step_is_the_same_whether_or_not_it_misjumps(client, crew, seed, misjump):
    ordinary = {"seed": seed, "characters": crew, "days_to_roll": 1}
    assert words_for_players(client, VOYAGE, ordinary) == words_for_players(client, VOYAGE, ordinary | misjump)


@given(crews, seeds, st.tuples(st.integers(2, 12), targets), st.tuples(exits_to_come, exits_to_come), st.randoms())
def test_a_voyages_days_hide_all_that_and_its_inaccuracy_too(client, crew, seed, both_targets, exits, chance):
    first, second = (
        client.post(VOYAGE, json={"seed": each_seed, "characters": crew, "days_to_roll": DAYS, **secrets}).json["next"]
        for each_seed, secrets in (
            (seed, {"inaccuracy": 8, "target_number": both_targets[0], "exit_after_day": exits[0]}),
            ("another", {"inaccuracy": 19, "target_number": both_targets[1], "exit_after_day": exits[1]}),
        )
    )
    played = client.post(VOYAGE, json=first).json
    week = {roll["id"]: roll["faces"] for roll in all_rolls(played["transit"])}
    second["dice"] = week | same_sickness(played["misjump"], chance)
    told = words_for_players(client, VOYAGE, first)
    assert told == words_for_players(client, VOYAGE, second)
    assert "misjump" not in told[0][1].lower()


@pytest.mark.parametrize(
    ("path", "first", "second"),
    [
        (MISJUMP, {"target_number": 3}, {"target_number": 11, "exit_after_day": 4}),
        (JUMP, {"inaccuracy": 0}, {"inaccuracy": 9}),
        (VOYAGE, {"inaccuracy": 2}, {"exit_after_day": 5}),
    ],
)
def test_prompts_hide_the_same_things(client, path, first, second):
    player = {"characters": [ANA | {"rolls_own_dice": True}]}
    told = words_for_players(client, path, player | first)
    assert told == words_for_players(client, path, player | second)
    assert {status for status, _ in told} == {202}


def test_the_referee_is_told_what_players_are_not(client):
    body = {"seed": "hush", "characters": [ANA], "target_number": 777, "exit_after_day": 23, "days_to_roll": 1}
    told = prose(client.post(f"{MISJUMP}?format=discord&audience=referee&detail=full", json=body))
    for secret in ("hush", "TN by day: 777", "against 777", "leaves jump space after day 23"):
        assert secret in told


def test_players_are_told_of_an_emergence_once_it_is_played(client):
    body = {"characters": [ANA | {"loss": 5}], "first_day": 7, "exit_after_day": 6, "days_to_roll": 1}
    assert "The ship left jump space after day 6." in prose(client.post(f"{MISJUMP}?format=discord", json=body))
    assert "jump space" not in prose(client.post(f"{MISJUMP}?format=discord", json=body | {"first_day": 8}))
    assert "It is over" in prose(client.post(f"{MISJUMP}?format=discord", json=body | {"characters": [ANA]}))


@pytest.mark.parametrize("procedure", ["jump-sickness", "misjump-sickness", "voyage"])
@pytest.mark.parametrize("query", ["format=text&audience=player", "format=report&audience=player", "format=discord"])
def test_the_odds_of_sickness_are_not_for_players(client, procedure, query):
    assert "audience=referee" in faults(client.get(f"/v1/{procedure}/odds?endurance=7&{query}"))["/audience"]


def test_deciding_the_exit_does_not_post_the_rest_of_the_story(client):
    body = {"seed": "1", "characters": [ANA]}
    following = client.post(f"{MISJUMP}?format=discord", json=body).json["next"]
    answer = client.post(f"{MISJUMP}?format=discord", json=following | {"exit_after_day": 6}).json
    assert [day["day"] for day in answer["days"]] == [2]
    assert "days_to_roll" not in client.post(MISJUMP, json=body).json["next"]


def test_a_field_that_is_not_made_public_cannot_be_written():
    seen = public(ShipDay(day=3, in_jump=True, target_number=2), "day", in_jump=False)
    assert (seen.day, seen.in_jump) == (3, False)
    for use in (str, bool, "{}".format, lambda target: target == 2):
        with pytest.raises(RuntimeError, match="not public"):
            use(seen.target_number)
