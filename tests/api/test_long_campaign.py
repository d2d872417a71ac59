"""Whole campaigns under default settings, with people boarding, leaving, freezing, waking and dying at any time."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import all_rolls, seeds, story_of, words_for_players

VOYAGE = "/v1/voyage"
newcomers = st.fixed_dictionaries(
    {"upp": st.sampled_from(["111777", "222B7A", "787A96"]), "low_berth": st.booleans()},
    optional={"medical_skill": st.integers(0, 3), "loss": st.integers(0, 2), "overworked": st.booleans()},
)
jumps = st.fixed_dictionaries({"jump_effect": st.integers(-2, 2)}) | st.fixed_dictionaries(
    {"exit_after_day": st.integers(1, 14)}, optional={"thaw_after_days": st.integers(0, 3)}
)
CHANGES = {
    "freezes": {"low_berth": True, "stays_frozen": False},
    "is booked through": {"low_berth": True, "stays_frozen": True},
    "is shot": {"strength_damage": 9, "endurance_damage": 9},
    "is killed": {"dead": True},
    "has their scores corrected": {"strength": 9, "dexterity": 9, "endurance": 9},
}


class Campaign(RuleBasedStateMachine):
    """`request` is the last `next` while a voyage is under way, and otherwise the last `onward`."""

    def __init__(self, client):
        super().__init__()
        self.client, self.boarded, self.dead = client, 0, set()
        self.day_of_roll = {}  # By seed and roll id.

    @property
    def is_under_way(self):
        return "played" in self.request

    def post(self, path, body):
        response = self.client.post(path, json=body)
        assert response.status_code == 200, response.text
        return response.json

    def play(self, path, body):
        answer = self.post(path, body)
        assert not self.dead & {roll["id"].partition(":")[2] for roll in all_rolls(answer)}
        self.request = answer.get("next") or answer["onward"]
        newly_dead = {who["id"] for who in self.request["characters"] if who.get("dead")} - self.dead
        assert deaths_told(answer) == Counter(newly_dead)
        self.dead |= newly_dead
        self.check_berths(body, answer)
        today = body.get("first_day", 1)
        for roll in all_rolls(answer):
            assert self.day_of_roll.setdefault((body["seed"], roll["id"]), today) == today
        return answer

    def check_berths(self, body, answer):
        """Nobody wakes without a roll or unasked, and a line's physician never stands in for the ship's medic."""
        roster, revival = body["characters"], answer.get("low_passage")
        revived = {result["id"] for result in revival["results"] if result["rolls"]} if revival else set()
        for before, after in zip(roster, self.request["characters"], strict=True):
            if before.get("low_berth") and before["id"] not in revived:
                assert after == without_defaults(before)
        if body.get("thaw"):
            assert revived == set(body["thaw"])
        elif revived:
            assert "exit_after_day" not in body or "thaw_after_days" in body
            assert not revived & {who["id"] for who in roster if who.get("stays_frozen")}
        if revival and revival["medic"]["id"] is None and "skill" not in body.get("thaw_medic", {}):
            assert all(who.get("low_berth") for who in roster) or not any("medical_skill" in who for who in roster)

    def living(self):
        return [who for who in self.request["characters"] if not who.get("dead")]

    @initialize(seed=seeds, crew=st.lists(newcomers, min_size=3, max_size=5))
    def start(self, seed, crew):
        self.request = {"seed": seed, "characters": []}
        for who in crew:
            self.someone_boards(who)

    @rule(who=newcomers)
    def someone_boards(self, who):
        self.boarded += 1
        scores = dict(zip(("strength", "dexterity", "endurance"), map(int, who["upp"][:3]), strict=True))
        self.request["characters"].append(
            {"id": f"p{self.boarded}", **scores} | {k: v for k, v in who.items() if k != "upp"}
        )

    @precondition(lambda self: len(self.request["characters"]) > 1)
    @rule(place=st.integers(0, 9))
    def someone_leaves(self, place):
        self.request["characters"].pop(place % len(self.request["characters"]))

    @rule(place=st.integers(0, 9), change=st.sampled_from(list(CHANGES)))
    def something_happens_to_someone(self, place, change):
        who = self.request["characters"][place % len(self.request["characters"])]
        who |= CHANGES[change]
        self.dead |= {who["id"]} if who.get("dead") else set()

    @precondition(lambda self: not self.is_under_way)
    @rule(jump=jumps, days=st.integers(1, 5))
    def a_whole_voyage_equals_its_steps(self, jump, days):
        steps = [self.post(VOYAGE, self.request | jump | {"days_to_roll": days})]
        whole = [self.play(VOYAGE, self.request | jump)]
        while self.is_under_way:
            whole.append(self.play(VOYAGE, self.request))
        while steps[-1]["next"]:
            steps.append(self.post(VOYAGE, steps[-1]["next"]))
        assert story_of(steps) == story_of(whole)

    @precondition(lambda self: not self.is_under_way)
    @rule(jump=jumps, days=st.integers(1, 5))
    def a_voyage_by_steps_begins(self, jump, days):
        self.play(VOYAGE, self.request | jump | {"days_to_roll": days})

    @precondition(lambda self: self.is_under_way)
    @rule()
    def the_next_step_is_played(self):
        self.post(f"{VOYAGE}/odds", self.request)
        self.play(VOYAGE, self.request)

    @precondition(lambda self: self.is_under_way and self.living())
    @rule(count=st.integers(1, 3), plays_on=st.booleans())
    def the_first_few_are_frozen_and_revived(self, count, plays_on):
        chosen = self.living()[:count]
        for who in chosen:
            who["low_berth"] = True
        body = self.request | {"thaw": [who["id"] for who in chosen]}
        if (response := self.client.post(VOYAGE, json=body)).status_code == 422:
            [fault] = response.json["errors"]
            assert (fault["pointer"], fault["code"][:6]) == ("/thaw_medic", "medic_")
            body["thaw_medic"] = {"skill": 1}
        assert self.play(VOYAGE, body)["days_passed"] == 0
        if "exit" not in body["played"]:
            other_secrets = {"inaccuracy": 20, "exit_after_day": 99, "target_number": 2, "thaw_after_days": 7}
            assert self.told(body) == self.told(body | other_secrets)
        if plays_on:
            self.the_next_step_is_played()

    @precondition(lambda self: self.request.get("played") == ["entry"] and "exit_after_day" in self.request)
    @rule()
    def players_cannot_tell_whether_a_later_thaw_is_planned(self):
        emerging = self.request | {"exit_after_day": self.request["first_day"], "days_to_roll": 1}
        assert self.told(emerging | {"thaw_after_days": None}) == self.told(emerging | {"thaw_after_days": 2})

    def told(self, body):
        return words_for_players(self.client, VOYAGE, body)

    @precondition(lambda self: not self.is_under_way)
    @rule()
    def a_week_in_port_is_the_same_as_a_week_in_jump(self):
        # Nobody is revived, so that the voyage's week is all that happens to the roster.
        roster = [who | {"stays_frozen": True} if who["low_berth"] else who for who in self.request["characters"]]
        in_jump = self.post(VOYAGE, self.request | {"characters": roster})
        dice = {roll["id"].replace("transit", "endurance"): roll["faces"] for roll in all_rolls(in_jump["transit"])}
        in_port = self.post("/v1/recovery", self.request | {"characters": roster, "days": 7, "dice": dice})
        assert (in_port["onward"], in_port["unused_dice"]) == (in_jump["onward"], [])
        self.play("/v1/recovery", self.request | {"days": 7})

    @invariant()
    def the_dead_stay_dead_and_count_in_no_odds(self):
        roster = self.request["characters"]
        assert {who["id"] for who in roster if who.get("dead")} == self.dead & {who["id"] for who in roster}
        living = self.living()
        if 0 < len(living) < len(roster):
            odds = [self.post("/v1/misjump-sickness/odds", {"characters": each})["ship"] for each in (roster, living)]
            assert odds[0] == odds[1]


def without_defaults(who):
    return {name: value for name, value in who.items() if value or name == "medical_skill"}


def deaths_told(answer):
    if "log" not in answer:
        return Counter(result["id"] for result in answer["results"] if result["dead"])
    revived = answer["low_passage"]["results"] if answer["low_passage"] else []
    in_berths = [result["id"] for result in revived if result["outcome"] == "dead"]
    return Counter([event["id"] for event in answer["log"] if event["kind"] == "dies"] + in_berths)


def test_a_campaign_keeps_its_promises(client):
    run_state_machine_as_test(lambda: Campaign(client), settings=settings(stateful_step_count=20))
