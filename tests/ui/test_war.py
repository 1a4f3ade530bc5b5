"""War on its table: the pointer rule, the controls, the timeline and the end."""

import re

import pytest

from parlour.store.examples import example
from parlour.ui.kit import clipboard
from parlour.ui.kit.inputs import Action, PointerDown
from parlour.war import Deal, Game, play
from tests.ui.support import BACK, LEFT, RIGHT, SELECT, UP, lettering, top, words


def watch(studio, deal=None, pointing=False):
    studio.point(studio.stage.area.centre if pointing else None)
    studio.open(Game(deal or Deal.from_seed(1)))
    return studio.stage.top


def click_table(studio, times=1):
    for _ in range(times):
        studio.stage.handle(PointerDown(studio.stage.area.centre))


def test_it_plays_itself_at_about_a_round_a_second(studio):
    screen = watch(studio)
    studio.run(60)
    assert 48 <= screen.game.rounds <= 60


def test_at_top_speed_a_usual_game_takes_about_ten_seconds(studio):
    screen = watch(studio, Deal.from_seed(0))  # 290 rounds
    studio.tap(*[UP] * 8)
    studio.run(8)
    assert not screen.pacing.over
    studio.run(4)
    assert screen.pacing.over


def test_with_the_pointer_there_from_the_start_one_step_plays_and_the_table_says_why_it_holds(studio):
    watch(studio, example("short").deal, pointing=True)
    studio.run(10)
    assert studio.stage.title == "War: round 1 (paused)"
    for text in (
        "Ann takes 2 cards",
        "WINS",
        "4 cards",
        "pointer is on the table",
        "Click",
        "move off",
        "10 of the 52",
    ):
        assert text in words(studio)


def test_a_double_war_stops_twice(studio):
    watch(studio, example("double-war").deal, pointing=True)
    for title in "1 (war 1)", "1 (war 2)", "1", "2":
        studio.run(5)
        assert studio.stage.title == f"War: round {title} (paused)"
        assert ("WAR" in words(studio)) == ("war" in title)
        click_table(studio)


def test_fast_clicks_hurry_and_none_is_lost(studio):
    screen = watch(studio, pointing=True)
    click_table(studio, 20)
    studio.run(3)
    assert screen.pacing.steps == 21
    assert screen.pacing.holding


def test_the_end_drops_queued_clicks_and_ignores_new_ones_for_a_second(studio):
    screen = watch(studio, example("short").deal, pointing=True)
    click_table(studio, 50)
    while top(studio) != "WarEnding":
        studio.run(1 / 60)
    studio.run(0.9)
    studio.choose("Play again")
    assert studio.stage.title == "War: round 8 (game over)"
    studio.run(0.2)
    studio.choose("Play again")
    studio.run(5)
    assert studio.stage.top is not screen
    assert studio.stage.top.pacing.steps == 1


def test_the_pointer_on_a_button_or_a_panel_does_not_hold(studio):
    screen = watch(studio)
    for point in screen.toolbar.widgets[0].box.centre, (studio.stage.area.right - 60, 400):
        studio.point(point)
        before = screen.pacing.steps
        studio.run(5)
        assert screen.pacing.steps > before + 1


def test_a_pause_holds_wherever_the_pointer_goes(studio):
    screen = watch(studio, pointing=True)
    studio.tap(SELECT)
    studio.point(None)
    studio.run(5)
    assert screen.pacing.steps == 1
    studio.choose("Pause")
    studio.run(3)
    assert screen.pacing.steps > 2


def test_resuming_by_key_overrules_a_resting_pointer_until_it_moves(studio):
    screen = watch(studio, pointing=True)
    studio.tap(SELECT, SELECT)
    studio.run(5)
    assert screen.pacing.steps > 3
    studio.point((400, 300))
    studio.run(3)
    assert screen.pacing.holding


def test_resuming_by_mouse_leaves_the_pointer_in_charge(studio):
    screen = watch(studio)
    studio.tap(BACK)
    studio.choose("Resume")
    studio.run(5)
    assert screen.pacing.holding


def test_keys_step_both_ways_and_hold(studio):
    screen = watch(studio)
    studio.tap(RIGHT, RIGHT, RIGHT)
    studio.run(5)
    assert screen.pacing.steps == 4
    studio.tap(LEFT)
    studio.run(5)
    assert screen.pacing.steps == 3
    studio.tap(Action.FIRST, LEFT)
    assert "The cards are dealt" in words(studio)


def test_end_skips_to_the_result_which_tells_the_story(studio):
    screen = watch(studio, Deal.from_seed(0))
    studio.tap(Action.LAST)
    studio.run(1.1)
    assert "| 52 cards |" in words(studio, screen)
    for text in (
        "Player 1 wins!",
        "290",
        "18",
        "Biggest pot",
        "lowest point",
        "new deal",
        "Same cards",
        "Main menu",
    ):
        assert text in words(studio)


def test_a_click_on_the_log_or_the_chart_goes_back_to_that_round(studio):
    screen = watch(studio)
    studio.run(30)
    wanted = str(screen.game.rounds - 3)
    entry = next(sprite for sprite in lettering(studio) if sprite.lettering.text == wanted)
    studio.click(entry.lettering.box.centre)
    studio.run(2)
    assert studio.stage.title == f"War: round {wanted} (paused)"
    start_of_chart = next(
        sprite for sprite in lettering(studio) if sprite.lettering.text == "Deal"
    ).lettering.box
    studio.click((start_of_chart.x, start_of_chart.y - 40))
    assert screen.pacing.steps == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_counts_on_show_always_add_up(studio, players):
    screen = watch(studio, Deal.from_seed(3, players))
    for steps in range(0, len(play(screen.game.deal).positions), 17):
        screen.pacing.go_to(steps)
        counts = [
            int(text.split()[0])
            for text in words(studio).split(" | ")
            if text.partition(" ")[2] in ("card", "cards")
        ]
        assert sum(counts) + screen.game.positions[steps].pot == 52


def test_the_same_cards_play_again_from_the_start_and_are_listed_once(studio):
    screen = watch(studio, example("short").deal)
    for _ in range(2):
        studio.run(15)
        studio.choose("Same cards")
        studio.point(None)
        studio.run(1)
        assert (studio.stage.top, studio.stage.title) == (screen, "War: round 1")
    assert len(studio.home.games.recent()) == 1


def test_the_deal_can_be_copied_as_a_command(studio):
    watch(studio, Deal.from_seed(7, 3))
    studio.tap(BACK)
    studio.choose("Copy")
    assert clipboard.paste() == "parlour war --seed 7 --players 3"


def test_a_game_that_is_left_goes_on_from_the_same_step_and_ends_among_the_recent_ones(studio):
    screen = watch(studio)
    screen.pacing.go_to(40)
    title = studio.stage.title
    studio.stage.go_home()
    studio.choose("Continue")
    studio.tap(SELECT)
    assert (studio.stage.top.pacing.steps, studio.stage.title) == (40, title)
    studio.tap(Action.LAST)
    studio.run(0.1)
    assert studio.home.games.saves() == []
    assert [save.game.round for save in studio.home.games.recent()] == [518]


def test_a_far_jump_is_spread_over_frames(studio, monkeypatch):
    monkeypatch.setattr("parlour.ui.war.pacing.STEPS_PER_FRAME", 100)
    screen = watch(studio)
    studio.tap(Action.LAST)
    assert screen.pacing.steps < 110
    studio.run(0.2)
    assert studio.stage.title == "War: round 518 (game over)"


def test_a_game_left_on_its_last_step_ends_when_it_is_continued(studio):
    watch(studio)
    studio.tap(Action.LAST)
    studio.stage.go_home()
    studio.choose("Continue")
    studio.tap(SELECT)
    studio.run(0.1)
    assert (top(studio), studio.home.games.saves()) == ("WarEnding", [])


def test_dealing_again_and_again_pushes_no_real_game_out(studio):
    watch(studio).pacing.go_to(40)
    for _ in range(25):
        studio.tap(BACK)
        studio.choose("New deal")
        studio.run(1)
    assert [save.game.step for save in studio.home.games.saves()] == [40]


def test_the_timeline_can_be_clicked_from_the_end_screen(studio):
    screen = watch(studio, example("short").deal)
    studio.run(15)
    entry = next(sprite for sprite in lettering(studio, screen) if sprite.lettering.text == "3")
    studio.click(entry.lettering.box.centre)
    assert studio.stage.title == "War: round 3 (paused)"


def test_the_log_stays_full_after_going_back(studio):
    screen = watch(studio)
    listed = []
    for steps in 40, 0:
        screen.pacing.go_to(steps)
        studio.run(0.1)
        listed.append(len(re.findall(r"takes \d+ \|", words(studio))))
    assert listed[0] == listed[1] > 3


def test_the_table_tells_the_end_in_whole_sentences(studio):
    screen = watch(studio, example("endless").deal)
    studio.run(15)
    assert "An endless game. After 6 rounds" in words(studio, screen)
