"""Every screen and notable state, each reached from the launcher as a player would reach it."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from parlour.store.examples import example
from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.events import Event
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.solver import solve
from parlour.tetraswap.versus.extra_pairs import Threatened
from parlour.ui.tetraswap.screens.play import PlayScreen
from parlour.ui.toolkit.input.inputs import Action, Captured, Pasted
from parlour.war import Deal, Game, parse_deck, play
from parlour.war.rules import War
from tools.screen_driver import ScreenDriver

Scene = Callable[[ScreenDriver], object]
SCENES: dict[str, Scene] = {}

NAMES = ["Ann", "Bertrand", "Chiyo", "Dalia"]
CHAIN = "......../.BB...Y./.GGYG.PR/BBGPRYPY"  # one swap starts a chain of two
UP, DOWN, LEFT, RIGHT, SELECT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.SELECT


def scene(function: Scene) -> Scene:
    """List a scene under its function's name."""
    SCENES[function.__name__.replace("_", "-")] = function
    return function


def clicks(name: str, *labels: str) -> None:
    """List a scene that some buttons lead to."""
    SCENES[name] = lambda driver: [driver.choose(label) for label in labels]


clicks("launcher")
clicks("settings", "Settings")
clicks("name-entry", "Settings", "Your name")
clicks("keys", "Settings", "Keys")
clicks("key-prompt", "Settings", "Keys", "Space")
clicks("gamepad", "Settings", "Gamepad")
clicks("scores-empty", "High scores")
clicks("war-setup", "Your own cards")
clicks("war-setup-example", "Your own cards", example("bystander").title)
clicks("war-deal-number", "Your own cards", "Deal number")
clicks("war-help", "How to play")
clicks("tetraswap-intro", "Play Tetraswap")


@scene
def key_conflict(driver: ScreenDriver) -> None:
    """Binding a key that is in use."""
    SCENES["key-prompt"](driver)
    driver.stage.handle(Captured("keyboard", "p"))


@scene
def war_setup_error(driver: ScreenDriver) -> None:
    """A pasted deck with a fault."""
    driver.stage.handle(Pasted("AS KD 1OS 2C"))


def _named(driver: ScreenDriver, deal: Deal) -> Deal:
    return dataclasses.replace(deal, names=tuple(driver.stage.settings.war_names or NAMES)[: len(deal.hands)])


def _war_at(driver: ScreenDriver, players: int, wars: int, at_war: bool, seed: int = 11) -> None:
    """Hold a game at its first step, past round 20, that comes after so many wars."""
    deal = _named(driver, Deal.from_seed(seed, players))
    steps = next(
        steps
        for steps, position in enumerate(play(deal).positions)
        if position.round > 20 and position.wars >= wars and isinstance(position.verdict, War) == at_war
    )
    _hold(driver, deal, steps)


def _hold(driver: ScreenDriver, deal: Deal, steps: int) -> None:
    driver.open(Game(deal))
    screen = driver.stage.top
    screen.pacing.go_to(steps)
    screen.pacing.resume()
    driver.point(screen.table.centre)
    driver.run(0.1)


for _players in 2, 3, 4:
    SCENES[f"war-{_players}-round"] = partial(_war_at, players=_players, wars=0, at_war=False)
    SCENES[f"war-{_players}-war"] = partial(_war_at, players=_players, wars=0, at_war=True)
    SCENES[f"war-{_players}-won-war"] = partial(_war_at, players=_players, wars=1, at_war=False)


@scene
def war_of_kings(driver: ScreenDriver) -> None:
    """The README's picture: a war of court cards, with all four still playing."""
    deal = _named(driver, Deal.from_seed(1824, 4))
    _hold(driver, deal, 45)


@scene
def war_cards_in_the_air(driver: ScreenDriver) -> None:
    """A war's cards being laid."""
    SCENES["war-4-war"](driver)
    driver.point(None)
    driver.run(0.65)


@scene
def war_two_ties(driver: ScreenDriver) -> None:
    """Two separate ties are one war."""
    driver.open(Game(_named(driver, parse_deck("QS 7H 7D QC 2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D", 4))))
    driver.tap(Action.PAUSE)
    driver.run(1)


@scene
def war_running_out(driver: ScreenDriver) -> None:
    """The longest kind of caption, in the four-colour deck."""
    driver.stage.settings.four_colour = True
    driver.open(Game(_named(driver, example("running-out").deal)))
    driver.tap(RIGHT)
    driver.run(3)


@scene
def war_seat_out(driver: ScreenDriver) -> None:
    """Late in a game of four."""
    SCENES["war-4-round"](driver)
    screen = driver.stage.top
    screen.pacing.go_to(len(play(screen.game.deal).positions) - 12)
    driver.run(0.1)


@scene
def war_menu(driver: ScreenDriver) -> None:
    """Escape."""
    SCENES["war-2-round"](driver)
    driver.tap(Action.BACK)


@scene
def war_over(driver: ScreenDriver) -> None:
    """The game's story."""
    SCENES["war-4-round"](driver)
    driver.tap(Action.LAST)
    driver.run(1.2)


@scene
def war_endless(driver: ScreenDriver) -> None:
    """A position that came back."""
    driver.open(Game(example("endless").deal))
    driver.tap(Action.LAST)
    driver.run(1.2)


@cache
def _played(mode: str, players: tuple[str, ...], until: Callable[[Recorder, list[Event]], bool]) -> Recording:
    """A game that bots play in the people's place, up to some moment."""
    recorder = Recorder(timed_setup(mode, 5, 3, players))
    bots = [Bot("normal" if kind == "human" else kind) for kind in players]
    happened: list[Event] = []
    while not (recorder.match.over or until(recorder, happened)):
        for player, bot in enumerate(bots):
            for command in bot.commands(recorder.match.wells[player]):
                recorder.apply(player, command)
        happened = [event for events in recorder.match.tick() for event in events]
    return recorder.recording()


def _resume(driver: ScreenDriver, recording: Recording, seconds: float = 0) -> None:
    driver.stage.push(PlayScreen(driver.stage, recording))
    driver.run(1.52 + seconds)


def _at_half_a_minute(recorder: Recorder, _: list[Event]) -> bool:
    return recorder.match.ticks == 1790


def _at_an_attack(_: Recorder, happened: list[Event]) -> bool:
    return any(isinstance(event, Threatened) and event.pairs > 2 for event in happened)


def _never(*_: object) -> bool:
    return False


@scene
def tetraswap_countdown(driver: ScreenDriver) -> None:
    """A new game."""
    driver.open(timed_setup("classic", 5, 2))
    driver.run(0.6)


@scene
def tetraswap_selection(driver: ScreenDriver) -> None:
    """In play, with an element lifted."""
    _resume(driver, _played("classic", ("human",), _at_half_a_minute), 1.3)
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
    while driver.stage.top.match.wells[0].waited < 20:
        driver.run(0.1)


@scene
def tetraswap_over(driver: ScreenDriver) -> None:
    """The score's parts."""
    SCENES["tetraswap-no-room"](driver)
    driver.run(4)


@scene
def versus(driver: ScreenDriver) -> None:
    """An attack on its way."""
    _resume(driver, _played("versus", ("human", "hard"), _at_an_attack), 0.2)


@scene
def versus_two_people(driver: ScreenDriver) -> None:
    """One keyboard."""
    driver.open(timed_setup("versus", 5, 2, ("human", "human")))
    driver.run(5)


@scene
def versus_over(driver: ScreenDriver) -> None:
    """The last board standing."""
    _resume(driver, _played("versus", ("human", "easy"), _never), 1.2)


@scene
def replay(driver: ScreenDriver) -> None:
    """The viewer."""
    driver.open(_played("classic", ("human",), _at_half_a_minute))
    driver.tap(RIGHT, RIGHT)
    driver.run(1)


@scene
def replay_versus(driver: ScreenDriver) -> None:
    """The viewer, with two boards."""
    driver.open(_played("versus", ("human", "hard"), _at_an_attack))
    driver.tap(Action.LAST)
    driver.run(1)


def _with_history(driver: ScreenDriver) -> None:
    """Some games finished, and some left."""
    games, names = driver.home.games, driver.stage.settings.war_names or NAMES
    recording = _played("rush", ("human",), _never)
    for rank in range(10):
        (tally,) = recording.result.tallies
        tallies = (tally._replace(chain_bonus=tally.chain_bonus + 100 * 3**rank),)
        games.slot().finish(
            replace(recording, result=replace(recording.result, tallies=tallies)), names[rank % 4]
        )
    driver.stage.settings.mode, driver.stage.settings.level = "rush", 3
    for name in "war-over", "war-3-round", "versus", "tetraswap-selection":
        SCENES[name](driver)
        driver.stage.go_home()


def _stored(driver: ScreenDriver, label: str) -> None:
    _with_history(driver)
    driver.choose(label)


SCENES["scores"] = partial(_stored, label="High scores")
SCENES["continue"] = partial(_stored, label="Continue")
SCENES["recent"] = partial(_stored, label="Recent games")


@scene
def puzzles(driver: ScreenDriver) -> None:
    """The list, with some solved."""
    for puzzle in built_in()[:7]:
        driver.home.games.mark_solved(str(puzzle.board), puzzle.par)
    driver.open("puzzle")


@scene
def puzzle_hint(driver: ScreenDriver) -> None:
    """The next swap, marked."""
    SCENES["puzzles"](driver)
    driver.choose("21")
    driver.tap(Action.HINT)
    driver.run(2)


@scene
def puzzle_largest(driver: ScreenDriver) -> None:
    """A player's own, of the greatest size, and a message."""
    driver.open(Puzzle.parse("/".join(["RGBYP" * 4, "BYPRG" * 4] * 15)))
    driver.stage.toasts.add(
        "Saved as /home/ann/.local/share/parlour/recordings/rush-2030-01-31-120000.parlour"
    )


@scene
def puzzle_solved(driver: ScreenDriver) -> None:
    """The first puzzle, solved with the mouse."""
    driver.open("puzzle")
    driver.choose("1")
    screen = driver.stage.top
    for swap in solve(screen.puzzle.board).swaps:
        for cell in swap:
            driver.click(driver.cell(cell))
    driver.run(4)


@scene
def tutorial(driver: ScreenDriver) -> None:
    """The lesson on shapes."""
    driver.open("tutorial")
    for actions in (RIGHT, RIGHT, RIGHT, UP), (SELECT,), (LEFT,):
        driver.tap(*actions)
        driver.run(1.1)
