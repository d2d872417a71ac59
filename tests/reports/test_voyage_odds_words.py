import pytest

from tests.helpers import ANA, faults, prose

DOC = {"id": "doc", "endurance": 7, "medical_skill": 2, "education": 9}
FRAIL = {"id": "frail", "endurance": 4, "strength": 3, "dexterity": 3, "susceptibility": "susceptible"}
ICE = {"id": "ice", "endurance": 4, "low_berth": True}


def test_the_words_lead_with_who_is_at_risk(told):
    lines = told("voyage/odds", characters=[DOC, FRAIL, ICE | {"count": 2}], exit_after_day=12, thaw_after_days=3)
    assert lines[:9] == [
        "Voyage odds: expect 0.20 deaths by day 42, on a misjump (inaccuracy 8) that ends after day 12",
        "  | Dies: ice#1 6.8%, ice#2 6.8%, frail 6.2%, doc <0.1%.",
        "  | Helpless at emergence: frail 96.6%, doc 92.3%.",
        "  | Misjump sickness: frail 71.9%, doc 51.3%.",
        "  | Jump sickness: doc 100.0%, frail 95.6%.",
        "  | The sleepers' figures are for the revival alone, after day 15, "
        "and hold if doc (Medical 2, EDU 9) attends.",
        "  | The chance that doc is fit to attend then is 76.0%.",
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
    lines = told("voyage/odds", characters=[DOC | {"dead": True}, ICE])
    assert lines[1].startswith("  | doc is dead, and cannot attend. As `medic`")
    assert lines[2:] == ["  | Staying frozen, at no risk until they are revived: ice.", "  | Not counted (dead): doc."]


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
