"""Honest players, over good lines and bad, in simulated time."""

import pytest

from parlour.net.protocol import COUNTDOWN, MOST_COMMANDS, PATIENCE, Terms
from parlour.net.server import room
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.replay.playback import replay
from tests.net.support import recording, resign, ticks
from tools.network.simulated import Line
from tools.network.trial import FRAME, Trial


@pytest.mark.parametrize("seed", [1, 2])
def test_bots_agree_with_each_other_and_with_a_local_match_through_stalls_and_cuts(seed):
    trial = Trial(seed, level=5)
    assert trial.play().result.finished
    assert trial.mishaps


def test_at_300_ms_a_key_acts_at_once_and_the_game_never_waits(world):
    ann, bo = world.pair(Line(0.3, 0.05), Line(0.3, 0.05))
    world.run(15)
    ann.session.round.apply(Key.RIGHT)
    assert ann.session.round.match.wells[0].cursor == Cell(1, 0)
    assert bo.session.round.match.wells[0].cursor == Cell(0, 0)
    world.run(1)
    assert bo.session.round.match.wells[0].cursor == Cell(1, 0)
    assert (ann.waits, bo.waits) == (0, 0)
    assert ticks(ann) > 15 * 60
    assert all(300 <= trip <= 450 for trip in ann.session.status.round_trips)


def test_clocks_that_differ_by_one_percent_do_not_drift_apart(world):
    ann, bo = world.pair(Line(0.2), Line(0.2))
    for _ in range(45 * 60):  # Left alone, they would be 27 ticks apart.
        world.server.advance(FRAME)
        ann.frame(FRAME * 1.01)
        bo.frame(FRAME)
    assert not ann.session.round.match.over
    assert abs(ticks(ann) - ticks(bo)) <= 5
    assert (ann.waits, bo.waits) == (0, 0)


@pytest.mark.parametrize("silently", [False, True])
def test_a_cut_stops_both_and_play_goes_on_after_a_countdown(world, silently):
    ann, bo = world.pair(None, line := Line(cut_silently=silently))
    line.cut_until = world.server.now + 4
    bo.session.round.apply(Key.UP)
    world.run(3)
    assert ann.session.paused
    assert ann.session.absent == [1]
    assert not bo.session.connected
    world.run_until(lambda: not (ann.session.paused or bo.session.paused))
    stopped_at = ticks(ann), ticks(bo)
    world.run(COUNTDOWN - 0.5)
    assert (ticks(ann), ticks(bo)) == stopped_at
    world.run(2)
    assert ticks(ann) > stopped_at[0]
    assert ann.session.round.match.wells[1].cursor == Cell(0, 1)


def test_no_absence_decides_a_round_for_as_long_as_the_other_player_waits(world):
    ann, bo = world.pair(None, line := Line())
    world.visitors.remove(bo)  # His phone is asleep.
    line.cut_until = world.server.now + 1
    world.run(2 * PATIENCE, frame=1)
    assert (ann.session.paused, ann.session.ended) == (True, None)
    before = ticks(ann)
    world.visitors.append(bo)
    world.run(COUNTDOWN + 4)
    assert min(ticks(ann), ticks(bo)) > before + 60


@pytest.mark.parametrize("way", ["call_off", "leave"])
def test_whoever_stays_may_call_the_round_off_and_whoever_returns_learns_that(world, way):
    ann, bo = world.pair(None, line := Line(), player="normal")
    world.run(5, frame=0.05)
    line.cut_until = world.server.now + 40
    world.run(35, frame=0.1)
    getattr(ann.session, way)()
    world.run(10, frame=0.1)
    assert (bo.session.abandoned, bo.session.round.called_off_by, bo.session.ended) == (True, 0, None)
    for kept in recording(ann), recording(bo):
        assert (kept.result.finished, kept.result.ticks > 300, len(kept.entries) > 5) == (False, True, True)
        assert replay(kept).result == kept.result


def test_after_a_round_that_was_called_off_the_score_goes_on(world):
    ann, bo = world.pair()
    for end_round in lambda: resign(world, bo), bo.session.call_off:
        end_round()
        world.run(1)
        for guest in ann, bo:
            guest.session.set_ready(ready=True)
        world.run(COUNTDOWN + 1)
    assert (bo.session.round.start.round, bo.session.round.start.wins) == (3, (1, 0))


@pytest.mark.parametrize("called_off", [False, True])
def test_a_win_counts_only_once_the_server_has_the_commands_that_lead_to_it(world, called_off):
    ann, bo = world.pair(None, line := Line())
    line.up_stalled_until = world.server.now + 4
    world.run(0.3)
    resign(world, ann)
    assert (bo.session.round.match.winner, bo.session.finished) == (1, False)
    if called_off:
        ann.session.call_off()
    world.run(5)
    assert recording(ann).result.winner == recording(bo).result.winner == (None if called_off else 1)
    assert replay(recording(bo)).result == recording(bo).result


def test_a_vanished_server_leaves_the_match_unfinished(world):
    ann, _ = world.pair(line := Line(), line)
    line.cut_until = float("inf")
    world.run(PATIENCE - 5, frame=1)
    assert ann.session.paused
    world.run(10, frame=1)
    assert (ann.session.ended, ann.session.abandoned) == ("dropped", True)
    assert replay(recording(ann)).result == recording(ann).result


@pytest.mark.parametrize("slower", [0, 1])
def test_a_host_who_leaves_forfeits_though_the_server_goes_too(world, slower):
    guests = world.pair()
    guests[slower].session.countdown = 0.5
    world.run(1)
    guests[0].session.leave(forfeit=True)
    world.server.stop()
    world.run(1)
    assert guests[1].session.ended == "stopped"
    assert guests[1].session.finished
    assert recording(guests[1]).result.winner == 1


def test_a_rematch_needs_both_and_keeps_the_score_until_a_newcomer_sits_down(world):
    ann, bo = world.pair(terms=Terms(level=2))
    first = ann.session.round
    resign(world, bo)
    ann.session.set_ready(ready=True)
    world.run(1)
    assert ann.session.round is first
    assert bo.session.opponent.ready
    bo.session.set_ready(ready=True)
    world.run(1)
    assert ann.session.round.wins == bo.session.round.wins == (1, 0)
    assert bo.session.round.match.setup.level == 2
    bo.session.leave(forfeit=True)
    world.run_until(lambda: ann.session.finished)
    assert (ann.session.round.wins, ann.session.opponent) == ((2, 0), None)
    cy = world.guest("Cy")
    world.run(1)
    assert cy.session.round is None
    ann.session.set_ready(ready=True)
    world.run(1)
    assert cy.session.round.start == ann.session.round.start
    assert cy.session.round.wins == (0, 0)


def test_a_request_for_a_rematch_survives_a_cut(world):
    ann, bo = world.pair(line := Line())
    resign(world, bo)
    line.cut_until = world.server.now + 2
    ann.session.set_ready(ready=True)
    bo.session.set_ready(ready=True)
    world.run(4)
    assert ann.session.round.start.round == 2


def test_a_late_watcher_catches_up_and_a_stalled_one_holds_nobody_up(world):
    ann, bo = world.pair(player="easy")
    world.run(8)
    cy, di = world.guest("Cy"), world.guest("Di", line := Line())
    line.down_stalled_until = line.up_stalled_until = world.server.now + 3
    world.run(2)
    assert (cy.session.seat, ann.session.status.watchers) == (None, 2)
    assert ticks(ann) - cy.session.round.match.ticks < 30
    assert (ann.waits, bo.waits, ann.session.paused) == (0, 0, False)
    resign(world, ann)
    world.run(2)
    assert recording(cy) == recording(di) == recording(ann) == recording(bo)


def test_a_player_who_presses_too_much_is_not_thrown_out_and_can_still_resign(world):
    ann, bo = world.pair()
    for _ in range(22):
        for key in [Key.UP, Key.DOWN] * 550:
            ann.session.round.apply(key)
        world.run(0.1)
    resign(world, ann)
    assert len(recording(bo).entries) == MOST_COMMANDS - 1
    assert recording(bo).result.winner == 1


def test_the_next_round_waits_for_a_player_who_is_ready_but_away(world):
    ann, bo = world.pair(line := Line())
    resign(world, bo)
    ann.session.set_ready(ready=True)
    world.run(0.2)
    line.cut_until = world.server.now + 2
    bo.session.set_ready(ready=True)
    world.run(1)
    assert bo.session.round.start.round == 1


def test_a_room_stays_open_while_rounds_keep_starting(world, monkeypatch):
    monkeypatch.setattr(room, "IDLE_SECONDS", 8)
    ann, bo = world.pair()
    resign(world, bo)
    ann.session.set_ready(ready=True)
    bo.session.set_ready(ready=True)
    world.run(4, frame=0.05)
    assert ann.session.ended is None


def test_a_watcher_who_joins_a_round_under_way_gets_no_countdown(world):
    world.pair()
    cy = world.guest("Cy")
    world.run(0.2)
    assert cy.session.round
    assert cy.session.countdown == 0


def test_a_click_outside_the_well_is_not_sent(world):
    ann, bo = world.pair()
    assert ann.session.round.apply(Cell(-1, 0)) == []
    world.run(0.3)
    assert recording(ann).entries == recording(bo).entries == ()


def test_sides_that_differ_only_in_a_score_find_that_out(world):
    ann, bo = world.pair()
    well = ann.session.round.match.wells[0]
    well._tally = well.tally._replace(chain_bonus=1)
    world.run(0.5)
    assert bo.session.ended == "disagreement"
