"""People who fare alike share a line or a chart, in text and chat."""

import pytest

from tests.helpers import ANA, prose


def crew(size, **fields):
    return [{"id": f"p{n}", "endurance": 7, **fields} for n in range(1, size + 1)]


def test_three_alike_keep_their_own_lines_and_four_share_one(told):
    assert told("status", characters=crew(3))[1:] == ["- p1: well", "- p2: well", "- p3: well"]
    assert told("status", characters=[*crew(4), ANA | {"dead": True}])[1:] == [
        "- 4 people (p1, p2, p3, p4): well",
        "- ana: dead",
    ]


def test_a_shared_line_names_the_first_ten(told):
    assert told("jump-sickness", characters=crew(20))[1:] == [
        "- 20 people (p1, p2, p3, p4, p5, p6, p7, p8, p9, p10 and 10 more): not sick"
    ]


def test_what_is_not_true_of_a_whole_group_says_whom_it_is_about(told):
    roster = [*crew(3, chest_damage=1), ANA | {"chest_damage": 1, "needs_surgery": True}]
    assert told("recovery", days=1, surgery=["ana"], characters=roster)[2:] == [
        "- 4 people (p1, p2, p3, ana): well",
        "  | Has healed 1 damage.",
        "  | ana: Has had surgery.",
    ]


@pytest.mark.parametrize("query", ["format=text", "format=report&detail=summary"])
def test_full_text_and_a_report_keep_everyone_apart(client, query):
    told = prose(client.post(f"/v1/jump-sickness?{query}", json={"characters": crew(5)}))
    assert all(f"p{n}: not sick" in told for n in range(1, 6))


@pytest.mark.parametrize("procedure", ["jump-sickness", "misjump-sickness", "low-passage"])
@pytest.mark.parametrize("detail", ["summary", "full"])
def test_people_with_the_same_odds_share_a_chart(told, procedure, detail):
    lines = told(f"{procedure}/odds", f"detail={detail}", characters=[*crew(2), ANA | {"endurance": 1}])
    assert [line.partition(":")[0] for line in lines if line.startswith("- ")] == ["- 2 people (p1, p2)", "- ana"]
    after_heading = lines[next(n for n, line in enumerate(lines) if line.startswith("- 2 people")) + 1]
    assert after_heading.startswith("  | ")


def test_a_group_keeps_everyones_dice_in_foundry(client):
    answer = client.post("/v1/jump-sickness?format=foundry", json={"characters": crew(5)}).json
    assert sum(len(message["rolls"]) for message in answer["messages"]) == 10


def test_prompts_are_never_shared(told):
    assert len(told("jump-sickness", "audience=player&detail=summary", characters=crew(5, rolls_own_dice=True))) == 6


@pytest.mark.parametrize(
    ("size", "detail", "who"),
    [(3, "summary", "p1, p2 and p3"), (4, "summary", "4 people (p1, p2, p3, p4)"), (4, "full", "p1, p2, p3 and p4")],
)
def test_a_summary_of_the_log_counts_a_crowd(told, size, detail, who):
    assert f"- In jump: {who} have clear skin again." in told(
        "voyage", f"detail={detail}", characters=crew(size, skin_days=1)
    )


@pytest.mark.parametrize(("query", "people_blocks"), [("", 5), ("&group=true", 1)])
def test_a_report_groups_people_when_asked_and_marks_its_heading_and_its_seed(client, query, people_blocks):
    answer = client.get(f"/v1/jump-sickness?endurance=7&count=5&format=report&detail=summary{query}").json
    assert [block.get("role") for block in answer["report"]] == ["heading", *[None] * people_blocks, "seed"]


@pytest.mark.parametrize(("check", "outcome"), [(2, "1 of 2 jump sick"), (12, "nobody jump sick")])
def test_a_step_that_plays_the_entry_alone_counts_the_sick(told, check, outcome):
    crew, dice = [{"endurance": 7, "count": 2, "id": "crew"}], {"entry.check:crew#1": check, "entry.check:crew#2": 12}
    assert told("voyage", characters=crew, dice=dice, inaccuracy=1, days_to_roll=1)[0] == f"Voyage, entry: {outcome}"
