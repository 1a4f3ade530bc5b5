"""War on its table: the pointer rule, the controls, the timeline and the end."""

import re

import pytest

from parlour.store.examples import example
from parlour.ui.destinations import Resume
from parlour.ui.toolkit.input.inputs import Action, PointerDown, Scrolled
from parlour.ui.toolkit.widgets.form import NOTCH
from parlour.ui.war.panels.log import ENTRY_HEIGHT
from parlour.war import Deal, Game, Rules, play
from tests.ui.support import BACK, LEFT, RIGHT, SELECT, UP, text_info, words


def watch(driver, deal=None, pointing=False):
    driver.point(driver.navigator.area.centre if pointing else None)
    driver.open(Game(deal or Deal.from_seed(1)))
    return driver.navigator.top


def click_table(driver, times=1):
    for _ in range(times):
        driver.shell.handle(PointerDown(driver.navigator.area.centre))


def leave_and_continue(driver):
    driver.navigator.go_home()
    driver.open(Resume(driver.services.data.games.saves()[0]))


def cards_on_show(driver):
    """Where each card that the table draws lies, by its picture's name."""
    drawn = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "parlour.ui.war.drawing.piles.draw_card", lambda _, name, box: drawn.update({name: box})
        )
        text_info(driver)
    return drawn


def test_it_plays_itself_at_about_a_round_a_second(driver):
    screen = watch(driver)
    driver.run(60)
    assert 48 <= screen.game.rounds <= 60


def test_at_top_speed_a_usual_game_takes_about_ten_seconds(driver):
    screen = watch(driver, Deal.from_seed(0))  # 290 rounds
    driver.tap(*[UP] * 8)
    driver.run(8)
    assert not screen.pacing.over
    driver.run(5)
    assert screen.pacing.over


def test_with_the_pointer_there_from_the_start_one_step_plays_and_the_table_says_why_it_holds(driver):
    watch(driver, example("short").deal, pointing=True)
    driver.run(10)
    assert driver.shell.title == "War: round 1 (paused)"
    for text in (
        "Ann takes 2 cards",
        "WINS",
        "4 cards",
        "Held by the pointer",
        "Click",
        "move away",
        "10 of the 52",
    ):
        assert text in words(driver)


def test_a_double_war_stops_twice(driver):
    watch(driver, example("double-war").deal, pointing=True)
    for title in "1 (war 1)", "1 (war 2)", "1", "2":
        driver.run(5)
        assert driver.shell.title == f"War: round {title} (paused)"
        assert ("WAR" in words(driver)) == ("war" in title)
        click_table(driver)


def test_fast_clicks_hurry_and_none_is_lost(driver):
    screen = watch(driver, pointing=True)
    click_table(driver, 20)
    driver.run(3)
    assert screen.pacing.steps == 21
    assert screen.pacing.holding


@pytest.mark.parametrize("pace", ["steady", "highlights"])
def test_the_deciding_round_holds_and_no_click_on_the_table_starts_another_game(driver, pace):
    driver.services.settings.war_pace = pace
    screen = watch(driver, example("short").deal, pointing=True)
    click_table(driver, 50)
    driver.run(10)
    for cell in screen.table.grid(12, 12):
        driver.click(cell.centre)
        driver.run(0.05)
    assert (driver.navigator.top, driver.shell.title) == (screen, "War: round 8 (game over)")
    assert all(text in words(driver) for text in ("wins the game!", "WINS", "Out", "Play again"))
    assert {str(pile[-1]) for pile in screen.game.positions[-1].piles} <= cards_on_show(driver).keys()


def test_a_key_or_click_that_was_meant_for_the_game_does_not_start_another(driver):
    screen = watch(driver, example("short").deal)
    while not screen.pacing.over:
        driver.run(1 / 60)
    driver.run(0.9)
    driver.choose("Play again")
    driver.tap(SELECT)
    assert driver.navigator.top is screen
    driver.run(1.1)
    driver.tap(SELECT)
    assert driver.navigator.top.game.deal.numbered


def test_the_result_gives_way_to_the_log_while_looking_back(driver):
    watch(driver, example("short").deal)
    driver.run(15)
    driver.tap(LEFT)
    assert (driver.shell.title, "Play again" in words(driver)) == ("War: round 7 (paused)", False)
    driver.tap(RIGHT)
    driver.run(2)
    assert "Play again" in words(driver)


def test_the_pointer_on_a_button_or_a_panel_does_not_hold(driver):
    driver.services.settings.war_details = True
    screen = watch(driver)
    for point in driver.control("Menu").box.centre, (driver.navigator.area.right - 60, 400):
        driver.point(point)
        before = screen.pacing.steps
        driver.run(5)
        assert screen.pacing.steps > before + 1


def test_a_pause_holds_wherever_the_pointer_goes(driver):
    screen = watch(driver, pointing=True)
    driver.tap(SELECT)
    driver.point(None)
    driver.run(5)
    assert screen.pacing.steps == 1
    driver.choose("Resume")
    driver.run(3)
    assert screen.pacing.steps > 2


def test_resuming_by_key_overrules_a_resting_pointer_until_it_moves(driver):
    screen = watch(driver, pointing=True)
    driver.tap(SELECT, SELECT)
    driver.run(5)
    assert screen.pacing.steps > 3
    driver.point((400, 300))
    driver.run(3)
    assert screen.pacing.holding


def test_resuming_by_mouse_leaves_the_pointer_in_charge(driver):
    screen = watch(driver)
    driver.tap(BACK)
    driver.choose("Resume")
    driver.run(5)
    assert screen.pacing.holding


def test_keys_step_both_ways_and_hold(driver):
    screen = watch(driver)
    driver.tap(RIGHT, RIGHT, RIGHT)
    driver.run(5)
    assert screen.pacing.steps == 4
    driver.tap(LEFT)
    driver.run(5)
    assert screen.pacing.steps == 3
    driver.tap(Action.FIRST, LEFT)
    assert "The cards are dealt" in words(driver)


def test_end_skips_to_the_result_which_tells_the_story(driver):
    driver.services.settings.war_details = True
    watch(driver, Deal.from_seed(0))
    driver.tap(Action.LAST)
    driver.run(1.1)
    facts = "Player 1 wins the game!", "All 52 cards", "290", "18", "Biggest pot", "lowest point"
    for text in *facts, "Play again", "Same cards", "Main menu":
        assert text in words(driver)


def test_a_click_on_the_log_or_the_chart_goes_back_to_that_round(driver):
    driver.services.settings.war_details = True
    screen = watch(driver)
    driver.run(30)
    wanted = str(screen.game.rounds - 3)
    entry = next(sprite for sprite in text_info(driver) if sprite.text_info.text == wanted)
    driver.click(entry.text_info.box.centre)
    driver.run(2)
    assert driver.shell.title == f"War: round {wanted} (paused)"
    start_of_chart = next(
        sprite for sprite in text_info(driver) if sprite.text_info.text == "The deal"
    ).text_info.box
    driver.click((start_of_chart.x, start_of_chart.y - 40))
    assert screen.pacing.steps == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_counts_on_show_always_add_up(driver, players):
    screen = watch(driver, Deal.from_seed(3, players))
    for steps in range(0, len(play(screen.game.deal).positions), 17):
        screen.pacing.go_to(steps)
        counts = [
            int(text.split()[0]) for text in words(driver).split(" | ") if re.fullmatch(r"\d+ cards?", text)
        ]
        assert sum(counts) + (0 if screen.pacing.over else screen.game.positions[steps].pot) == 52


def test_the_same_cards_play_again_from_the_start_and_are_listed_once(driver):
    screen = watch(driver, example("short").deal)
    for _ in range(2):
        driver.run(15)
        driver.choose("Same cards")
        driver.point(None)
        driver.run(1)
        assert (driver.navigator.top, driver.shell.title) == (screen, "War: round 1")
    assert len(driver.services.data.games.recent()) == 1


def test_a_game_that_is_left_goes_on_from_the_same_step_and_ends_among_the_recent_ones(driver):
    screen = watch(driver)
    screen.pacing.go_to(40)
    title = driver.shell.title
    leave_and_continue(driver)
    assert (driver.navigator.top.pacing.steps, driver.shell.title) == (40, title)
    driver.tap(Action.LAST)
    driver.run(0.1)
    assert driver.services.data.games.saves() == []
    assert [save.game.round for save in driver.services.data.games.recent()] == [518]


def test_a_far_jump_is_spread_over_frames(driver, monkeypatch):
    monkeypatch.setattr("parlour.ui.war.pacing.STEPS_PER_FRAME", 100)
    screen = watch(driver)
    driver.tap(Action.LAST)
    assert screen.pacing.steps < 110
    driver.run(0.2)
    assert driver.shell.title == "War: round 518 (game over)"


@pytest.mark.parametrize("keys", [(), (LEFT,), (SELECT,), (Action.NEXT_WAR,), (BACK, BACK)])
def test_leaving_while_a_long_save_is_resuming_does_not_rewind_it(driver, monkeypatch, keys):
    watch(driver).pacing.go_to(500)
    monkeypatch.setattr("parlour.ui.war.pacing.STEPS_PER_FRAME", 20)
    leave_and_continue(driver)
    driver.tap(*keys)
    driver.run(0.1)
    assert driver.navigator.top.pacing.steps < 200
    driver.navigator.go_home()
    assert [save.game.step for save in driver.services.data.games.saves()] == [500]


def test_a_game_left_on_its_last_step_is_among_the_finished_ones(driver):
    watch(driver)
    driver.tap(Action.LAST)
    driver.navigator.go_home()
    games = driver.services.data.games
    assert (len(games.recent()), games.saves()) == (1, [])


def test_dealing_again_and_again_pushes_no_real_game_out(driver):
    watch(driver).pacing.go_to(40)
    for _ in range(25):
        driver.tap(BACK)
        driver.choose("New deal")
        driver.run(1)
    assert [save.game.step for save in driver.services.data.games.saves()] == [0, 40]


def test_the_log_stays_full_after_going_back(driver):
    driver.services.settings.war_details = True
    screen = watch(driver)
    listed = []
    for steps in 40, 0:
        screen.pacing.go_to(steps)
        driver.run(0.1)
        listed.append(len(re.findall(r"takes \d+ \|", words(driver))))
    assert min(listed) >= max(listed) - 1 > 3


def test_the_table_tells_the_end_in_whole_sentences(driver):
    screen = watch(driver, example("endless").deal)
    driver.run(15)
    assert "An endless game | After 6 rounds" in words(driver, screen)


def test_the_winner_of_the_game_is_shown_with_every_card_and_has_nothing_to_resume(driver):
    watch(driver, Deal.from_seed(130676))
    driver.tap(Action.LAST)
    driver.run(1.5)
    assert "52 cards" in words(driver)
    assert "taken" not in words(driver)
    driver.tap(BACK)
    assert "Game over" in words(driver)
    assert "Resume" not in words(driver)


def test_the_menu_has_six_items_during_the_game_and_after_it(driver):
    watch(driver)
    for keys in [BACK], [BACK, Action.LAST, BACK]:
        driver.tap(*keys)
        names = [control.name for control in driver.widgets()]
        assert names[1:] == ["New deal", "This game…", "Settings", "Main menu", "Quit"]


def test_the_same_cards_can_be_restarted_in_the_middle_of_a_game(driver):
    screen = watch(driver)
    screen.pacing.go_to(40)
    driver.tap(BACK)
    driver.choose("This game")
    driver.choose("Same cards")
    assert (driver.navigator.top, driver.shell.title) == (screen, "War: round 1")


def test_held_steps_and_the_result_are_announced_once_each_and_running_ones_never(driver, monkeypatch):
    said = []
    monkeypatch.setattr(driver.platform, "announce", said.append)
    watch(driver, example("short").deal, pointing=True)
    driver.run(3)
    assert [text.partition(". The")[0] for text in said] == ["Round 1. Ann takes 2 cards"]
    driver.point(None)
    driver.run(20)
    assert len(said) == 2
    assert said[1].endswith("wins! All 10 cards, after 8 rounds.")


def test_help_tells_the_rules_of_the_game_on_the_table(driver):
    driver.open(Game(Deal.from_seed(1), Rules(4, "highest", "loses", "shuffle")))
    driver.choose("How to play")
    for told in "4 more cards", "only the highest rank", "loses the round", "pot is shuffled":
        assert told in words(driver)
    assert "bystander" not in words(driver)
    watch(driver)
    driver.choose("How to play")
    assert "3 more cards" in words(driver)
    assert "House rule" not in words(driver)


def test_a_very_long_log_has_widgets_only_for_the_rounds_in_view(driver):
    driver.services.settings.war_details = True
    screen = watch(driver)
    screen.pacing.go_to(500)
    driver.run(0.1)
    assert sum(1 for _ in screen.form.root.walk()) < 60
    newest = screen.game.rounds
    driver.shell.handle(Scrolled(-100))
    listed = [int(text) for text in words(driver).split(" | ") if text.isdecimal()]
    assert max(listed) == newest - 100 * NOTCH // ENTRY_HEIGHT
