"""Two windows share a store that fails in every way. Whatever is called saved must outlast a restart."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from itertools import count
from math import inf
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from parlour.store.backup.backups import Written
from parlour.store.backup.file import read_backup
from parlour.store.browser.outbox import READ_PATIENCE
from parlour.store.formats.recordings import read_recording
from parlour.store.games import database_file, times
from parlour.store.games.coach import PracticeEntry
from parlour.store.games.library import ALL
from parlour.store.player_data import PlayerData
from parlour.store.upkeep import RETRY_SECONDS
from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.puzzles.puzzle import Puzzle
from tests.store.played import claiming
from tests.store.tabs import Browser, high_scores

WINDOWS = st.sampled_from([0, 1])
LONGEST_TITLE = 20
EXAMPLES = {"browser": 100, "desktop": 25}


class Tabs:
    """A browser's storage."""

    def __init__(self, folder):
        self.browser = Browser(folder, chatty=True)
        self.open, self.kill, self.finish = self.browser.tab, self.browser.kill, self.browser.finish
        self._folder = folder

    def copy(self):
        return Browser(self._folder, self.browser.entries).tab()

    def answer_one(self):
        if self.browser.begun:
            self.browser.finish_one()

    def fail(self, fault):
        browser = self.browser
        browser.room = {"full": browser.used, "nearly full": browser.used + 1000}.get(fault, inf)
        browser.refusing, browser.hanging = fault == "refusing", fault == "hanging"
        if fault == "closed":
            browser.close_connections(telling=False)

    def clear(self, telling):
        self.browser.clear(telling=telling)


class Folder:
    """The desktop's files. A lock stands for a storage that hangs, and each write is answered at once."""

    def __init__(self, folder, full_disk):
        self._home, self._full_disk, self._fault = folder / "home", full_disk, ExitStack()
        self._home.mkdir()
        self.kill = self.finish = self.answer_one = lambda *_: None

    def open(self):
        return PlayerData(self._home)

    def copy(self):
        return self.open()

    def fail(self, fault):
        self._fault.close()
        path = self._home / "games.sqlite"
        if fault in ("full", "refusing", "nearly full"):
            self._fault.enter_context(self._full_disk(room=2000 if fault == "nearly full" else 0))
        elif fault == "hanging":
            self._fault.enter_context(closing(sqlite3.connect(path))).execute("BEGIN EXCLUSIVE")

    def clear(self, telling):
        self._fault.close()
        shutil.rmtree(self._home)
        self._home.mkdir()


def marks_in(data):
    """Each thing that a window makes carries a mark, which is one letter. These are the marks in a store."""
    texts = [
        *(save.board for save in data.games.saves() + data.games.recent(ALL)),
        *(entry.key for entry in data.coach.practice()),
        *(puzzle.title for puzzle in [*data.puzzles.saved(), data.puzzles.stored_sketch()]),
        *(score.name for score in high_scores(data)),
    ]
    return {letter for letter in "".join(texts) if not letter.isascii()}


class Window:
    def __init__(self, data):
        self.data = data
        self.made, self.settings = set(), set()  # marks
        self.slot, self.played = data.games.slot(), ""


class TwoWindows(RuleBasedStateMachine):
    def __init__(self, make_store, folder):
        super().__init__()
        self.folder = Path(mkdtemp(dir=folder))
        self.store = make_store(self.folder)
        self.windows = [Window(self.store.open()) for _ in range(2)]
        self.marks = map(chr, count(ord("一")))
        self.promised, self.promised_settings = set(), set()
        self.backups = []

    def mark(self, index):
        self.windows[index].made.add(mark := next(self.marks))
        return mark

    def promise(self, marks, settings=()):
        """What to do on being told how a write went. A promise that a clearing has overtaken is void."""
        promised, promised_settings = self.promised, self.promised_settings
        marks, settings = set(marks), set(settings)
        return lambda failure: failure or (promised.update(marks), promised_settings.update(settings))

    @rule(index=WINDOWS)
    def play_on(self, index):
        window = self.windows[index]
        window.played += self.mark(index)
        window.slot.save(claiming(1), window.played)

    @rule(index=WINDOWS)
    def finish_game(self, index):
        window = self.windows[index]
        window.slot.finish(claiming(2), self.mark(index), window.played)
        window.slot, window.played = window.data.games.slot(), ""

    @rule(index=WINDOWS)
    def miss_a_chance(self, index):
        self.windows[index].data.coach.put_practice(PracticeEntry(self.mark(index), 1, b""))

    @rule(index=WINDOWS)
    def change_a_setting(self, index):
        self.windows[index].settings.add(mark := next(self.marks))
        self.windows[index].data.settings.keys[mark] = []

    @rule(index=WINDOWS)
    def paint(self, index):
        draft = self.windows[index].data.puzzles.draft()
        draft.paint(Cell(0, 0), Colour.RED)
        if len(draft.title) < LONGEST_TITLE:
            draft.title += self.mark(index)

    @rule(index=WINDOWS)
    def save_a_puzzle(self, index):
        puzzle = Puzzle.parse(f"# title: {(mark := next(self.marks))}\nRRGRR")
        self.windows[index].data.puzzles.add([puzzle], self.promise(mark))

    @rule(index=WINDOWS, seconds=st.sampled_from([0, RETRY_SECONDS, READ_PATIENCE + 1]))
    def ask_whether_all_is_saved(self, index, seconds):
        window = self.windows[index]
        window.data.when_settled(self.promise(window.made, window.settings))
        window.data.update(seconds)

    @rule(everything=st.booleans())
    def answer(self, everything):
        self.store.finish() if everything else self.store.answer_one()
        for window in self.windows:
            window.data.update(0)

    @rule(fault=st.sampled_from([None, None, "full", "nearly full", "refusing", "hanging", "closed"]))
    def fail(self, fault):
        self.store.fail(fault)

    @rule(telling=st.booleans())
    def clear(self, telling):
        self.check_promises()
        self.store.clear(telling)
        self.promised, self.promised_settings = set(), set()
        for window in self.windows:
            window.made, window.settings = set(), set()

    @rule(index=WINDOWS)
    def kill(self, index):
        self.store.kill(self.windows[index].data)
        self.windows[index] = Window(self.store.open())

    @rule(index=WINDOWS)
    def export(self, index):
        if path := self.windows[index].data.export(claiming(1)):
            assert read_recording(path) == claiming(1)

    @rule(index=WINDOWS)
    def back_up(self, index):
        window, answers = self.windows[index], []
        window.data.backups.save(answers.append)
        window.data.wait()
        if isinstance(answers[0], Written):
            backup, elsewhere = read_backup(answers[0].path), Browser(self.folder)
            (tab := elsewhere.tab()).backups.restore(backup, answers.append)
            elsewhere.finish()
            assert answers[1].failure is None
            assert answers[0].trouble or window.made <= marks_in(tab)
            self.backups.append((backup, marks_in(tab)))

    @precondition(lambda self: self.backups)
    @rule(index=WINDOWS, which=st.sampled_from([0, -1]))
    def restore(self, index, which):
        backup, marks = self.backups[which]
        take_outcome = self.promise(marks)
        self.windows[index].data.backups.restore(backup, lambda outcome: take_outcome(outcome.failure))

    def check_promises(self):
        self.store.fail(None)
        restarted = self.store.copy()
        assert self.promised <= marks_in(restarted)
        assert self.promised_settings <= restarted.settings.keys.keys()
        assert not restarted.take_notices()

    def teardown(self):
        """Once the store works again, the warnings go, and time alone stores all that is left."""
        self.check_promises()
        for _ in range(4):
            for window in self.windows:
                window.data.update(READ_PATIENCE + 1)
                self.store.finish()
                window.data.wait()
        for window in self.windows:
            assert window.data.failure is None
            self.promise(window.made, window.settings)(None)
        self.check_promises()


@pytest.mark.parametrize("platform", ["browser", "desktop"])
def test_whatever_is_called_saved_is_there_after_a_restart(platform, tmp_path, full_disk, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(times, "now", count(1_790_000_000).__next__)
    make_store = Tabs if platform == "browser" else lambda folder: Folder(folder, full_disk)
    examples = settings(
        max_examples=EXAMPLES[platform],
        stateful_step_count=40,
        phases=["generate"],
        derandomize=True,
        deadline=None,
    )
    run_state_machine_as_test(lambda: TwoWindows(make_store, tmp_path), settings=examples)
