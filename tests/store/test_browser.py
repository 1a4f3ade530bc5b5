"""The player's data in a browser's tabs, over a stand-in for IndexedDB."""

import json
from math import inf
from random import Random

import pytest

from parlour.store.browser.outbox import BROKEN, FULL, READ_PATIENCE, WRITE_PATIENCE
from parlour.store.games import schema
from parlour.store.games.coach import PracticeEntry
from parlour.store.games.connections import connect
from parlour.store.games.rows import LAYOUTS
from parlour.store.games.scores import RANKED_BEFORE
from parlour.store.seats import HeldSeat
from parlour.store.settings.values import Settings
from parlour.store.upkeep import RETRY_SECONDS
from parlour.tetraswap.board import COLOURS, Cell
from parlour.tetraswap.puzzles.puzzle import Puzzle
from tests.store.played import claiming, mutated, recorded, war
from tests.store.tabs import Browser, high_scores, overview

PUZZLE = Puzzle.parse("# title: Corner\nR...\nRR.R\n")
SEAT = HeldSeat("ws://192.0.2.1:7437", "K7M2QX")


@pytest.fixture
def browser(tmp_path):
    return Browser(tmp_path)


def steps_saved(data):
    return [save.game.step for save in data.games.saves()]


def test_the_rows_have_every_column_of_every_table():
    connection = connect(":memory:")
    schema.upgrade(connection)
    columns = "SELECT name FROM pragma_table_info(?) WHERE name != 'number'"
    tables = {
        table: {name for (name,) in connection.execute(columns, (table,))}
        for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    }
    connection.close()
    assert tables == {table: set(layout.columns()) for table, layout in LAYOUTS.items()}


def test_games_and_notes_are_stored_without_waiting_for_a_frame(browser):
    tab = browser.tab()
    tab.games.rename(tab.games.slot().finish(claiming(3), "Ann"), "Åsa")
    tab.games.slot().save(war(step=5))
    tab.games.mark_beaten("novice")
    for key in "kept", "learnt":
        tab.coach.put_practice(PracticeEntry(key, 7, b"\xff\0"))
    tab.coach.delete_practice("learnt")
    later = browser.reload()
    assert overview(later) == overview(tab)
    assert high_scores(later)[0].name == "Åsa"
    assert (later.games.saves(), later.games.recent()) == (tab.games.saves(), tab.games.recent())
    assert later.coach.practice() == [("kept", 7, b"\xff\0")]
    assert not later.take_notices()


@pytest.mark.parametrize("hidden", [False, True], ids=["in the next frame", "when hidden"])
def test_settings_and_files_are_stored(browser, hidden):
    tab = browser.tab()
    tab.settings.name, tab.settings.keys["left"] = 'Zoë "Z"', ["j"]
    tab.puzzles.draft().paint(Cell(2, 0), COLOURS[0])
    tab.puzzles.add([PUZZLE], print)
    tab.export(claiming(1))
    tab.seats.profile_key(SEAT.url, SEAT.code)
    tab.seats.hold(SEAT)
    tab.flush() if hidden else tab.update(0)
    later = browser.reload()
    assert later.settings == Settings(name='Zoë "Z"', keys={"left": ["j"]})
    assert later.puzzles.draft().sketch == tab.puzzles.draft().sketch
    assert [puzzle.title for puzzle in later.puzzles.saved()] == ["Corner"]
    assert later.seats.held() == SEAT
    assert len(browser.entries) == 5


def test_what_is_removed_leaves_the_storage(browser):
    tab = browser.tab()
    slot = tab.games.slot()
    slot.save(war(step=5))
    tab.settings.keys["left"] = ["j"]
    tab.flush()
    slot.discard()
    tab.settings.keys.clear()
    tab.flush()
    browser.finish()
    (note_of_save,) = map(json.loads, browser.entries.values())
    assert (note_of_save["state"], note_of_save["data"]) == ("gone", "")


def test_the_high_scores_follow_each_change(browser):
    tab = browser.tab()
    first = tab.games.slot().finish(claiming(3), "Ann")
    assert tab.games.placing(first) == (1, 1, None)
    tab.games.slot().finish(claiming(4), "Bo")
    assert tab.games.placing(first) == (2, 2, claiming(4).result.tallies[0].score)
    tab.games.rename(first, "Cy")
    assert [score.name for score in high_scores(tab)] == ["Bo", "Cy"]


def test_a_game_that_is_saved_again_and_again_is_spelt_right_each_time(browser):
    tab = browser.tab()
    slot = tab.games.slot()
    for seed, ticks in (1, 50), (1, 120), (1, 120), (2, 150), (2, 60):
        slot.save(game := recorded(seed=seed, until=ticks))
        assert [save.game for save in tab.games.saves()] == [game]


def test_a_tab_that_changes_nothing_writes_nothing(browser):
    tab = browser.tab()
    tab.games.slot().finish(claiming(3))
    tab.settings.volume = 5
    tab.puzzles.add([PUZZLE], print)
    tab.flush()
    later = browser.reload()
    later.update(RETRY_SECONDS)
    later.close()
    assert not browser.begun


def test_a_save_writes_only_its_own_rows_and_all_in_one_go(browser):
    tab = browser.tab()
    for shapes in range(5):
        tab.games.slot().finish(claiming(shapes))
    slot = tab.games.slot()
    slot.save(claiming(9))
    browser.finish()
    (saved,) = tab.games.save_keys()
    key = slot.finish(claiming(9))
    ((entries, _),) = (request.args for request in browser.begun)
    assert {name: bool(text) for name, text in entries.items()} == {
        f"games/{saved}": False,
        f"games/{key}": True,
        f"~recordings/{key}": True,
        f"scores/{key}": True,
    }


@pytest.mark.parametrize("chatty", [False, True], ids=["unaware", "aware"])
class TestTwoTabs:
    def test_both_keep_their_games_and_settings(self, tmp_path, chatty):
        browser = Browser(tmp_path, chatty=chatty)
        one, other = browser.tab(), browser.tab()
        one.games.slot().finish(claiming(3), "Ann")
        other.games.slot().finish(claiming(4), "Bo")
        one.settings.volume, one.settings.keys["left"] = 10, ["j"]
        other.settings.muted, other.settings.keys["right"] = True, ["l"]
        one.flush()
        other.flush()
        later = browser.reload()
        assert [score.name for score in high_scores(later)] == ["Bo", "Ann"]
        assert later.settings == Settings(volume=10, muted=True, keys={"left": ["j"], "right": ["l"]})
        assert overview(one).finished == (2 if chatty else 1)

    def test_both_go_on_from_one_save(self, tmp_path, chatty):
        browser = Browser(tmp_path, chatty=chatty)
        browser.tab().games.slot().save(war(step=5))
        slots = [tab.games.slot(*tab.games.saves()) for tab in (browser.reload(), browser.reload())]
        for slot, step in zip(slots * 2, [6, 7, 8, 9], strict=True):
            slot.save(war(step=step))
            browser.finish()
        assert sorted(steps_saved(browser.reload())) == [8, 9]

    def test_a_save_that_both_finish_is_ranked_once(self, tmp_path, chatty):
        browser = Browser(tmp_path, chatty=chatty)
        browser.tab().games.slot().save(claiming(1))
        tabs = browser.reload(), browser.reload()
        slots = [tab.games.slot(*tab.games.saves()) for tab in tabs]
        slots[0].finish(claiming(3), "First")
        browser.finish()
        second = slots[1].finish(claiming(4), "Second")
        later = browser.reload()
        assert [score.name for score in high_scores(later)] == ["First"]
        assert (later.games.placing(second), len(later.games.recent())) == (RANKED_BEFORE, 2)

    def test_the_shorter_solution_stands(self, tmp_path, chatty):
        browser = Browser(tmp_path, chatty=chatty)
        one, other = browser.tab(), browser.tab()
        one.games.mark_solved("RR.R", 2)
        other.games.mark_solved("RR.R", 5)
        assert overview(browser.reload()).solved == {"RR.R": 2}


def test_two_tabs_that_paint_at_the_same_moment_keep_both_drafts(tmp_path):
    browser = Browser(tmp_path, chatty=True)
    one, other = browser.tab(), browser.tab()
    earlier, later = one.puzzles.draft(), other.puzzles.draft()
    one.puzzles.add([PUZZLE], print)
    for tab, draft, colour in (one, earlier, COLOURS[0]), (other, later, COLOURS[1]):
        draft.paint(Cell(2, 0), colour)
        tab.update(0)
    for tab in browser.reload(), one, other:
        assert {tab.puzzles.stored_sketch(), *tab.puzzles.saved()} == {PUZZLE, earlier.sketch, later.sketch}


def test_the_order_of_writing_outlasts_reloads(browser):
    slots = [browser.tab().games.slot()]
    for step in range(1, 12):
        slots[-1].save(war(step=step))
        slots.append(browser.reload().games.slot())
    browser.entries = dict(
        sorted(browser.entries.items())
    )  # IndexedDB gives them in the order of their keys.
    assert steps_saved(browser.reload()) == list(range(11, 0, -1))


def test_with_full_storage_play_goes_on_under_a_warning_and_is_stored_later(browser):
    tab, browser.room = browser.tab(), 0
    slot = tab.games.slot()
    for step in 5, 6:
        slot.save(war(step=step))
        tab.update(RETRY_SECONDS)
        browser.finish()
        assert (tab.failure, steps_saved(tab), browser.entries) == (FULL, [step], {})
    browser.room = inf
    tab.update(RETRY_SECONDS)
    assert tab.failure == FULL
    assert (steps_saved(browser.reload()), tab.failure) == ([6], None)


def test_a_write_that_does_not_fit_holds_up_no_other(browser):
    tab, browser.room = browser.tab(), 5000
    tab.coach.put_practice(PracticeEntry("large", 7, bytes(9000)))
    browser.finish()
    tab.games.slot().save(war(step=5))
    assert (steps_saved(browser.reload()), tab.failure) == ([5], FULL)


@pytest.mark.parametrize("telling", [False, True], ids=["silently", "with an event"])
def test_a_closed_connection_is_opened_again_with_no_warning(browser, telling):
    tab = browser.tab()
    for step in 5, 6, 7:
        browser.close_connections(telling=telling)
        tab.games.slot().save(war(step=step))
        while browser.begun:
            assert not tab.failure
            browser.finish_one()
    assert (steps_saved(browser.reload()), tab.failure) == ([7, 6, 5], None)


def test_each_spell_of_failure_has_its_warning(browser):
    tab = browser.tab()
    for step in 5, 6:
        browser.refusing = True
        tab.games.slot().save(war(step=step))
        browser.finish()
        assert tab.failure == BROKEN
        browser.refusing = False
        tab.update(RETRY_SECONDS)
        browser.finish()
        assert tab.failure is None
    assert steps_saved(browser.reload()) == [6, 5]


def test_a_write_that_is_never_answered_blocks_no_later_one(browser):
    tab = browser.tab()
    tab.games.slot().save(war(step=5))
    browser.begun.clear()
    tab.games.slot().save(war(step=6))
    assert steps_saved(browser.reload()) == [6]
    tab.update(WRITE_PATIENCE + 1)
    assert (steps_saved(browser.reload()), tab.failure) == ([6, 5], None)


def test_a_storage_that_has_stopped_answering_gets_a_warning(browser):
    tab, browser.hanging = browser.tab(), True
    tab.games.mark_beaten("novice")
    for seconds in WRITE_PATIENCE + 1, READ_PATIENCE + 1:
        browser.finish()
        tab.update(seconds)
    assert tab.failure == BROKEN


def test_games_that_could_not_be_read_at_the_start_show_once_they_can(browser):
    browser.tab().games.mark_beaten("easy")
    browser.finish()
    browser.refusing = True
    tab = browser.tab()
    tab.games.mark_beaten("novice")
    assert (tab.failure, overview(tab).beaten) == (BROKEN, {"novice"})
    browser.refusing = False
    tab.update(RETRY_SECONDS)
    assert overview(browser.reload()).beaten == tab.games.overview.beaten == {"easy", "novice"}


@pytest.mark.parametrize("seed", range(20))
def test_whichever_writes_fail_the_storage_ends_up_like_the_tab(browser, seed):
    chance, tab = Random(seed), browser.tab()
    slot, games = tab.games.slot(), [war(step=5), war(step=6)]
    for _ in range(40):
        tab.settings.volume = chance.choice([10, 20])
        browser.room = 0 if chance.random() < 0.4 else inf
        chance.choice([tab.flush, lambda: slot.save(chance.choice(games)), lambda: tab.update(2)])()
        if browser.begun and chance.random() < 0.6:
            browser.finish_one()
    browser.finish()
    browser.room = inf
    tab.flush()
    later = browser.reload()
    assert (later.games.saves(), later.settings) == (tab.games.saves(), tab.settings)


def test_a_faulty_entry_costs_only_itself_and_is_left_alone(browser):
    browser.tab().games.slot().save(war(step=5))
    browser.finish()
    faulty = {
        "games/a": "{",
        "scores/b": json.dumps({"number": 10**30}),
        "settings/volume": "900",
        "settings/name": "[",
        "settings/volume/x": "1",
        "settings/keys": "3",
        "settings/keys/left": '["j"]',
        "files/../outside.txt": "text",
        "files/puzzles": "text",
        "unknown/c": "text",
    }
    browser.entries |= faulty
    later = browser.reload()
    assert (steps_saved(later), later.settings) == ([5], Settings(keys={"left": ["j"]}))
    assert later.take_notices() == ["An entry among your games and scores cannot be read, and is left alone."]
    later.close()
    browser.finish()
    assert browser.entries.items() >= faulty.items()


def test_a_damaged_puzzle_is_named_and_left_alone(browser):
    browser.entries = {"files/puzzles/odd.txt": "RR\ud800R"}
    tab = browser.tab()
    assert tab.puzzles.saved() == []
    assert tab.take_notices()[0].startswith("odd.txt is left alone")
    tab.close()
    assert not browser.begun


def test_no_damage_to_an_entry_stops_the_start(browser):
    tab, chance = browser.tab(), Random(1)
    tab.games.slot().finish(claiming(3), "Ann")
    tab.games.mark_beaten("novice")
    browser.finish()
    whole = browser.entries
    for _ in range(60):
        key = chance.choice([key for key in whole if key != "beaten/novice"])
        browser.entries = whole | {key: mutated(whole[key].encode(), chance).decode(errors="replace")}
        later = browser.tab()
        assert len(later.games.recent()) <= 1
        assert overview(later).beaten == {"novice"}
