"""Laying out and drawing. Code outside this folder imports the names gathered here."""

from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box, Point
from parlour.ui.toolkit.graphics.canvas import Canvas, Look
from parlour.ui.toolkit.graphics.confetti import draw_confetti
from parlour.ui.toolkit.graphics.motion import Timer, ease_in_out, ease_out, part
