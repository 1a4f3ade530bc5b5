"""The screens of network play, on the offline network."""

import socket
from contextlib import closing
from unittest.mock import Mock, patch

import pytest

from parlour.net.invitation import Invitation
from parlour.net.protocol import COUNTDOWN, Options, Terms
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Concession
from parlour.ui.destinations import Place, RoomVisit
from parlour.ui.toolkit.input import Action, Interrupted, Pasted, Typed
from tests.ui.support import BACK, RIGHT, SELECT, UP, toasts, top, words
from tools.network.guest import CODE
from tools.network.offline import URL
from tools.scenes.online import FRIEND, STEP, meet, room_gone, room_joined
from tools.screen_driver import ScreenDriver


@pytest.fixture(autouse=True)
def _no_sockets(monkeypatch):
    monkeypatch.delattr(socket, "socket")


@pytest.fixture
def network(driver):
    return driver.services.network


def run(driver, seconds):
    driver.run(seconds, STEP)


def finished_games(driver):
    return [recording for _, _, recording in driver.services.data.games.played(9)]


def test_nothing_listens_until_the_player_hosts_or_after_they_leave(driver, network):
    driver.open(Place.FRIEND)
    assert network.hosted_code is None
    driver.choose("Host")
    run(driver, 1)
    assert {network.hosted_code, f"192.168.1.20/{network.hosted_code}"} <= set(words(driver).split(" | "))
    network.add_guest("Bo", intent="join")
    run(driver, 1)
    driver.tap(SELECT)
    run(driver, 0.5)
    assert driver.shell.title == "Tetraswap: Player v Bo (ready)"
    driver.navigator.go_home()
    assert network.hosted_code is None


def test_an_invitation_can_be_pasted_on_the_page_and_a_failed_one_tried_again(driver, network):
    driver.open(Place.FRIEND)
    driver.choose("Join")
    driver.shell.handle(Pasted(f"192.168.1.20/{CODE}\n"))
    run(driver, 1)
    assert not network.server.lobby.rooms
    network.add_guest("Bo")
    driver.choose("Try again")
    run(driver, 1.5)
    assert "Bo" in words(driver).split(" | ")


def test_the_second_seat_plays_its_own_well_at_once_but_swaps_nothing_before_the_start(driver, network):
    network.add_guest("Bo")
    run(driver, 0.2)
    network.line.round_trip = 0.3
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False, ready=True))
    run(driver, 3)
    wells = driver.navigator.top.match.wells
    driver.tap(RIGHT, SELECT)
    assert (wells[0].cursor, wells[1].cursor, wells[1].selected) == (Cell(0, 0), Cell(1, 0), False)
    run(driver, COUNTDOWN)
    driver.click(driver.cell(Cell(3, 1), player=1))
    assert (wells[1].cursor, wells[1].selected) == (Cell(3, 1), True)


def test_no_menu_and_no_loss_of_focus_stops_the_game(driver):
    friend = meet(driver)
    match = driver.navigator.top.match
    for interrupt in (
        lambda: driver.shell.handle(Interrupted()),
        lambda: driver.tap(Action.RESTART, Action.PAUSE),
        lambda: driver.choose("Settings"),
    ):
        interrupt()
        before = match.ticks
        run(driver, 2)
        assert match.ticks > before + 100
    friend.session.round.apply(Concession.RESIGN)
    run(driver, 2)
    assert f"You beat {FRIEND}!" in words(driver)


def test_while_a_player_is_away_the_wells_are_hidden_and_take_no_keys(driver, network):
    friend, view = meet(driver), driver.navigator.top.view
    view.draw_wells = Mock()
    network.guests.clear()
    run(driver, 3)
    driver.tap(UP)
    assert f"{FRIEND} has 27 seconds to come back" in words(driver)
    assert not view.draw_wells.called
    assert driver.navigator.top.match.wells[0].cursor == Cell(0, 0)
    network.guests.append(friend)
    run(driver, 1)
    assert driver.shell.title.endswith("(ready)")
    assert "to come back" not in words(driver)
    assert view.draw_wells.called


def test_resigning_keeps_the_recording_and_a_rematch_is_one_key(driver):
    friend = meet(driver)
    driver.tap(BACK)
    driver.choose("Resign")
    run(driver, 2)
    assert f"{FRIEND} wins!" in words(driver)
    assert finished_games(driver) == [friend.session.round.recording(seat=0)]
    driver.tap(SELECT)
    run(driver, 0.2)
    assert f"Waiting for {FRIEND}" in words(driver)
    driver.choose("Review")
    run(driver, 12)
    assert top(driver) == "ReviewPage"
    friend.session.ask_for_rematch()
    run(driver, 0.5)
    assert "0 – 1" in words(driver)
    assert [type(screen).__name__ for screen in driver.navigator.screens[1:]] == [
        "RoomPage",
        "OnlineMatchScreen",
    ]


def test_when_the_other_player_leaves_the_room_can_wait_for_a_new_one(driver, network):
    meet(driver).session.leave()
    run(driver, 2)
    assert f"{FRIEND} has left" in words(driver)
    driver.choose("Wait for someone else")
    assert "Waiting for a friend" in words(driver)
    network.add_guest("You")
    driver.choose("Ready")
    run(driver, 1)
    assert "RIGHT PLAYER" in words(driver)


def test_a_vanished_server_gets_a_plain_message_and_leaves_no_game_to_continue(driver, network):
    meet(driver)
    network.line.cut_until = float("inf")
    driver.run(92, 0.5)
    assert "was lost, and did not come back" in words(driver)
    overview = driver.services.data.games.overview
    assert (overview.saves, overview.finished) == (0, 0)


def test_a_watcher_sees_one_round_after_another_and_keeps_none(driver, network):
    players = [network.add_guest(name, terms=Terms(seed=1)) for name in ("Ann", "Bo")]
    run(driver, COUNTDOWN + 3)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=True))
    titles = set()
    for _ in range(30):
        run(driver, STEP)
        titles.add(driver.shell.title)
    assert {title for title in titles if "Ann" in title} == {"Tetraswap: Ann v Bo"}
    players[0].session.round.apply(Concession.RESIGN)
    run(driver, 2)
    assert "Bo wins!" in words(driver)
    for player in players:
        player.session.ask_for_rematch()
    run(driver, 1)
    assert driver.shell.title == "Tetraswap: Ann v Bo (ready)"
    assert finished_games(driver) == []


def test_the_room_shows_a_newcomer_all_they_need_and_waits_for_them(driver):
    room_joined(driver)
    shown = words(driver)
    for part in (
        FRIEND,
        "Not ready yet",
        "join four",
        "Your name: Player",
        "Right player gets half the stones",
    ):
        assert part in shown
    assert "Copy the" not in shown
    driver.choose("Ready")
    run(driver, 1)
    assert driver.navigator.top.match.setup.head_start == -2
    assert "FIRST TO 3" in words(driver).upper()


def test_what_is_chosen_on_the_page_reaches_the_other_player(driver, network):
    room_joined(driver)
    host = network.guests[0].session
    driver.choose("Rounds to win", "5")
    driver.navigator.top.form.move_focus(driver.control("Head start"))
    driver.tap(RIGHT, RIGHT)
    driver.choose("Your name")
    driver.shell.handle(Typed("Ann"))
    driver.tap(SELECT)
    run(driver, 1)
    assert (host.options, host.ready, host.opponent.identity.name) == (Options(5, -4), False, "Ann")


def test_an_arrival_and_a_rematch_offer_each_call_the_player_once(driver, network):
    driver.platform.attract_attention = attention = Mock()
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=True, first_to=1))
    run(driver, 1)
    friend = network.add_guest("Bo", ready=False).session
    run(driver, 1.5)
    assert (attention.call_count, toasts(driver)) == (1, "Bo is here.")
    assert driver.shell.title.startswith("Bo is here.")
    friend.set_ready(ready=True)
    driver.choose("Ready")
    run(driver, COUNTDOWN + 1)
    friend.round.apply(Concession.RESIGN)
    run(driver, 2)
    driver.choose("Review")
    attention.reset_mock()
    friend.ask_for_rematch()
    run(driver, 1.5)
    assert (top(driver), attention.call_count) == ("ReviewPage", 1)
    assert "Bo wants a rematch!" in toasts(driver)
    assert driver.shell.title.startswith("Bo wants a rematch!")


def test_an_arrival_is_heard_from_a_hidden_window(driver, network):
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=True))
    run(driver, 1)
    driver.platform.speaker.play = play = Mock(return_value=0)
    driver.services.sound.window_hidden = True
    network.add_guest("Bo", ready=False)
    run(driver, 1.5)
    assert play.call_count == 1


def test_a_match_goes_round_by_round_and_its_ending_shows_changed_options(driver, network):
    friend = network.add_guest("Bo", options=Options(first_to=2)).session
    run(driver, 0.2)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False, ready=True))
    for heading, step in ("You beat Bo!", "Next round"), ("You win the match!", "Rematch"):
        friend.ask_for_rematch()
        run(driver, COUNTDOWN + 1)
        friend.round.apply(Concession.RESIGN)
        run(driver, 2)
        assert heading in words(driver)
        driver.choose(step)
    friend.change(Options(first_to=1, head_start=1))
    friend.ask_for_rematch()
    run(driver, 1)
    assert "From now on: first to 1. Bo gets half the stones." in words(driver)
    driver.choose("Back to the room")
    assert "Not ready yet" in words(driver)


def test_a_watcher_is_offered_a_seat_that_comes_free(driver, network):
    ann, bo = (network.add_guest(name).session for name in ("Ann", "Bo"))
    run(driver, 1)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False))
    run(driver, COUNTDOWN + 1)
    bo.leave()
    run(driver, 2)
    assert "A seat is free." in toasts(driver)
    driver.choose("Take the free seat")
    run(driver, 1)
    assert (top(driver), ann.opponent.identity.name, ann.status.watchers) == ("RoomPage", "Player", 0)


def test_a_room_that_is_gone_is_said_to_be_and_opens_again_as_it_was(driver):
    room_gone(driver)
    assert "no longer there" in words(driver)
    driver.choose("Open it again")
    run(driver, 1)
    session = driver.navigator.top.stay.session
    assert (session.welcome.opened, session.options) == (True, Options(3, -2))


def second_window(tmp_path, network):
    """Another run of the program, on the same profile and the same network."""
    with patch("tools.screen_driver.OfflineNetwork", return_value=network):
        return closing(ScreenDriver(tmp_path / "home", (960, 680)))


def test_a_restarted_program_goes_back_to_its_round_by_itself(driver, network, tmp_path):
    friend = meet(driver).session
    driver.tap(RIGHT, UP)
    run(driver, 1)
    network.line.cut_until = network.server.now + STEP  # The first program is never run again.
    network.advance(0)
    network.advance(STEP)
    with second_window(tmp_path, network) as again:
        run(again, COUNTDOWN + 2)
        assert again.navigator.top.match.wells[0].cursor == Cell(1, 1)
        again.tap(UP)
        run(again, 1)
        friend.round.apply(Concession.RESIGN)
        run(again, 2)
        assert finished_games(again) == [friend.round.recording(seat=0)]
        again.navigator.go_home()
        again.shell.settle()
        assert again.services.data.seats.held() is None


def test_a_second_window_leaves_the_first_its_seat(driver, network, tmp_path):
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=True))
    run(driver, 1)
    with second_window(tmp_path, network) as again:
        for _ in range(20):
            run(driver, STEP)
            run(again, STEP)
        assert top(again) == "Launcher"
    assert driver.navigator.top.stay.session.connected
