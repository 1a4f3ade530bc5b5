"""The time between frames, on a clock that only the test moves."""

import pytest

from parlour.platforms.desktop.frame_clock import FRAME, GLANCE, LONGEST_STEP, FrameClock


class Clock:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch, app_driver):
    app_driver.run()  # takes the new window's events
    monkeypatch.setattr("parlour.platforms.desktop.frame_clock.time", clock := Clock())
    return clock


@pytest.mark.parametrize(
    ("moving", "work", "frames"), [(True, 0.005, 600), (True, 0.04, 250), (False, 0, 60 + 32)]
)
def test_ten_seconds_pass_in_as_many_frames_as_are_needed_and_possible(clock, moving, work, frames):
    pace, steps = FrameClock(), []
    while clock.now < 10:
        clock.sleep(work)
        steps.append(pace.wait(moving))
    assert sum(steps) == pytest.approx(clock.now)
    assert len(steps) == pytest.approx(frames, abs=2)


def test_after_a_long_stall_the_game_does_not_race(clock):
    pace = FrameClock()
    clock.sleep(600)
    assert [pace.wait(True), pace.wait(True)] == [LONGEST_STEP, FRAME]
    assert clock.now == pytest.approx(600 + FRAME)


@pytest.mark.parametrize(
    ("in_events", "elsewhere", "stalled"), [(0.5, 0, True), (0, 4, True), (0.1, 0, False), (0, 2, False)]
)
def test_a_held_title_bar_or_a_stopped_program_is_one_stall_and_a_slow_frame_is_none(
    clock, monkeypatch, in_events, elsewhere, stalled
):
    pace, delays = FrameClock(), [0, in_events]
    monkeypatch.setattr("pygame.event.get", lambda: clock.sleep(delays.pop()) or [])
    monkeypatch.setattr("pygame.display.get_driver", lambda: "windows")
    clock.sleep(elsewhere)
    pace.wait(True)
    assert [pace.take_events()[1], pace.take_events()[1]] == [stalled, False]


def test_a_key_wakes_a_dozing_window_at_the_next_glance_and_is_not_lost(clock, app_driver):
    pace = FrameClock()
    while clock.now < 10:
        pace.wait(False)
    pressed = clock.now
    app_driver.key("m", True)
    assert pace.wait(False) == FRAME
    assert clock.now - pressed == pytest.approx(GLANCE)
    app_driver.run()
    assert app_driver.services.settings.muted
