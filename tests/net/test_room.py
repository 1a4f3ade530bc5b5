"""Life in a room: getting ready, its options, taking a seat back, and a server that stalls."""

import pytest
from msgspec.structs import replace

from parlour.net.protocol import COUNTDOWN, PATIENCE, Change, Options
from parlour.net.server.lobby import MOST_WAITING_ROOMS_FROM_ONE_ADDRESS
from parlour.tetraswap.commands import Key
from parlour.tetraswap.replay.playback import replay
from tests.net.support import READY, hello, recording, resign, ticks
from tools.network.simulated import Line, SimulatedServer

PROFILE = "a" * 32
TO_TWO = Options(first_to=2)


def unready_pair(world, **options):
    guests = world.guest("Ann", ready=False, **options), world.guest("Bo", ready=False)
    world.run(0.5)
    return [guest.session for guest in guests]


def play_again(world, *guests):
    for guest in guests:
        guest.session.set_ready(ready=True)
    world.run(COUNTDOWN + 1, frame=0.05)


def test_nothing_starts_until_both_are_ready_at_once(world):
    ann, bo = unready_pair(world)
    for session, ready in (ann, True), (ann, False), (bo, True):
        session.set_ready(ready=ready)
        world.run(0.7)
        assert ann.round is None
    assert (ann.opponent.ready, bo.opponent.ready) == (True, False)
    ann.set_ready(ready=True)
    world.run(0.3)
    assert ann.round.start == bo.round.start


def test_a_change_is_shown_to_both_unreadies_only_the_other_and_is_played_by(world):
    ann, bo = unready_pair(world, options=TO_TWO)
    assert bo.options == TO_TWO
    ann.set_ready(ready=True)
    ann.change(Options(3, 1))
    bo.rename("Bob")
    world.run(1)
    assert (bo.options, bo.opponent.ready, ann.opponent.identity.name) == (Options(3, 1), True, "Bob")
    bo.change(Options(3, -2))
    bo.set_ready(ready=True)
    world.run(2)
    assert (ann.options, ann.ready, ann.round) == (Options(3, -2), False, None)
    ann.set_ready(ready=True)
    world.run(0.3)
    assert ann.round.match.setup.head_start == bo.round.match.setup.head_start == -2
    assert ann.round.recording().names == ("Ann", "Bob")


def test_a_ready_that_crosses_with_a_change_does_not_count(world):
    ann = world.guest("Ann", Line(round_trip=0.4), ready=False).session
    world.run(2)
    world.stranger(hello(), READY, Change(Options(head_start=-4)))
    ann.set_ready(ready=True)
    world.run(2)
    assert (ann.round, ann.ready, ann.options.head_start) == (None, False, -4)


def test_options_do_not_change_during_a_round(world):
    ann, bo = world.pair()
    ann.session.change(TO_TWO)
    world.run(2.5)
    assert ann.session.options == bo.session.options == Options()


def test_the_score_starts_again_once_the_rounds_to_win_are_won(world):
    ann, bo = world.pair(options=TO_TWO)
    scores = []
    for _ in range(2):
        resign(world, bo)
        play_again(world, ann, bo)
        scores.append(bo.session.round.start.wins)
    assert scores == [(1, 0), (0, 0)]


@pytest.mark.parametrize("silently", [False, True])
def test_a_restarted_player_takes_their_seat_back_in_the_middle_of_a_round(world, silently):
    ann = world.guest("Ann", player="normal", options=Options(head_start=2))
    bo = world.guest("Bo", line := Line(cut_silently=silently), player="normal", profile=PROFILE)
    world.run(20, frame=0.05)
    world.kill(bo, line)
    again = world.guest("Bo", profile=PROFILE, ready=False)
    world.run_until(lambda: again.session.round and not again.session.countdown)
    assert (again.session.seat, again.session.round.catching_up) == (1, False)
    again.session.round.apply(Key.UP)
    world.run(3)
    assert ticks(again) > ticks(bo) + 150
    resign(world, ann)
    assert again.session.finished
    assert recording(again) == recording(ann)
    assert replay(recording(again)).result == recording(ann).result
    assert sum(entry.seat == 1 for entry in recording(ann).entries) > 10


def test_a_restarted_player_whose_line_is_cut_again_still_gets_their_own_commands(world):
    ann, bo = world.guest("Ann"), world.guest("Bo", line := Line(), player="normal", profile=PROFILE)
    world.run(8, frame=0.05)
    world.kill(bo, line)
    again = world.guest("Bo", line := Line(round_trip=0.1), profile=PROFILE)
    link = world.server.links[-1]
    link.receive = lambda receive=link.receive: [data for data in receive() if b'"play"' not in data]
    world.run(1)
    assert again.session.round.awaits_recap
    line.cut_until = world.server.now + 0.5
    world.run(COUNTDOWN + 4)
    resign(world, again)
    world.run(1)
    assert recording(again) == recording(ann)


def test_the_score_is_kept_though_both_players_restart_between_rounds(world):
    lines, profiles = [Line(), Line()], [PROFILE, "b" * 32]
    guests = [world.guest("Ann", line, profile=key) for line, key in zip(lines, profiles, strict=True)]
    world.run(COUNTDOWN + 5)
    resign(world, guests[0])
    for guest, line in zip(guests, lines, strict=True):
        world.kill(guest, line)
    again = [world.guest("Ann", profile=key, ready=False) for key in profiles]
    world.run(2)
    assert list(map(recording, again)) == list(map(recording, guests))
    play_again(world, *again)
    assert (again[0].session.round.start.round, again[0].session.round.start.wins) == (2, (0, 1))


def test_more_rounds_to_win_after_a_match_is_won_begin_a_new_match(world):
    ann, bo = world.pair(options=Options(first_to=1))
    resign(world, ann)
    ann.session.change(Options(first_to=3))
    world.run(1)
    play_again(world, ann, bo)
    assert (bo.session.round.start.options.first_to, bo.session.round.start.wins) == (3, (0, 0))


def test_a_head_start_ends_when_either_of_its_two_players_leaves(world):
    ann, bo = unready_pair(world, options=Options(3, -2))
    assert bo.options.head_start == -2
    bo.leave()
    cy = world.guest("Cy")
    world.run(1)
    assert ann.options == cy.session.options == Options(3, 0)


def test_live_windows_on_one_profile_are_two_players_and_a_watcher(world):
    guests = []
    for intent in "open", "open", "open", "resume":
        guests.append(world.guest(profile=PROFILE, intent=intent))
        world.run(1.5)
    assert [guest.session.seat for guest in guests] == [0, 1, None, None]
    assert [guest.session.ended for guest in guests] == [None, None, None, "replaced"]


def test_a_window_that_only_stutters_keeps_its_seat(world):
    first = world.guest("Ann", line := Line(), profile=PROFILE)
    world.run(1)
    line.up_stalled_until = world.server.now + 3
    world.run(2)
    second = world.guest("Ann", profile=PROFILE)
    world.run(2)
    assert (first.session.ended, first.session.seat, second.session.seat) == (None, 0, 1)


def test_another_profile_cannot_take_a_dead_seat(world):
    world.guest("Ann")
    world.kill(world.guest("Bo", line := Line(), profile=PROFILE), line)
    assert world.guest("Bo", profile="b" * 32).session.welcome.seat is None


def test_a_room_keeps_a_silent_players_seat_for_ten_minutes_unless_the_other_frees_it(world):
    ann = world.guest("Ann", line := Line(), ready=False)
    world.run(1)
    world.visitors.remove(ann)  # Her phone is asleep.
    line.cut_until = world.server.now + 1
    bo = world.guest("Bo", line := Line())
    world.run(PATIENCE - 30, frame=1)
    assert (bo.session.seat, bo.session.opponent.away) == (1, True)
    world.visitors.append(ann)
    line.cut_until = world.server.now + 5
    world.run(3)
    ann.session.unseat_opponent()
    world.run(4)
    assert (bo.session.ended, ann.session.opponent) == ("seat", None)


def test_a_room_whose_host_never_comes_back_is_closed(world):
    world.kill(world.guest("Ann", line := Line()), line)
    world.run(PATIENCE + 3, frame=1)
    assert not world.server.lobby.rooms


@pytest.mark.parametrize("seconds", [1.2, 5, 200])
@pytest.mark.parametrize("hosting", [False, True])
def test_a_servers_own_stall_counts_against_nobody(world, seconds, hosting):
    ann, bo = world.pair()
    before = ticks(ann)
    world.server.stalled_until = world.server.now + seconds
    world.visitors = [bo] if hosting else [ann, bo]
    world.run(seconds, frame=0.2)
    if hosting:
        ann.frame(seconds)
    world.visitors = [ann, bo]
    world.run(12, frame=0.05)
    assert not ann.session.round.match.over
    assert min(ticks(ann), ticks(bo)) > before + 150


def test_a_room_that_went_with_its_server_is_said_to_be_gone(world):
    ann = world.guest("Ann", line := Line())
    world.run(1)
    line.cut_until = world.server.now + 1
    world.run(0.5)
    world.server.lobby = SimulatedServer().lobby
    world.run(2)
    assert ann.session.ended == "gone"


def test_an_address_may_keep_only_a_few_waiting_rooms(world):
    greetings = [hello(f"ROOM{number}0") for number in range(MOST_WAITING_ROOMS_FROM_ONE_ADDRESS + 1)]
    *kept, refused = (world.stranger(greeting, READY) for greeting in greetings)
    assert ({each.dismissal for each in kept}, refused.dismissal) == ({None}, "waiting-rooms")
    assert world.stranger(hello("ELSEWHERE"), address="192.0.2.67").dismissal is None
    world.guest(code=greetings[0].code)
    world.run(1)
    assert world.stranger(replace(greetings[-1], token="c" * 32)).dismissal is None
