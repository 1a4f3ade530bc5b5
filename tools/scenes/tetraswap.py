"""Tetraswap's timed games and their replays."""

from collections.abc import Callable
from functools import cache, partial

from parlour.store.games import times
from parlour.store.games.library import Save
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.events import Event, SpedUp
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.versus.attacks import AttackSent
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.destinations import Contest, Resume, race
from parlour.ui.toolkit.input.inputs import Action
from tools.scenes.registry import CHAIN, RIGHT, SCENES, SELECT, UP, scene
from tools.screen_driver import ScreenDriver


@cache
def played(mode: str, players: tuple[str, ...], until: Callable[[Recorder, list[Event]], bool]) -> Recording:
    """A game that bots play in the people's place, up to some moment."""
    recorder = Recorder(timed_setup(mode, 5, 3, players))
    bots = [
        make_bot(recorder.match.setup, seat, "normal" if kind == "human" else kind)
        for seat, kind in enumerate(players)
    ]
    happened: list[Event] = []
    while not (recorder.match.over or until(recorder, happened)):
        for player, bot in enumerate(bots):
            for command in bot.commands(recorder.match.wells[player]):
                recorder.apply(player, command)
        happened = [event for events in recorder.match.tick() for event in events]
    return recorder.recording()


def resume(
    driver: ScreenDriver, recording: Recording, seconds: float = 0, stakes: Stakes | None = None
) -> None:
    """Go on with a recorded game, until some seconds after its countdown."""
    driver.open(Resume(Save("scene", times.local(times.now()), recording, stakes=stakes or Stakes())))
    driver.run(1.52 + seconds)


def _at_half_a_minute(recorder: Recorder, _: list[Event]) -> bool:
    return recorder.match.ticks == 1790


def _at_an_attack(_: Recorder, happened: list[Event]) -> bool:
    return any(isinstance(event, AttackSent) and event.pairs > 2 for event in happened)


def never(*_: object) -> bool:
    """No moment ends the game early."""
    return False


@scene
def tetraswap_countdown(driver: ScreenDriver) -> None:
    """A new game."""
    driver.open(timed_setup("classic", 5, 2))
    driver.run(0.6)


@scene
def tetraswap_selection(driver: ScreenDriver) -> None:
    """In play, with an element lifted."""
    resume(driver, played("classic", ("human",), _at_half_a_minute), 1.3)
    driver.click(driver.cell(Cell(3, 1)))


@scene
def tetraswap_refusal(driver: ScreenDriver) -> None:
    """A swap into a gap."""
    driver.open(timed_setup("classic", 5, board=Board.parse(CHAIN)))
    driver.run(2)
    driver.tap(SELECT, UP)
    driver.run(0.1)


def _chain(driver: ScreenDriver, seconds: float) -> None:
    driver.open(timed_setup("classic", 5, board=Board.parse(CHAIN)))
    driver.run(2.5)
    driver.tap(RIGHT, RIGHT, RIGHT, UP, SELECT, RIGHT)
    driver.run(seconds)


SCENES["tetraswap-clear"] = partial(_chain, seconds=0.2)
SCENES["tetraswap-chain"] = partial(_chain, seconds=0.6)


@scene
def tetraswap_five_links(driver: ScreenDriver, seconds: float = 2.3) -> None:
    """One swap starts a chain of five."""
    driver.open(timed_setup("classic", 61, 4, chosen=True))
    driver.run(1.55)
    driver.click(driver.cell(Cell(5, 3)))
    driver.click(driver.cell(Cell(5, 4)))
    driver.point(None)
    driver.run(seconds)


SCENES["tetraswap-first-of-five-links"] = partial(tetraswap_five_links, seconds=0.1)


@scene
def tetraswap_best(driver: ScreenDriver) -> None:
    """A ranked game with a score to beat, at a higher speed."""
    driver.services.data.games.slot().finish(played("rush", ("human",), never))
    driver.open(timed_setup("rush", 8, 3))
    driver.run(16)


@scene
def blitz(driver: ScreenDriver) -> None:
    """A race against a ghost."""
    driver.open(race(played("blitz", ("human",), never), driver.services.today()))
    driver.run(12)
    driver.tap(*[SELECT, RIGHT] * 4)
    driver.run(0.5)


@scene
def tetraswap_paused(driver: ScreenDriver) -> None:
    """The board is hidden."""
    SCENES["tetraswap-countdown"](driver)
    driver.tap(Action.PAUSE)


@scene
def tetraswap_help(driver: ScreenDriver) -> None:
    """One key away."""
    SCENES["tetraswap-countdown"](driver)
    driver.tap(Action.HELP)


@scene
def tetraswap_no_room(driver: ScreenDriver) -> None:
    """The last second."""
    driver.open(timed_setup("rush", 5, 5))
    while driver.navigator.top.match.wells[0].waited < 20:
        driver.run(0.1)


@scene
def tetraswap_over(driver: ScreenDriver) -> None:
    """The score's parts."""
    SCENES["tetraswap-no-room"](driver)
    driver.run(4)


@scene
def versus(driver: ScreenDriver) -> None:
    """An attack on its way."""
    resume(driver, played("versus", ("human", "hard"), _at_an_attack), 0.35, Stakes(2, (0,)))


@scene
def versus_stones(driver: ScreenDriver) -> None:
    """Stones that wait at the gauge, and some that have entered."""
    resume(driver, played("versus", ("human", "hard"), _at_an_attack), 4)


@scene
def versus_round_won(driver: ScreenDriver, rounds: tuple[int, ...] = ()) -> None:
    """The break between two rounds."""
    driver.open(Contest(timed_setup("versus", 5, 2, ("human", "novice")), Series(2, rounds), ladder=True))
    driver.run(3)
    driver.navigator.top.recorder.apply(1, Concession.RESIGN)
    driver.run(0.6)


@scene
def versus_rung_beaten(driver: ScreenDriver) -> None:
    """The next opponent opens."""
    versus_round_won(driver, rounds=(0,))
    driver.run(0.8)


@scene
def versus_two_people(driver: ScreenDriver) -> None:
    """One keyboard."""
    driver.open(timed_setup("versus", 5, 2, ("human", "human")))
    driver.run(5)


@scene
def versus_over(driver: ScreenDriver) -> None:
    """The last board standing."""
    resume(driver, played("versus", ("human", "easy"), never), 1.2)


@scene
def replay(driver: ScreenDriver) -> None:
    """The viewer."""
    driver.open(played("classic", ("human",), _at_half_a_minute))
    driver.tap(RIGHT, RIGHT)
    driver.run(1)


@scene
def replay_versus(driver: ScreenDriver) -> None:
    """The viewer, with two boards."""
    driver.open(played("versus", ("human", "hard"), _at_an_attack))
    driver.tap(Action.LAST)
    driver.run(1)


@scene
def replay_blitz(driver: ScreenDriver) -> None:
    """The viewer, with every way on from a game."""
    driver.open(played("blitz", ("human",), never))
    driver.tap(RIGHT, RIGHT)
    driver.run(1)


@scene
def replay_practice(driver: ScreenDriver) -> None:
    """Playing on from a replay, whose pile hides the countdown's usual place."""
    driver.open(played("rush", ("human",), never))
    driver.tap(Action.LAST)
    while not driver.navigator.top.playback.ended:
        driver.run(0.1)
    driver.tap(Action.BACK)
    driver.choose("Play from here")
    driver.run(0.6)


@scene
def replay_practice_over(driver: ScreenDriver) -> None:
    """The way back to the replay."""
    replay_practice(driver)
    driver.run(25, frame=0.1)


@scene
def tetraswap_faster(driver: ScreenDriver) -> None:
    """A speed-up over a tall pile."""
    driver.open(timed_setup("classic", 5, board=Board.parse("/".join(["RGBYPRG.", "BYPRGBY."] * 6))))
    driver.run(1.6)
    driver.navigator.top.view.show(0, [SpedUp()])
    driver.run(0.3)


@scene
def versus_head_start(driver: ScreenDriver) -> None:
    """The help shows by the name of whoever gets it."""
    driver.open(timed_setup("versus", 5, 2, ("human", "hard"), head_start=-2))
    driver.run(0.6)


@scene
def gentle(driver: ScreenDriver) -> None:
    """A good swap is marked, after a run has begun."""
    driver.open(timed_setup("gentle", 1, level=2))
    for _ in range(3):
        while not (marks := driver.navigator.top._suggestions.marks):
            driver.run(0.5, frame=0.1)
        driver.drag(*map(driver.cell, marks))
        driver.run(0.1)
    driver.run(5.5, frame=0.1)


@scene
def run_rising(driver: ScreenDriver) -> None:
    """A clear has just raised the run."""
    driver.open(timed_setup("gentle", 1))
    driver.run(7, frame=0.1)
    driver.drag(*map(driver.cell, driver.navigator.top._suggestions.marks))
    driver.run(0.2)


@scene
def run_at_risk(driver: ScreenDriver) -> None:
    """One swap is left to keep the run."""
    run_rising(driver)
    driver.navigator.top.match.wells[0].spare_swaps = 1
    driver.run(3, frame=0.1)
