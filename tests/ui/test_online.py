"""The screens of network play, on the offline network."""

import socket
from contextlib import closing
from unittest.mock import Mock, patch

import pytest
from msgspec.structs import replace

from parlour.net.invitation import Invitation
from parlour.net.protocol import COUNTDOWN, PATIENCE, Options, Terms
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.destinations import Place, RoomVisit
from parlour.ui.toolkit.input import Action, Interrupted, Pasted, Typed
from tests.ui.support import BACK, RIGHT, SELECT, UP, toasts, top, words
from tools.network.guest import CODE
from tools.network.offline import URL
from tools.scenes import SCENES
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
    assert f"192.168.1.20/{network.hosted_code}" in words(driver).split(" | ")
    network.add_guest("Bo", intent="join")
    run(driver, 1)
    driver.tap(SELECT)
    run(driver, 0.5)
    assert driver.shell.title == "Tetraswap: Player v Bo (ready)"
    driver.navigator.go_home()
    assert network.hosted_code is None


def test_an_invitation_can_be_pasted_and_a_failed_one_tried_again(driver, network):
    driver.open(Place.FRIEND)
    driver.choose("Join")
    driver.shell.handle(Pasted(f"192.168.1.20/{CODE}\n"))
    driver.tap(SELECT)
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
    assert f"No connection to {FRIEND}" in words(driver)
    assert not view.draw_wells.called
    assert driver.navigator.top.match.wells[0].cursor == Cell(0, 0)
    network.guests.append(friend)
    run(driver, 1)
    assert driver.shell.title.endswith("(ready)")
    assert "No connection" not in words(driver)
    assert view.draw_wells.called


def test_resigning_keeps_the_recording_and_a_rematch_is_one_key(driver):
    friend = meet(driver)
    driver.tap(BACK)
    driver.choose("Resign")
    run(driver, 2)
    assert f"{FRIEND} wins!" in words(driver)
    assert finished_games(driver) == [replace(friend.session.round.recording(), seat=0)]
    driver.tap(SELECT)
    run(driver, 0.2)
    assert f"Waiting for {FRIEND}" in words(driver)
    driver.choose("Review")
    run(driver, 12)
    assert top(driver) == "ReviewPage"
    friend.session.set_ready(ready=True)
    run(driver, 0.5)
    assert "0 – 1" in words(driver)
    assert [type(screen).__name__ for screen in driver.navigator.screens[1:]] == [
        "RoomPage",
        "OnlineMatchScreen",
    ]


def test_when_the_other_player_leaves_the_room_can_wait_for_a_new_one(driver, network):
    meet(driver).session.leave(forfeit=True)
    run(driver, 2)
    assert f"{FRIEND} has left" in words(driver)
    driver.choose("Wait for someone else")
    assert "Waiting for a friend" in words(driver)
    network.add_guest("You")
    driver.choose("Ready")
    run(driver, 1)
    assert "RIGHT PLAYER" in words(driver)


@pytest.mark.parametrize("waits", [True, False])
def test_a_round_whose_server_vanishes_is_kept_with_no_result(driver, network, waits):
    meet(driver)
    network.line.cut_until = float("inf")
    run(driver, 3)
    assert "The server does not answer" in words(driver)
    if waits:
        driver.run(PATIENCE, 1)
    else:
        driver.tap(BACK)
        driver.choose("Call the round off")
    run(driver, 2)
    assert "The round was broken off | The connection to the server was lost" in words(driver)
    (kept,) = finished_games(driver)
    assert (kept.result.finished, driver.services.data.games.overview.saves) == (False, 0)
    assert replay(kept).result == kept.result


def test_whoever_stays_can_call_the_round_off_and_play_the_next_with_whoever_returns(driver, network):
    friend = meet(driver)
    network.guests.clear()
    driver.run(60, 0.5)
    driver.tap(BACK)
    driver.choose("Call the round off")
    run(driver, 2)
    assert "You called it off" in words(driver)
    network.guests.append(friend)
    run(driver, 3)
    friend.session.set_ready(ready=True)
    driver.choose("Rematch")
    run(driver, 1)
    assert (friend.session.round.start.round, friend.session.round.wins) == (2, (0, 0))
    driver.navigator.go_home()
    driver.open(Place.GAMES)
    assert "No result after 0:00" in words(driver)


def test_a_rounds_ending_says_when_the_friend_or_the_server_is_out_of_reach(driver, network):
    SCENES["friend-called-off"](driver)
    network.guests.clear()
    run(driver, 3)
    assert f"{FRIEND} is away for now." in words(driver)
    network.line.cut_until = float("inf")
    run(driver, 1)
    assert "The connection is down." in words(driver)


def test_the_menu_closes_when_what_it_offers_is_no_longer_true(driver, network):
    friend = meet(driver)
    network.guests.clear()
    run(driver, 3)
    driver.tap(BACK)
    assert "Resign" not in words(driver)
    network.guests.append(friend)
    run(driver, 1)
    assert top(driver) == "OnlineMatchScreen"


@pytest.mark.parametrize(
    ("way", "friend_away", "winner"), [("menu", False, 1), ("menu", True, None), ("window", False, None)]
)
def test_only_leaving_by_the_menu_loses_and_not_while_the_other_is_away(
    driver, network, way, friend_away, winner
):
    friend = meet(driver, COUNTDOWN + 3)
    network.guests = [] if friend_away else [friend]
    run(driver, 3)
    if way == "menu":
        driver.tap(BACK)
        driver.choose("Main menu")
    else:
        driver.shell.quit()
    network.guests = [friend]
    for _ in range(60):
        network.advance(STEP)
    assert friend.session.between_rounds
    for kept in *finished_games(driver), friend.session.round.recording():
        assert (kept.result.winner, kept.result.ticks > 100) == (winner, True)
        assert replay(kept).result == kept.result
        assert winner is None or decider(replay(kept)) == "forfeited"
    assert len(finished_games(driver)) == 1


def test_a_watcher_is_shown_the_rounds_to_win(driver):
    SCENES["room-watched"](driver)
    assert "First to 3 rounds" in words(driver)


@pytest.mark.parametrize(
    ("size", "score"), [((390, 750), ["Won 1/3", "Won 0/3"]), ((750, 390), ["First to 3: 0 – 1"])]
)
def test_a_phone_shows_the_score_in_rounds_whatever_news_the_well_has(driver, network, size, score):
    driver.shell.resize(size)
    room_joined(driver)
    friend = network.guests[0].session
    driver.choose("Ready")
    run(driver, COUNTDOWN + 1)
    friend.round.apply(Concession.RESIGN)
    run(driver, 2)
    friend.set_ready(ready=True)
    driver.choose("Next round")
    run(driver, 1)
    shown = words(driver).split(" | ")
    assert ("This is your well" in shown, [each for each in shown if each in score]) == (True, score)


def test_the_room_shows_the_score_and_can_free_the_seat_of_a_player_who_is_away(driver):
    SCENES["room-between-rounds"](driver)
    assert {"1 round won", "0 rounds won"} <= set(words(driver).split(" | "))
    driver.choose("Free the other seat")
    run(driver, 1)
    assert ("Waiting for a friend" in words(driver), "round won" in words(driver)) == (True, False)


@pytest.mark.parametrize(("answer", "screen"), [("Stay here", "OnlineMatchScreen"), ("Leave", "WarScreen")])
def test_a_link_that_is_pasted_in_a_room_opens_if_the_player_will_leave(driver, answer, screen):
    friend = meet(driver).session
    driver.shell.handle(Pasted(Invitation(URL, CODE).link()))
    assert (top(driver), toasts(driver)) == ("OnlineMatchScreen", "")
    driver.shell.handle(Pasted("war/4/7"))
    driver.choose(answer)
    run(driver, 1)
    assert (top(driver), friend.finished, friend.abandoned) == (screen, False, answer == "Leave")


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
        player.session.set_ready(ready=True)
    run(driver, 1)
    assert driver.shell.title == "Tetraswap: Ann v Bo (ready)"
    assert finished_games(driver) == []


def test_the_room_shows_a_newcomer_all_they_need_and_waits_for_them(driver):
    room_joined(driver)
    shown = words(driver)
    for part in (
        FRIEND,
        "Not ready yet",
        "Join four",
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
    friend.set_ready(ready=True)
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
        friend.set_ready(ready=True)
        run(driver, COUNTDOWN + 1)
        friend.round.apply(Concession.RESIGN)
        run(driver, 2)
        assert heading in words(driver)
        driver.choose(step)
    friend.change(Options(first_to=1, head_start=1))
    friend.set_ready(ready=True)
    run(driver, 1)
    assert "From now on: First to 1 round. Bo gets half the stones." in words(driver)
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
    assert (session.seat, session.options) == (0, Options(3, -2))


def second_window(tmp_path, network):
    """Another run of the program, on the same profile and the same network."""
    with patch("tools.screen_driver.OfflineNetwork", return_value=network):
        return closing(ScreenDriver(tmp_path / "home", (960, 680)))


def kill(network):
    """Cut the first program off. It is never run again."""
    network.line.cut_until = network.server.now + STEP
    network.advance(0)
    network.advance(STEP)


@pytest.mark.parametrize(("link", "screen"), [("war/4/7", "WarScreen"), ("puzzle/RRBR", "PuzzleScreen")])
def test_a_link_comes_before_the_room_that_a_program_died_in(driver, network, tmp_path, link, screen):
    friend = meet(driver).session
    kill(network)
    with second_window(tmp_path, network) as again:
        again.shell.settle()
        assert top(again) == "RoomPage"
        again.shell.handle(Pasted(link))
        run(again, 2)
        assert (top(again), len(again.navigator.screens), toasts(again)) == (screen, 2, "")
    assert friend.paused


def test_a_reload_with_the_rooms_link_goes_back_to_the_round_without_a_word(driver, network, tmp_path):
    meet(driver)
    kill(network)
    with second_window(tmp_path, network) as again:
        again.shell.settle()
        again.shell.handle(Pasted(Invitation(URL, CODE).link()))
        run(again, 1)
        assert (top(again), toasts(again)) == ("OnlineMatchScreen", "")


def test_a_program_that_died_keeps_its_round_and_does_not_open_a_room_that_is_gone(driver, network, tmp_path):
    meet(driver, COUNTDOWN + 9)
    kill(network)
    network.restart_server()
    with second_window(tmp_path, network) as again:
        run(again, 3)
        assert (top(again), "no longer there" in toasts(again)) == ("Launcher", True)
        (kept,) = finished_games(again)
        assert kept.result.ticks > 4 * 60


def test_a_program_that_died_is_told_that_its_round_was_called_off(driver, network, tmp_path):
    friend = meet(driver, COUNTDOWN + 9).session
    kill(network)
    friend.call_off()
    with second_window(tmp_path, network) as again:
        run(again, 4)
        assert f"{FRIEND} called it off" in words(again)
        (kept,) = finished_games(again)
        assert kept.result.ticks > 8 * 60


def test_a_restarted_program_goes_back_to_its_round_by_itself(driver, network, tmp_path):
    friend = meet(driver).session
    driver.tap(RIGHT, UP)
    run(driver, 1)
    kill(network)
    with second_window(tmp_path, network) as again:
        run(again, COUNTDOWN + 2)
        assert again.navigator.top.match.wells[0].cursor == Cell(1, 1)
        again.tap(UP)
        run(again, 1)
        friend.round.apply(Concession.RESIGN)
        run(again, 2)
        assert finished_games(again) == [replace(friend.round.recording(), seat=0)]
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
