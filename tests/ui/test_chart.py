"""The one chart: where it puts its lines, bars, labels and markers, and what a click on it means."""

from itertools import pairwise

import pygame
import pytest

from parlour.ui.toolkit.graphics import Box, theme
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.screens import Screen
from parlour.ui.toolkit.widgets import Button, Chart, Column, Plot
from parlour.ui.toolkit.widgets.chart import MOST_POINTS, Bars, Curve, Marker, sampled
from tests.ui.support import text_info

RED = "#ff0000"


def show(driver, plot, pick=None):
    """Show a chart over two buttons, and return the box of its lines."""
    chart = Chart("Chart", plot, pick).grown()

    class Sample(Screen):
        def compose(self):
            return Column(chart, Button("One", print), Button("Two", print), pad=40)

    driver.navigator.push(Sample(driver.navigator, driver.services))
    driver.shell.settle()
    return plot.parts(chart.box)[1]


def colour_at(driver, box, across, up):
    point = box.x + across * box.w, box.bottom - up * box.h
    return driver.picture().get_at([int(each * driver.canvas.scale) for each in point])


def labels(driver):
    return {sprite.text_info.text: sprite.text_info.box for sprite in text_info(driver)}


def test_a_line_goes_through_its_points(driver):
    box = show(driver, Plot(10, lines=(Curve(((0, 0), (4, 0.8), (10, 0.8)), RED),)))
    assert colour_at(driver, box, 0.7, 0.8).r > 200
    assert colour_at(driver, box, 0.7, 0.7).r < 60


def test_a_bar_reaches_its_point_and_is_as_wide_as_it_says(driver):
    box = show(driver, Plot(10, bars=(Bars(((5, 0.75),), RED, width=2),)))
    places = (0.41, 0.74), (0.59, 0.02), (0.39, 0.3), (0.61, 0.3), (0.5, 0.77)
    inside = [colour_at(driver, box, *place) == pygame.Color(RED) for place in places]
    assert inside == [True, True, False, False, False]


def test_labels_stand_at_even_steps_and_inside_the_chart(driver):
    box = show(driver, Plot(3, scale=("low", "mid", "top"), axis=("a", "b", "c", "d")))
    boxes = labels(driver)
    assert [boxes[name].centre[1] for name in ("low", "mid", "top")] == pytest.approx(
        [box.bottom, box.centre[1], box.y]
    )
    assert [boxes["a"].x, boxes["b"].centre[0], boxes["c"].centre[0], boxes["d"].right] == pytest.approx(
        [box.x + box.w * third / 3 for third in range(4)]
    )
    assert boxes["top"].y >= driver.navigator.top.form.root.children[0].box.y


@pytest.mark.parametrize("x", [0, 50, 100])
def test_discs_at_one_place_are_moved_apart_in_order_and_stay_inside(driver, x):
    box = show(driver, Plot(100, markers=tuple(Marker(x, number=number) for number in range(1, 6))))
    discs = [labels(driver)[number] for number in "12345"]
    edges = [Box(0, 0, box.x, 0), *discs, Box(box.right, 0, 0, 0)]
    assert all(left.right <= right.x + 0.01 for left, right in pairwise(edges))


def test_a_marker_is_lit_only_while_its_control_has_the_focus(driver):
    show(driver, Plot(2, markers=(Marker(1, number=7, lit_with="Two"),)))
    assert colour_at(driver, labels(driver)["7"], 0.15, 0.5) == pygame.Color(theme.CHOSEN)
    driver.tap(Action.DOWN)
    assert colour_at(driver, labels(driver)["7"], 0.15, 0.5) == pygame.Color(theme.ACCENT)


def test_a_click_picks_its_x_and_one_on_the_scale_picks_the_start(driver):
    picked = []
    box = show(driver, Plot(80, scale=("0", "1")), picked.append)
    for x in box.x + box.w / 4, box.x - 10:
        driver.click((x, box.centre[1]))
    assert picked == pytest.approx([20, 0])


def test_a_chart_with_nothing_to_pick_is_no_control(driver):
    show(driver, Plot(1))
    assert [control.name for control in driver.widgets()] == ["One", "Two"]


def test_a_plot_of_a_game_that_has_not_begun_can_be_drawn(driver):
    lines = Curve(()), Curve(((0, 0.5),), shaded=True)
    show(driver, Plot(0, lines, (Bars((), RED),), markers=(Marker(0),), scale=("low",), axis=("start",)))
    driver.picture()
    assert {"low", "start"} <= set(labels(driver))


@pytest.mark.parametrize("last", [0, 1, MOST_POINTS, MOST_POINTS + 1, 100_000])
def test_samples_are_few_and_include_both_ends(last):
    samples = sampled(last)
    assert (samples[0], samples[-1]) == (0, last)
    assert samples == sorted(set(samples))
    assert min(last, MOST_POINTS / 2) <= len(samples) <= MOST_POINTS + 1
