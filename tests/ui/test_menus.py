"""The launcher, the other ways to play, and the pages that they lead to."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from parlour.tetraswap.modes import MAIN_MODE, MODES, daily_setup
from parlour.tetraswap.players import LADDER
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.widgets import Scroll
from parlour.war.game import STANDARD_RULES
from tests.store.played import claiming, war
from tests.ui.support import BACK, LEFT, RIGHT, SELECT, UP, toasts, top, words
from tools.scenes import SCENES
from tools.screenshots import PHONES, driver_for


@pytest.fixture
def phone(tmp_path):
    with closing(driver_for("390x750", tmp_path)) as driver:
        yield driver


def names(driver):
    return [control.name for control in driver.widgets()]


def choose(driver, *path):
    for name in path:
        driver.choose(name)


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("scene", ["launcher", "launcher-busy"])
def test_the_launcher_fits_a_phone_without_scrolling(tmp_path, size, scene):
    with closing(driver_for(size, tmp_path)) as driver:
        SCENES[scene](driver)
        tree, window = list(driver.navigator.top.form.root.walk()), driver.navigator.area.inset(-0.01)
        assert not any(isinstance(widget, Scroll) and widget.reach for widget in tree)
        assert all(window.holds((widget.box.right, widget.box.bottom)) for widget in tree)
        busy = {"Turn house rules off", "Your games (1 unfinished)"} <= set(names(driver))
        assert busy == (scene == "launcher-busy")


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_launcher_deals_to_the_number_of_players_that_it_shows(phone, count):
    phone.services.settings.war_players = 3
    phone.choose("Players", str(count))
    phone.choose("Play War")
    phone.run(3, frame=0.1)
    phone.navigator.go_home()
    (save,) = phone.services.data.games.saves()
    assert len(save.game.deal.hands) == count


@pytest.mark.parametrize(
    ("setting", "value"),
    [("war_cards", 4), ("war_ties", "highest"), ("war_short", "draw"), ("war_pickup", "seat")],
)
def test_the_launcher_tells_of_any_house_rule_and_one_press_ends_it(driver, setting, value):
    assert "House rules" not in words(driver)
    setattr(driver.services.settings, setting, value)
    driver.navigator.refresh()
    driver.choose("Turn house rules off")
    assert "House rules" not in words(driver)
    driver.tap(SELECT)
    driver.run(3, frame=0.1)
    driver.navigator.go_home()
    assert driver.services.data.games.saves()[0].game.rules == STANDARD_RULES


def test_the_launchers_help_tells_the_house_rules(driver):
    def wars_help():
        driver.choose("How to play War")
        told = words(driver)
        driver.choose("Back")
        return told

    standard = wars_help()
    driver.services.settings.war_cards = 5
    assert wars_help() != standard


def test_with_house_rules_on_the_first_press_still_plays_war(driver):
    driver.services.settings.war_cards = 4
    driver.navigator.close_all()
    driver.navigator.open(Place.LAUNCHER)
    driver.tap(SELECT)
    assert (top(driver), driver.services.settings.war_cards) == ("WarScreen", 4)


@pytest.mark.parametrize(("can_quit", "focus"), [(True, "Quit"), (False, "Play War")])
def test_back_points_at_quit_which_is_there_only_if_the_platform_can(driver, can_quit, focus):
    driver.platform.can_quit = can_quit
    driver.navigator.close_all()
    driver.navigator.open(Place.LAUNCHER)
    driver.tap(BACK)
    assert ("Quit" in names(driver), driver.navigator.top.form.focus.name) == (can_quit, focus)


def test_a_tap_on_a_picture_plays_its_game(phone):
    phone.choose("Picture of War")
    assert top(phone) == "WarScreen"


@pytest.mark.parametrize(("focus", "game"), [("Set up", "War"), ("More ways", "Tetraswap")])
def test_the_help_key_explains_the_game_that_has_the_focus(driver, focus, game):
    driver.point(driver.control(focus).box.centre)
    driver.tap(Action.HELP)
    assert game in words(driver).split(" | ")[0]


def test_there_are_five_more_ways_to_play_and_no_mode_is_missing(driver):
    driver.choose("More ways")
    assert names(driver) == ["Gentle or Rush", "Blitz", "Versus", "Puzzles", "Tutorial", "Back"]
    assert all(mode.title in " ".join(names(driver)) for name, mode in MODES.items() if name != MAIN_MODE)


@pytest.mark.parametrize(
    ("path", "mode", "players", "daily"),
    [
        (["Gentle or Rush", "Gentle"], "gentle", ("human",), False),
        (["Gentle or Rush", "Rush"], "rush", ("human",), False),
        (["Blitz", "New game"], "blitz", ("human",), False),
        (["Blitz", "Daily"], "blitz", ("human",), True),
        (["Versus", "Computer", LADDER[0].name], "versus", ("human", LADDER[0].key), False),
        (["Versus", "Side by side", "Start"], "versus", ("human", "human"), False),
    ],
)
def test_each_timed_game_is_reached_by_touch(phone, path, mode, players, daily):
    phone.services.settings.seen_intro = phone.services.settings.seen_meter = True
    phone.services.settings.seen_stones = True
    choose(phone, "More ways", *path)
    setup = phone.navigator.top.match.setup
    assert (setup.mode, setup.players, bool(setup.daily), setup.head_start) == (mode, players, daily, 0)


def test_the_daily_card_shows_todays_best(driver):
    daily = daily_setup(driver.services.today().daily)
    driver.services.data.games.slot().finish(replace(claiming(1), setup=daily), "Ann")
    choose(driver, "More ways", "Blitz")
    assert ("Today: best 700" in words(driver), "Set a first score" in words(driver)) == (True, True)


@pytest.mark.parametrize(("arrow", "side", "head_start"), [(LEFT, "Left", 1), (RIGHT, "Right", -1)])
def test_side_by_side_gives_a_head_start_to_the_side_that_is_pointed_at(driver, arrow, side, head_start):
    driver.services.settings.seen_meter = True
    driver.services.settings.seen_stones = True
    choose(driver, "More ways", "Versus", "Side by side")
    driver.tap(UP, arrow)
    assert f"{side} player gets half the stones." in words(driver)
    driver.choose("Start")
    assert driver.navigator.top.match.setup.head_start == head_start


def test_the_ladder_opens_on_the_next_opponent_and_refuses_a_locked_one(phone):
    SCENES["ladder"](phone)
    form = phone.navigator.top.form
    assert (form.focus.name, form.visible_part(form.focus).h) == (
        LADDER[6].name,
        pytest.approx(form.focus.box.h),
    )
    phone.choose(LADDER[7].name)
    assert (top(phone), toasts(phone)) == ("LadderPage", f"Beat {LADDER[6].name} first.")


@pytest.mark.parametrize(("button", "page"), [("High scores", "ScoresPage"), ("Progress", "ProgressPage")])
def test_scores_and_progress_are_inside_your_games(phone, button, page):
    choose(phone, "Your games", button)
    assert top(phone) == page


def test_your_games_opens_a_file_only_where_the_platform_has_a_chooser(phone):
    phone.choose("Your games")
    assert "Open a file…" not in names(phone)
    opened = []
    phone.platform.choose_file = lambda: opened.append("chooser")
    choose(phone, "Back", "Your games", "Open a file…")
    assert opened == ["chooser"]


def test_the_focus_stays_on_the_arrow_while_the_pages_of_games_turn(driver):
    for number in range(1, 7):
        driver.services.data.games.slot().save(replace(war(step=1), round=number))
    choose(driver, "Your games", "Older games")
    driver.tap(SELECT)
    assert "1 of 2" in words(driver)
    assert driver.navigator.top.form.focus.name.startswith("Older games")


@pytest.mark.parametrize(("page", "control"), [("Keys", "Space"), ("Gamepad", "A")])
def test_rebinding_can_be_left_by_touch_alone(phone, page, control):
    choose(phone, "Settings", "Controls", page, control)
    assert top(phone) == "BindingPrompt"
    choose(phone, "Cancel", "Back")
    settings = phone.services.settings
    assert (top(phone), settings.keys, settings.buttons) == ("ControlsPage", {}, {})


def test_the_prompt_for_a_key_counts_down_and_gives_up(driver):
    SCENES["key-prompt"](driver)
    driver.run(2.5, frame=0.5)
    assert "Cancels in 3 s" in words(driver)
    driver.run(3, frame=0.5)
    assert top(driver) == "BindingsPage"
