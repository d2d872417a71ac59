import pytest

from tests.helpers import ANA, faults, prose

DOC = {"id": "doc", "endurance": 7, "medical_skill": 2, "education": 9}
FRAIL = {"id": "frail", "endurance": 4, "strength": 3, "dexterity": 3, "susceptibility": "susceptible"}
ICE = {"id": "ice", "endurance": 4, "low_berth": True}


def test_the_words_lead_with_who_is_at_risk(told):
    lines = told("voyage/odds", characters=[DOC, FRAIL, ICE | {"count": 2}], exit_after_day=12, thaw_after_days=3)
    assert lines[:10] == [
        "Voyage odds: expect 0.20 deaths by day 42, on a misjump (inaccuracy 8) that ends after day 12",
        "  | Dies: ice#1 6.8%, ice#2 6.8%, frail 6.2%, doc <0.1%.",
        "  | Helpless at emergence: frail 96.6%, doc 92.3%.",
        "  | Misjump sickness: frail 71.9%, doc 51.3%.",
        "  | Jump sickness: doc >99.9%, frail 95.6%.",
        "  | doc (Medical 2, EDU 9) attends the revival, planned for the end of day 15.",
        "  | The chance that doc is fit to attend then is 76.0%.",
        "  | The sleepers' figures are for the revival, whenever it comes. "
        "If it never does, they stay frozen and unharmed.",
        "- doc: <0.1% dies by day 42",
        "  | ····················  <0.1%  dies",
    ]
    assert "- 2 people (ice#1, ice#2): 6.8% dies in the berth" in lines
    assert "Other exits: expect <0.01 deaths if day 9 is the last in jump, and 1.11 if day 30 is" in lines


@pytest.mark.parametrize(("query", "days"), [("", [*range(1, 31)]), ("detail=summary", [*range(1, 30, 3), 30])])
def test_with_the_exit_undecided_there_is_only_the_chart(told, query, days):
    head, _, *rows = told("voyage/odds", query, characters=[ANA | {"count": 4}], jump_effect=-3)
    assert head == (
        "Voyage odds, with the exit undecided: expect <0.01 deaths if day 21 is the last in jump, and 0.73 if day 30 is"
    )
    assert [int(row.partition("day")[2].partition(":")[0]) for row in rows] == days
    assert rows[-1] == "  | ███████████████····· day 30:  0.73 deaths,  99.7% that anyone is sick"


def test_sleepers_with_no_attendant_are_named_with_the_reason(told):
    roster = [DOC | {"dead": True}, ICE, ICE | {"id": "through", "stays_frozen": True}]
    assert told("voyage/odds", "advice=false", characters=roster, inaccuracy=0) == [
        "Voyage odds: expect 0.00 deaths by the end of the jump, on an accurate jump, with 1 left frozen",
        "  | doc is dead, and cannot attend.",
        "  | Due, but left frozen, at no risk until they are revived: ice.",
        "  | Staying frozen: through.",
        "  | Not counted (dead): doc.",
    ]


def test_of_equal_doctors_the_odds_name_one_who_is_fit_now_and_then_the_others(told):
    roster = [DOC | {"loss": 16}, DOC | {"id": "locum"}, ICE]
    lines = told("voyage/odds", characters=roster, exit_after_day=9, thaw_after_days=0)
    assert "  | locum (Medical 2, EDU 9) attends the revival, planned for the end of day 9." in lines
    assert "  | Equals who may attend instead: doc." in lines


def test_the_risk_of_someone_frozen_sick_is_not_all_laid_on_the_berth(told):
    lines = told("voyage/odds", characters=[DOC, ICE | {"loss": 17}], exit_after_day=2, thaw_after_days=0)
    assert "dies in the berth, or of the sickness within 30 days of waking" in "".join(lines)


@pytest.mark.parametrize(
    ("fields", "is_assumed"),
    [({}, True), ({"jump_effect": 0}, False), ({"exit_after_day": 1}, False), ({"played": ["entry"]}, False)],
)
def test_the_words_own_up_to_assuming_an_accurate_jump(told, fields, is_assumed):
    assumed = "  | Nothing was said of how the jump went, so an accurate one was assumed."
    assert (assumed in told("voyage/odds", **fields)) == is_assumed


@pytest.mark.parametrize(
    ("path", "roll_id"),
    [
        ("voyage", "exit.timing"),
        ("jump-sickness", "exit.timing"),
        ("misjump-sickness", "day1.target"),
        ("low-passage", "thaw.medic:ana"),
    ],
)
def test_supplied_dice_are_listed_as_not_counted(told, path, roll_id):
    assert told(f"{path}/odds", dice={roll_id: 4})[-2:] == [
        "Dice: these odds are from before any die is thrown",
        f"  | Not counted: the dice for {roll_id}",
    ]


@pytest.mark.parametrize(
    ("path", "fields", "words"),
    [
        ("low-passage", {"characters": [ICE | {"count": 900}]}, ">99.9% that anyone dies"),
        ("jump-sickness", {"characters": [ANA | {"count": 90}], "inaccuracy": 2}, ">99.9% that anyone is sick"),
        ("jump-sickness", {"inaccuracy": 8}, "100.0% that anyone is sick"),
        ("jump-sickness", {}, ": 0.0% that anyone is sick"),
        ("misjump-sickness", {"exit_after_day": 300}, ">99.9% that anyone falls sick"),
        ("misjump-sickness", {"exit_after_day": 300}, "ana: >99.9% falls sick, >99.9% dies"),
        ("misjump-sickness", {"exit_after_day": 300}, ">99.9%   >99.9%  >99.9%"),
        ("misjump-sickness", {"exit_after_day": 1}, "<0.1% dies"),
        ("misjump-sickness", {"target_number": 12}, "ana: 0.0% falls sick, 0.0% dies"),
        ("misjump-sickness", {"characters": [ANA | {"loss": 9}]}, "100.0%   100.0%    0.0%"),
        ("voyage", {"exit_after_day": 1}, "Dies: ana <0.1%"),
        ("voyage", {"exit_after_day": 300}, "Dies: ana >99.9%"),
        ("voyage", {"exit_after_day": 300}, "Helpless at emergence: ana >99.9%"),
        ("voyage", {"exit_after_day": 300}, "Jump sickness: ana <0.1%"),
        ("voyage", {"exit_after_day": 300}, "Misjump sickness: ana >99.9%"),
        ("voyage", {"exit_after_day": 1}, "Jump sickness: ana 100.0%"),
    ],
)
def test_only_a_certainty_is_100_percent_and_only_an_impossibility_is_0(told, path, fields, words):
    assert words in "\n".join(told(f"{path}/odds", "", **fields))


def test_they_come_as_a_report_and_for_discord_and_never_for_players(client):
    ask = "/v1/voyage/odds?endurance=7&exit_after_day=3&format="
    assert "Voyage odds: expect" in prose(client.get(f"{ask}report"))
    assert "**Voyage odds**: expect" in prose(client.get(f"{ask}discord&audience=referee"))
    assert list(faults(client.get(f"{ask}discord"))) == ["/audience"]


def test_a_revivals_odds_do_not_read_as_safe_when_nobody_would_be_revived(told):
    assert (
        told("low-passage/odds", characters=[ICE | {"stays_frozen": True}])[0] == "Low passage odds: nobody to revive"
    )


def test_a_revivals_odds_say_when_they_are_for_a_medic_once_fit(told):
    lines = told("low-passage/odds", "audience=player", characters=[DOC | {"loss": 5}, ICE], medic={"id": "doc"})
    assert lines[0] == "Low passage odds: 6.8% that anyone dies, if doc attends once fit (now in sick bay)"


@pytest.mark.parametrize(
    ("people", "advice"),
    [
        (1, "To see the whole misjump, leave out days_to_roll."),
        (1000, "This call can cover 25 days for this roster, and /v1/voyage/odds may see further."),
    ],
)
def test_a_misjumps_odds_say_when_they_stop_short_of_its_exit(told, people, advice):
    step = {"first_day": 13, "target_number": 3, "exit_after_day": 21, "days_to_roll": 1}
    lines = told("misjump-sickness/odds", characters=[ANA | {"count": people, "loss": 6}], **step)
    assert lines[0].endswith(f"in 1 day (day 13). That stops short of the exit after day 21. {advice}")
    deaths = [line for line in lines if "dies" in line or "deaths" in line]
    assert len(deaths) == 3
    assert all("by day 13" in line for line in deaths)
