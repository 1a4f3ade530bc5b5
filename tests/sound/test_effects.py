"""The committed effects are clean, in proportion, and what the art tool makes."""

import io
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from parlour.platforms.desktop.mixer import RATE, SOUNDS
from parlour.ui.toolkit.sound import BIG_EFFECTS
from tests.sound.measuring import effect, level, peak, share_on, spectrum
from tools.art.sounds import record_all

CHAIN = [f"clear-{link}" for link in range(1, 9)]
FREQUENT = ["focus", "deal", "flip", "sweep", "move", "select", "swap", "land"]
RARE = ["war", "war-won", "victory", "solved", "game-over", "new-best", "rung-beaten"]
VERSUS = ["attack-sent", "attack", "cancel", "stone", "stone-break"]
OTHERS = ["confirm", "back", "out", "ace", "refuse", "danger", "warning", "speed-up", "count", "go"]
EFFECTS = CHAIN + FREQUENT + RARE + VERSUS + OTHERS + ["run-2", "run-3", "run-4", "run-5", "run-fell"]


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_audible_unclipped_and_free_of_clicks_at_its_ends(name):
    signal = effect(name)
    assert len(signal) / RATE < (0.4 if name in FREQUENT else 2)
    assert 0.03 < peak(signal) < 0.5
    assert peak(signal[:2]) < 0.001
    assert peak(signal[-10:]) < 0.001


def test_frequent_effects_are_much_quieter_than_rare_ones():
    assert 2 * max(peak(effect(name)) for name in FREQUENT) < min(peak(effect(name)) for name in RARE)


def test_the_early_warning_is_softer_than_the_last():
    assert level(effect("danger")) < level(effect("warning")) - 1


def test_the_music_ducks_for_every_rare_effect_and_no_frequent_one():
    assert set(RARE) <= BIG_EFFECTS <= set(EFFECTS) - set(FREQUENT)


@pytest.mark.parametrize(("earlier", "later"), list(pairwise(CHAIN)))
def test_each_link_of_a_chain_is_higher_louder_and_longer(earlier, later):
    def pitch(name):
        frequencies, shares = spectrum(effect(name)[: RATE // 10])
        return frequencies[shares.argmax()]

    opening = slice(round(0.4 * RATE))
    assert pitch(later) > 1.1 * pitch(earlier)
    assert level(effect(later)[opening]) > level(effect(earlier)[opening]) + 1
    assert len(effect(later)) > len(effect(earlier))


@pytest.mark.parametrize("name", CHAIN)
def test_a_clear_is_in_the_pentatonic_scale_of_a_minor(name):
    assert share_on("ACDEG", effect(name)) > 0.9


def test_the_generator_reproduces_the_effects():
    recorded = record_all()
    assert set(recorded) == {f"{name}.wav" for name in EFFECTS} == {path.name for path in SOUNDS.iterdir()}
    for name in EFFECTS:
        fresh, _ = soundfile.read(io.BytesIO(recorded[f"{name}.wav"]))
        # Platforms may round a sine differently in its last place.
        assert np.allclose(fresh, effect(name), rtol=0, atol=2**-15), name
