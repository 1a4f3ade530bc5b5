"""Every screen and notable state, each reached from the launcher as a player would reach it."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from parlour.store.examples import example
from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.bot import Bot
from parlour.tetraswap.events import Event, Threatened
from parlour.tetraswap.puzzle import Puzzle
from parlour.tetraswap.recorder import Recorder
from parlour.tetraswap.recording import Recording
from parlour.tetraswap.setup import Mode, Player, timed_setup
from parlour.tetraswap.solver import solve
from parlour.ui.kit.inputs import Action, Captured, Pasted
from parlour.ui.tetraswap.play import PlayScreen
from parlour.war import Deal, Game, parse_deck, play
from parlour.war.rules import War
from tools.studio import Studio

Scene = Callable[[Studio], object]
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
    SCENES[name] = lambda studio: [studio.choose(label) for label in labels]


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
def key_conflict(studio: Studio) -> None:
    """Binding a key that is in use."""
    SCENES["key-prompt"](studio)
    studio.stage.handle(Captured("keyboard", "p"))


@scene
def war_setup_error(studio: Studio) -> None:
    """A pasted deck with a fault."""
    studio.stage.handle(Pasted("AS KD 1OS 2C"))


def _named(studio: Studio, deal: Deal) -> Deal:
    return dataclasses.replace(deal, names=tuple(studio.stage.settings.war_names or NAMES)[: len(deal.hands)])


def _war_at(studio: Studio, players: int, wars: int, at_war: bool, seed: int = 11) -> None:
    """Hold a game at its first step, past round 20, that comes after so many wars."""
    deal = _named(studio, Deal.from_seed(seed, players))
    steps = next(
        steps
        for steps, position in enumerate(play(deal).positions)
        if position.round > 20 and position.wars >= wars and isinstance(position.verdict, War) == at_war
    )
    _hold(studio, deal, steps)


def _hold(studio: Studio, deal: Deal, steps: int) -> None:
    studio.open(Game(deal))
    screen = studio.stage.top
    screen.pacing.go_to(steps)
    screen.pacing.resume()
    studio.point(screen.table.centre)
    studio.run(0.1)


for _players in 2, 3, 4:
    SCENES[f"war-{_players}-round"] = partial(_war_at, players=_players, wars=0, at_war=False)
    SCENES[f"war-{_players}-war"] = partial(_war_at, players=_players, wars=0, at_war=True)
    SCENES[f"war-{_players}-won-war"] = partial(_war_at, players=_players, wars=1, at_war=False)


@scene
def war_of_kings(studio: Studio) -> None:
    """The README's picture: a war of court cards, with all four still playing."""
    deal = _named(studio, Deal.from_seed(1824, 4))
    _hold(studio, deal, 45)


@scene
def war_cards_in_the_air(studio: Studio) -> None:
    """A war's cards being laid."""
    SCENES["war-4-war"](studio)
    studio.point(None)
    studio.run(0.65)


@scene
def war_two_ties(studio: Studio) -> None:
    """Two separate ties are one war."""
    studio.open(Game(_named(studio, parse_deck("QS 7H 7D QC 2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D", 4))))
    studio.tap(Action.PAUSE)
    studio.run(1)


@scene
def war_running_out(studio: Studio) -> None:
    """The longest kind of caption, in the four-colour deck."""
    studio.stage.settings.four_colour = True
    studio.open(Game(_named(studio, example("running-out").deal)))
    studio.tap(RIGHT)
    studio.run(3)


@scene
def war_seat_out(studio: Studio) -> None:
    """Late in a game of four."""
    SCENES["war-4-round"](studio)
    screen = studio.stage.top
    screen.pacing.go_to(len(play(screen.game.deal).positions) - 12)
    studio.run(0.1)


@scene
def war_menu(studio: Studio) -> None:
    """Escape."""
    SCENES["war-2-round"](studio)
    studio.tap(Action.BACK)


@scene
def war_over(studio: Studio) -> None:
    """The game's story."""
    SCENES["war-4-round"](studio)
    studio.tap(Action.LAST)
    studio.run(1.2)


@scene
def war_endless(studio: Studio) -> None:
    """A position that came back."""
    studio.open(Game(example("endless").deal))
    studio.tap(Action.LAST)
    studio.run(1.2)


@cache
def _played(
    mode: Mode, players: tuple[Player, ...], until: Callable[[Recorder, list[Event]], bool]
) -> Recording:
    """A game that bots play in the people's place, up to some moment."""
    recorder = Recorder(timed_setup(mode, 5, 3, players))
    bots = [Bot("normal" if kind == "human" else kind) for kind in players]
    happened: list[Event] = []
    while not (recorder.match.over or until(recorder, happened)):
        for player, bot in enumerate(bots):
            for command in bot.commands(recorder.match.wells[player]):
                recorder.obey(player, command)
        happened = [event for events in recorder.match.tick() for event in events]
    return recorder.recording()


def _resume(studio: Studio, recording: Recording, seconds: float = 0) -> None:
    studio.stage.push(PlayScreen(studio.stage, recording))
    studio.run(1.52 + seconds)


def _at_half_a_minute(recorder: Recorder, _: list[Event]) -> bool:
    return recorder.match.ticks == 1790


def _at_an_attack(_: Recorder, happened: list[Event]) -> bool:
    return any(isinstance(event, Threatened) and event.pairs > 2 for event in happened)


def _never(*_: object) -> bool:
    return False


@scene
def tetraswap_countdown(studio: Studio) -> None:
    """A new game."""
    studio.open(timed_setup("classic", 5, 2))
    studio.run(0.6)


@scene
def tetraswap_selection(studio: Studio) -> None:
    """In play, with an element lifted."""
    _resume(studio, _played("classic", ("human",), _at_half_a_minute), 1.3)
    studio.click(studio.cell(Cell(3, 1)))


@scene
def tetraswap_refusal(studio: Studio) -> None:
    """A swap into a gap."""
    studio.open(timed_setup("classic", 5, board=Board.parse(CHAIN)))
    studio.run(2)
    studio.tap(SELECT, UP)
    studio.run(0.1)


def _chain(studio: Studio, seconds: float) -> None:
    studio.open(timed_setup("classic", 5, board=Board.parse(CHAIN)))
    studio.run(2.5)
    studio.tap(RIGHT, RIGHT, RIGHT, UP, SELECT, RIGHT)
    studio.run(seconds)


SCENES["tetraswap-clear"] = partial(_chain, seconds=0.2)
SCENES["tetraswap-chain"] = partial(_chain, seconds=0.6)


@scene
def tetraswap_paused(studio: Studio) -> None:
    """The board is hidden."""
    SCENES["tetraswap-countdown"](studio)
    studio.tap(Action.PAUSE)


@scene
def tetraswap_help(studio: Studio) -> None:
    """One key away."""
    SCENES["tetraswap-countdown"](studio)
    studio.tap(Action.HELP)


@scene
def tetraswap_no_room(studio: Studio) -> None:
    """The last second."""
    studio.open(timed_setup("rush", 5, 5))
    while studio.stage.top.match.wells[0].waited < 20:
        studio.run(0.1)


@scene
def tetraswap_over(studio: Studio) -> None:
    """The score's parts."""
    SCENES["tetraswap-no-room"](studio)
    studio.run(4)


@scene
def versus(studio: Studio) -> None:
    """An attack on its way."""
    _resume(studio, _played("versus", ("human", "hard"), _at_an_attack), 0.2)


@scene
def versus_two_people(studio: Studio) -> None:
    """One keyboard."""
    studio.open(timed_setup("versus", 5, 2, ("human", "human")))
    studio.run(5)


@scene
def versus_over(studio: Studio) -> None:
    """The last board standing."""
    _resume(studio, _played("versus", ("human", "easy"), _never), 1.2)


@scene
def replay(studio: Studio) -> None:
    """The viewer."""
    studio.open(_played("classic", ("human",), _at_half_a_minute))
    studio.tap(RIGHT, RIGHT)
    studio.run(1)


@scene
def replay_versus(studio: Studio) -> None:
    """The viewer, with two boards."""
    studio.open(_played("versus", ("human", "hard"), _at_an_attack))
    studio.tap(Action.LAST)
    studio.run(1)


def _with_history(studio: Studio) -> None:
    """Some games finished, and some left."""
    games, names = studio.home.games, studio.stage.settings.war_names or NAMES
    recording = _played("rush", ("human",), _never)
    for rank in range(10):
        (tally,) = recording.result.tallies
        tallies = (tally._replace(chain_bonus=tally.chain_bonus + 100 * 3**rank),)
        games.slot().finish(
            replace(recording, result=replace(recording.result, tallies=tallies)), names[rank % 4]
        )
    studio.stage.settings.mode, studio.stage.settings.level = "rush", 3
    for name in "war-over", "war-3-round", "versus", "tetraswap-selection":
        SCENES[name](studio)
        studio.stage.go_home()


def _stored(studio: Studio, label: str) -> None:
    _with_history(studio)
    studio.choose(label)


SCENES["scores"] = partial(_stored, label="High scores")
SCENES["continue"] = partial(_stored, label="Continue")
SCENES["recent"] = partial(_stored, label="Recent games")


@scene
def puzzles(studio: Studio) -> None:
    """The list, with some solved."""
    for puzzle in built_in()[:7]:
        studio.home.games.mark_solved(str(puzzle.board), puzzle.par)
    studio.open("puzzle")


@scene
def puzzle_hint(studio: Studio) -> None:
    """The next swap, marked."""
    SCENES["puzzles"](studio)
    studio.choose("21")
    studio.tap(Action.HINT)
    studio.run(2)


@scene
def puzzle_largest(studio: Studio) -> None:
    """A player's own, of the greatest size, and a message."""
    studio.open(Puzzle.parse("/".join(["RGBYP" * 4, "BYPRG" * 4] * 15)))
    studio.stage.toasts.add(
        "Saved as /home/ann/.local/share/parlour/recordings/rush-2030-01-31-120000.parlour"
    )


@scene
def puzzle_solved(studio: Studio) -> None:
    """The first puzzle, solved with the mouse."""
    studio.open("puzzle")
    studio.choose("1")
    screen = studio.stage.top
    for swap in solve(screen.puzzle.board).swaps:
        for cell in swap:
            studio.click(studio.cell(cell))
    studio.run(4)


@scene
def tutorial(studio: Studio) -> None:
    """The lesson on shapes."""
    studio.open("tutorial")
    for actions in (RIGHT, RIGHT, RIGHT, UP), (SELECT,), (LEFT,):
        studio.tap(*actions)
        studio.run(1.1)
