"""Every scene at every size: text stays in its box and clear of other text, and every control is in reach."""

from contextlib import closing
from random import Random

import pytest
from coloraide import Color

from parlour.tetraswap.score import Tally
from parlour.ui.toolkit.graphics import theme
from parlour.ui.war.drawing import felt, marks, plates, seating, verdict_banner
from tests.ui.layout_checks import check_at, use_the_longest_names
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver
from tools.screenshots import PHONES, SIZES


@pytest.fixture(params=SCENES)
def scene(request, tmp_path, monkeypatch):
    """With the longest names, and scores of seven digits. Fresh seeds are the same on every run."""
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    monkeypatch.setattr(Tally, "score", property(lambda tally: 8_888_888))
    with closing(ScreenDriver(tmp_path, (800, 600))) as driver:
        use_the_longest_names(driver)
        SCENES[request.param](driver)
        yield driver


def test_a_scene_survives_resizing_with_nothing_cut_overlapped_or_out_of_reach(scene):
    for size in *SIZES, *PHONES:
        check_at(scene, size)


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        *(
            (text, ground)
            for text in (theme.DIM, theme.ALERT, theme.ACCENT)
            for ground in (theme.PANEL, theme.RAISED)
        ),
        (theme.TEXT, theme.CHOSEN),
        (theme.ON_ACCENT, theme.ACCENT),
        (theme.WHITE, theme.ALERT_GROUND),
        # On War's table: the hint, the sign that it holds, the plates, the tags on cards, and the ribbons.
        (theme.TEXT, felt.SHADE),
        (theme.GROUND, theme.WHITE),
        *((text, plates.GROUND) for text in (theme.TEXT, theme.ACCENT, *dict(seating.MARKS).values())),
        *((mark.ink, mark.ground) for mark in (marks.WINNER, marks.LONE_TIE, *marks.TWO_TIES)),
        *((ribbon.ink, ribbon.ground) for ribbon in verdict_banner.RIBBONS.values()),
    ],
)
def test_text_has_enough_contrast(text, ground):
    assert Color(text).contrast(ground) >= 4.5
