"""The page when the service is stopped, slow or hung."""

from playwright.sync_api import expect

from tests.browser.referee import Referee, expect_in_sight
from tests.servers import sickbay, wait_until

ROLLS = "**/v1/misjump-sickness?format=report*"


def hold(referee, calls):
    """Keep some calls waiting, and give a function that waits for so many and gives all that have come."""
    held = []
    referee.page.route(calls, lambda route: held.append(route))  # noqa: PLW0108 (Playwright cannot take a built-in)

    def take(count):
        wait_until(lambda: referee.page.evaluate("true") and len(held) >= count)
        return [held.pop(0) for _ in range(len(held))]

    return take


def test_a_stopped_server_is_warned_of_in_sight_until_it_is_back(open_page):
    with sickbay("--workers", 1) as server:
        referee = Referee(open_page(server.url, viewport={"width": 360, "height": 640}))
        referee.page.clock.install()
        referee.choose("Misjump")
        referee.play_days(1)
    referee.click("Next day")
    expect_in_sight(referee.warnings, "Sickbay cannot be reached. Nothing is lost.")
    with sickbay("--workers", 1, port=server.port):
        referee.page.clock.fast_forward(2000)
        expect(referee.warnings).to_be_empty()
        referee.play_days(2)


def test_what_could_not_be_fetched_is_fetched_when_the_service_is_back(timed_referee):
    referee = timed_referee
    referee.roll()
    for failure in ({"status": 502, "body": "Bad Gateway"}, {"status": 500, "json": {"detail": "Something broke."}}):
        referee.page.route("**/v1/**", lambda route, _, failure=failure: route.fulfill(**failure))
        referee.page.reload()
        for panel in ("#odds", "#result"):
            expect(referee.find(panel)).to_contain_text("Something")
        referee.page.unroute("**/v1/**")
        referee.page.clock.fast_forward(2000)
        expect(referee.find("#rulebook")).to_contain_text("Franklin W. Cain")
        expect(referee.find("#odds .card, #result .card")).to_have_count(8)
        expect(referee.find("body")).not_to_contain_text("Something")


def test_a_hung_call_shows_that_it_is_waiting_and_then_ends(timed_referee):
    referee = timed_referee
    referee.choose("Misjump")
    hung = hold(referee, "**/v1/**")
    referee.click("Roll day 1")
    expect_in_sight(referee.find("#busy"), "Waiting for Sickbay")
    referee.page.clock.fast_forward(30_000)
    expect_in_sight(referee.warnings, "Sickbay is not answering.")
    expect(referee.find("#busy")).to_be_hidden()
    for call in hung(1):
        call.abort()  # Or Playwright complains of it when the run ends.


def test_after_a_reload_the_last_headline_shows_at_once_and_the_days_come_four_at_a_time(referee):
    referee.choose("Misjump", {"Seed": "beowulf", "Starting TN": 43})
    referee.play_days(1, 2, 3, 4, 5, 6)
    charts = referee.charts()
    slow = hold(referee, ROLLS)
    referee.page.reload()
    expect(referee.result).to_have_text("Misjump sickness, day 6: 0 of 4 sickFetching…")
    for count in (4, 2):
        calls = slow(count)
        assert len(calls) == count
        for call in reversed(calls):
            call.continue_()
    referee.expect_day(6)
    assert referee.charts() == charts


def test_a_slow_answer_does_not_land_in_a_game_opened_meanwhile(referee):
    referee.choose("Misjump")
    slow = hold(referee, ROLLS)
    referee.click("Roll day 1")
    [call] = slow(1)
    with referee.page.expect_event("requestfailed", lambda request: request == call.request):
        referee.click("Games", "New game", "Done")
    call.abort()
    referee.page.unroute(ROLLS)
    referee.choose("Misjump")
    referee.play_days(1)
