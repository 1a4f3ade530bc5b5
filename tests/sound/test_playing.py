"""What reaches the device, as SDL's disk driver records it, many times faster than it would be heard."""

import threading
import time
from unittest.mock import Mock

import numpy as np
import pygame
import pytest
from pygame._sdl2 import audio

from parlour.platforms.desktop.mixer import BUFFER, RATE, Mixer
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.music import CALM, Mood
from parlour.ui.toolkit.sound import Sound
from tests.sound.measuring import effect, level, mixed, peak

FRAME = 1 / 60
FULLEST = Mood("tetraswap", fullness=1, drive=1)
PATIENCE = 30  # seconds to wait for another thread


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


class Speakers:
    """A `Sound`, and what it has played."""

    def __init__(self, path):
        self.path = path
        self.settings = Settings(volume=100, music_volume=0)
        self.mixer = Mixer()
        self.sound = Sound(self.settings, self.mixer)

    def start_music(self, mood):
        self.settings.music_volume = 100
        self.mixer.open()
        self.sound.follow(mood)
        wait_for(lambda: self.sound.update(FRAME) or pygame.mixer.get_busy())
        self.run(3)

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.mixer.update(FRAME)
            self.sound.update(FRAME)

    def recording(self):
        rows = self.path.stat().st_size // 4
        return np.fromfile(self.path, np.int16, 2 * rows).reshape(rows, 2) / 2**15

    def listen(self, seconds):
        """Return what plays next, leaving out the buffers that were mixed already."""
        start = len(self.recording()) + 8 * BUFFER
        end = start + round(seconds * RATE)
        wait_for(lambda: self.path.stat().st_size >= 4 * end)
        return self.recording()[start:end]

    def volume_of(self, mood, seconds=1):
        """Check that the mood's mix is playing and nothing else, and return how loudly."""
        heard, piece = self.listen(seconds), mixed(mood)
        spectra = np.fft.rfft(piece[:, 0]) * np.fft.rfft(heard[:, 0], len(piece)).conj()
        energy = np.cumsum(np.resize(piece[:, 0], len(piece) + len(heard)) ** 2)
        likeness = np.fft.irfft(spectra) / np.sqrt(energy[len(heard) :] - energy[: len(piece)])
        expected = np.roll(piece, -likeness.argmax(), axis=0)[: len(heard)]
        volume = np.sum(heard * expected) / np.sum(expected**2)
        assert level(heard - volume * expected + 1e-9) < level(heard) - 35
        return volume


@pytest.fixture
def speakers(tmp_path, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    yield Speakers(tmp_path / "sound.raw")
    pygame.mixer.quit()


@pytest.mark.parametrize(
    ("pans", "gains"),
    [([0], [1, 1]), ([-1], [1, 0]), ([0.6], [0.4, 1]), ([-1, 1], [1, 1]), ([1, 1], [0, 1])],
    ids=["middle", "left", "to the right", "both wells at once", "not doubled"],
)
def test_an_effect_sounds_from_its_side(speakers, pans, gains):
    speakers.mixer.open()
    for pan in pans:
        speakers.sound.play("stone", pan)
    speakers.listen(0.5)
    heard = np.abs(speakers.recording()).max(axis=0) / peak(effect("stone"))
    assert heard == pytest.approx(gains, abs=0.01)


def test_the_layers_stay_in_step_though_the_mixer_runs_between_their_starts(speakers, monkeypatch):
    channel, delays = pygame.Channel, iter([0, 0, 0.02, 0.02])
    monkeypatch.setattr(pygame, "Channel", lambda number: time.sleep(next(delays, 0)) or channel(number))
    speakers.start_music(FULLEST)
    assert speakers.volume_of(FULLEST, seconds=10) == pytest.approx(1, abs=0.02)


def test_the_music_follows_the_mood_and_its_own_volume(speakers):
    speakers.start_music(CALM)
    speakers.settings.music_volume, speakers.settings.volume = 50, 0
    half_full = Mood("tetraswap", fullness=0.3)
    for mood in Mood("tetraswap"), half_full, CALM:
        speakers.sound.follow(mood)
        speakers.run(3)
        assert speakers.volume_of(mood) == pytest.approx(0.25, abs=0.01)


def test_the_music_ducks_for_a_big_effect_and_comes_back(speakers):
    speakers.start_music(CALM)
    speakers.sound.play("victory")
    speakers.run(0.5)
    speakers.listen(2)
    assert speakers.volume_of(CALM) == pytest.approx(0.4, abs=0.02)
    speakers.run(3)
    assert speakers.volume_of(CALM) == pytest.approx(1, abs=0.02)


def test_a_change_of_piece_fades_in_small_steps_however_long_the_frames(speakers):
    speakers.start_music(CALM)
    speakers.sound.follow(FULLEST)
    volumes = []
    for _ in range(40):
        speakers.sound.update(0.25)
        volumes.append(pygame.Channel(0).get_sound().get_volume())
    assert (min(volumes), volumes[-1]) == (0, 1)
    assert peak(np.diff([1, *volumes])) < 0.08


def test_nothing_is_mixed_while_the_music_is_off_or_muted(speakers):
    speakers.start_music(CALM)
    for name, off, on in ("music_volume", 0, 5), ("muted", True, False):
        setattr(speakers.settings, name, off)
        speakers.run(FRAME)
        assert not speakers.listen(0.1).any()
        assert not pygame.mixer.get_busy()
        setattr(speakers.settings, name, on)
        speakers.run(1)
        assert speakers.listen(1).any()


def test_a_hidden_window_is_silent_except_when_it_calls(speakers):
    speakers.start_music(CALM)
    speakers.sound.window_hidden = True
    speakers.run(FRAME)
    speakers.sound.play("victory")
    assert not speakers.listen(0.1).any()
    silent_until = len(speakers.recording())
    speakers.sound.call("victory")
    speakers.listen(0.2)
    assert speakers.recording()[silent_until:].any()


def test_no_frame_calls_the_mixer_while_the_music_is_decoded(speakers, monkeypatch):
    speakers.mixer.open()
    decoded = threading.Event()
    monkeypatch.setattr(pygame, "Sound", lambda path: decoded.wait(PATIENCE))
    monkeypatch.setattr(pygame, "Channel", channel := Mock())
    speakers.settings.music_volume = 50
    speakers.run(1)
    speakers.sound.play("victory")
    speakers.sound.hush()
    speakers.listen(0.1)
    decoded.set()
    assert not speakers.recording().any()
    assert not channel.called


def test_with_no_device_the_mixer_is_left_alone_until_one_is_plugged_in(speakers, monkeypatch):
    with monkeypatch.context() as unplugged:
        unplugged.setattr(audio, "get_audio_device_names", list)
        speakers.mixer.open()
        speakers.mixer.open()
        speakers.sound.play("confirm")
        assert not pygame.mixer.get_init()
    speakers.mixer.open()
    speakers.sound.play("confirm")
    speakers.listen(1)
    speakers.mixer.open()  # This must not start the device, and its recording, afresh.
    assert speakers.recording().any()


def test_sound_returns_when_the_only_device_comes_back(speakers, monkeypatch):
    speakers.start_music(CALM)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(audio, "get_audio_device_names", list)
        speakers.mixer.lose_device()
        speakers.run(1)
        speakers.sound.play("confirm")
        assert not speakers.listen(0.1).any()
    speakers.path.unlink()  # Only a device that is opened afresh makes the file again.
    speakers.mixer.open()
    speakers.run(3)
    assert speakers.volume_of(CALM) == pytest.approx(1, abs=0.02)


def test_sound_moves_to_a_device_that_remains(speakers):
    speakers.mixer.open()
    speakers.path.unlink()
    speakers.mixer.lose_device()
    speakers.run(1)
    speakers.sound.play("confirm")
    speakers.listen(0.5)
    assert speakers.recording().any()


def test_with_no_driver_all_is_silent_and_nothing_is_said(speakers, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speakers.settings.music_volume = 50
    speakers.mixer.open()
    speakers.sound.play("victory")
    speakers.run(1)
    speakers.sound.hush()
    assert not pygame.mixer.get_init()
    assert capfd.readouterr() == ("", "")
