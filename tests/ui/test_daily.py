"""The daily game: its medals, and sending it to a friend who races it and sends theirs back."""

import re
import time
from contextlib import closing
from datetime import datetime

import pytest
from msgspec.structs import replace

from parlour.entropy import Today
from parlour.store.formats import links
from parlour.store.games.coach import PracticeEntry
from parlour.store.games.overview import Overview
from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import daily_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import Timing
from parlour.ui.contents import contents_of
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.daily.challenge import ways_to_send
from parlour.ui.toolkit.input import Action, Pasted
from tests.ui.support import toasts, top, words
from tools.scenes import SCENES
from tools.scenes.daily import TARGETS, TODAY, begin_the_day, daily_game, play_on
from tools.screen_driver import ScreenDriver


def with_clipboard(driver):
    copied = []
    driver.platform.copy = lambda text: not copied.append(text)
    return copied


def arrive(driver, message):
    driver.shell.handle(Pasted(message))
    driver.run(0.5)


def test_a_days_medals_are_worked_out_once_and_in_many_frames(tmp_path):
    with closing(ScreenDriver(tmp_path)) as driver:
        medals, frames = driver.services.data.medals, 0
        medals.ask_for([TODAY.daily])
        while not medals.update():
            frames += 1
        assert frames > 200
    with closing(ScreenDriver(tmp_path)) as driver:
        medals = driver.services.data.medals
        medals.ask_for([TODAY.daily])
        assert not medals.busy
        assert tuple(medal.target for medal in medals.of(TODAY.daily)) == TARGETS[:3]


def test_a_daily_game_has_its_medals_worked_out_while_it_is_played(driver):
    driver.open(daily_setup(TODAY.daily))
    assert "PIP" not in words(driver)
    driver.run(20)
    assert "PIP | 4,600" in words(driver)


def test_the_day_and_the_next_rival_show_during_play(driver):
    play_on(driver, 3000, 0)
    assert "Daily blitz, 26 Dec" in words(driver)
    assert "SCORE | 8,700" in words(driver)
    assert "OTTO | 18,400" in words(driver)  # Pip, Daisy and Mole are behind by now.


def test_the_daily_scores_show_their_medals_and_the_run_of_days(driver):
    SCENES["daily-scores"](driver)
    lines = [control.name for control in driver.widgets() if "Dec 2026" in control.name]
    assert [line.rpartition(" ")[2] for line in lines] == ["Bronze", "Silver", "Bronze"]
    assert "3 days in a row" in words(driver)


@pytest.mark.parametrize(
    ("played", "days"),
    [
        (["2026-12-31", "2027-01-01", "2027-01-02"], 3),
        (["2026-12-31", "2027-01-01"], 2),
        (["2026-12-30", "2026-12-31"], 0),
        (["2026-12-31", "2027-01-02"], 1),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, days):
    assert Overview(days_played=frozenset(played)).streak("2027-01-02") == days


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its zone for one process")
@pytest.mark.parametrize(
    ("zone", "games"),
    [
        ("Pacific/Auckland", {"01T09": "2026-05-31", "02T09": "2026-06-01", "03T09": "2026-06-03"}),
        ("America/Los_Angeles", {"01T14": "2026-06-01", "02T18": "2026-06-03", "04T18": "2026-06-04"}),
    ],
)
def test_the_change_from_utcs_date_to_the_players_own_breaks_no_streak(driver, monkeypatch, zone, games):
    """The first two games were played by UTC's date, which left out a day on which the player did play."""
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TZ", zone)
        time.tzset()
        for when, day in games.items():
            elsewhere.setattr(time, "time", datetime.fromisoformat(f"2026-06-{when}").timestamp)
            game = daily_game("easy")
            driver.services.data.games.slot().finish(
                replace(game, setup=replace(game.setup, daily=day)), "Ann"
            )
            driver.run(0.1)
        streak = driver.services.data.games.overview.streak(day)
    time.tzset()
    assert streak == 3


def test_the_launcher_offers_todays_game_until_it_is_played_but_not_to_a_newcomer(driver):
    assert "Today's game" not in words(driver)
    SCENES["daily-waiting"](driver)
    driver.choose("Today's game")
    assert driver.navigator.top.match.setup.daily == TODAY.daily
    driver.services.data.games.slot().finish(daily_game("easy"))
    driver.open(Place.LAUNCHER)
    assert "Today's game" not in words(driver)


def test_the_launcher_says_when_practice_is_due(driver):
    begin_the_day(driver)
    for due, shown in (TODAY.local + 1, False), (TODAY.local, True):
        driver.services.data.coach.put_practice(PracticeEntry("board", due, b""))
        driver.open(Place.LAUNCHER)
        assert ("Practice is due" in words(driver)) == shown


def test_after_midnight_play_again_gives_the_new_day(driver):
    play_on(driver, 7190, 1.5)
    driver.services.today = lambda: Today("2026-12-27", TODAY.local + 1)
    driver.choose("Play again")
    assert driver.navigator.top.match.setup == daily_setup("2026-12-27")


def test_a_challenge_goes_to_a_friend_and_comes_back_with_the_same_two_scores(driver, tmp_path):
    driver.services.settings.name, driver.services.settings.site = "Ann", "https://example.org/parlour/"
    sent = with_clipboard(driver)
    play_on(driver, 7190, 1.5)
    driver.choose("Send")
    line, picture, challenge = sent[0].splitlines()
    assert line == "Tetraswap's daily game of 26 Dec 2026, played by Ann: 18,400 points, Silver 🥈."
    assert picture == "🟥🟩🟨🟨🟥🟩🟨🟨🟩🟨🟨🟩"
    assert challenge.startswith("Race me: https://example.org/parlour/#v2-")
    assert len(sent[0]) < links.LONGEST_IN_A_CHAT

    with closing(ScreenDriver(tmp_path / "friend")) as friend:
        begin_the_day(friend)
        friend.services.settings.name, sent_back = "Bo", with_clipboard(friend)
        arrive(friend, sent[0])
        assert "Ann: 18,400 points" in words(friend)
        friend.choose("Race it")
        friend.run(124, frame=0.1)
        own = friend.navigator.top.recording.result.tallies[0].score
        assert f"Ann wins by {18_400 - own:,}" in words(friend)
        assert f"You | {own:,} points | Ann | 18,400 points" in words(friend)
        friend.choose("Send")
    assert "\nRace me: v2-" in sent_back[0]  # This desktop has no address.

    driver.choose("Main menu")
    arrive(driver, sent_back[0])
    assert f"Bo: {own:,} points | You: 18,400 points. You win by {18_400 - own:,}!" in words(driver)


@pytest.mark.parametrize(("answer", "goes_on"), [("Continue", True), ("Start again", False)])
def test_an_unfinished_daily_game_is_offered_before_a_new_one(driver, answer, goes_on):
    SCENES["daily-unfinished"](driver)
    assert re.search(r"unfinished: [\d,]+ points in 0:\d\d", words(driver))
    driver.choose(answer)
    assert (top(driver), driver.navigator.top.match.ticks > 0) == ("PlayScreen", goes_on)
    assert not any(screen.overlay for screen in driver.navigator.screens)


def with_a_false_claim(game):
    (tally,) = game.result.tallies
    return replace(game, result=replace(game.result, tallies=(tally._replace(chain_bonus=900_000),)))


def test_a_challenge_shows_the_score_that_its_commands_reach(driver):
    arrive(driver, links.write(with_a_false_claim(daily_game("easy"))))
    assert "The recording: 7,900 points" in words(driver)


def test_a_race_is_decided_by_the_score_that_the_ghost_reaches(driver):
    play_on(driver, 7190, 1.5, ghost=with_a_false_claim(daily_game("easy")))
    assert "You win by 10,500!" in words(driver)


@pytest.mark.parametrize("seconds", [0, 3])
def test_a_replay_is_passed_on_with_the_score_that_its_commands_reach(driver, seconds):
    sent = with_clipboard(driver)
    driver.open(with_a_false_claim(daily_game("easy")))
    driver.run(seconds)
    driver.tap(Action.BACK)
    driver.choose("Send its link")
    assert ": 7,900 points" in sent[0]


@pytest.mark.parametrize("name", ["Ann", "Player"])
def test_the_players_own_challenge_is_known_for_theirs(driver, name):
    driver.services.settings.name, sent = name, with_clipboard(driver)
    play_on(driver, 7190, 1.5)
    driver.choose("Send")
    assert (contents_of(sent[0]).names, "played by" in sent[0]) == ((name,), name == "Ann")
    driver.choose("Main menu")
    arrive(driver, sent[0])
    assert "You: 18,400 points | This is your own game." in words(driver)


@pytest.mark.parametrize(("hours", "opens"), [(2, True), (11, False)])
def test_a_long_game_is_saved_as_a_file_that_opens_or_else_not_at_all(driver, tmp_path, hours, opens):
    game = Recorder(Setup("puzzle", Timing(), 0, Board.parse("RGRG"))).recording()
    ticks = hours * 60 * 60 * 60
    game = replace(game, result=replace(game.result, ticks=ticks, tallies=(Tally(ticks),)))
    _, save = ways_to_send(driver.navigator.top, lambda: game)
    save.action()
    driver.run(0.1)
    assert [contents_of(file) for file in tmp_path.glob("home/recordings/*")] == [game] * opens
    assert ("cannot be sent: the recording is past a limit" in toasts(driver)) != opens


def test_a_game_that_only_claims_to_be_finished_cannot_be_raced(driver):
    game = replace(daily_game("easy"), entries=())
    arrive(driver, links.write(replace(game, result=replace(game.result, ticks=600))))
    assert not driver.control("Race it").enabled


def test_a_link_that_is_too_long_for_a_chat_is_offered_as_a_file(driver, monkeypatch, tmp_path):
    monkeypatch.setattr("parlour.ui.toolkit.sending.LONGEST_IN_A_CHAT", 500)
    sent = with_clipboard(driver)
    play_on(driver, 7190, 1.5)
    driver.choose("Send")
    assert "too long for a chat" in words(driver)
    driver.choose("Save as a file")
    (file,) = (tmp_path / "home" / "recordings").iterdir()
    assert (sent, top(driver)) == ([], "MatchEnding")
    assert file.name in toasts(driver)
