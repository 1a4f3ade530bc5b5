"""Ways to set up and drive a game in a test. Boards are drawn as text, and cells count from 0."""

from collections import Counter
from collections.abc import Callable, Iterable

from hypothesis import settings, strategies
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.tetraswap.board import COLOURS, Board, Cell, Colour
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.feed import Pair, ScriptedFeed
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES, timed_setup
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.stack import Element
from parlour.tetraswap.timing import Timing
from parlour.tetraswap.versus.incoming import incoming
from parlour.tetraswap.well import Well

RULES = Timing()
SECOND = 60

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def contents(well: Well) -> list[tuple[Cell, Element]]:
    """Every element in a well, with its cell."""
    return [
        (Cell(x, y), each) for x, column in enumerate(well.stack.columns) for y, each in enumerate(column)
    ]


@strategies.composite
def boards(draw, widest: int = 7, highest: int = 8) -> Board:
    """Small boards. Few colours make long chains likely."""
    height = draw(strategies.integers(1, highest))
    colours = strategies.sampled_from(COLOURS[: draw(strategies.integers(2, len(COLOURS)))])
    column = strategies.integers(0, height).flatmap(lambda size: strategies.tuples(*[colours] * size))
    return Board(tuple(draw(strategies.lists(column, min_size=1, max_size=widest))), height)


def random_board(seed: int, width: int, height: int, colours: int) -> Board:
    chance = Generator(seed)
    columns = (tuple(COLOURS[chance.below(colours)] for _ in range(height)) for _ in range(width))
    return Board(tuple(columns), height)


def pair(letters: str, due: int = 0, column: int | None = None) -> Pair:
    return Pair((Colour(letters[0]), Colour(letters[1])), due, column)


def well_of(text: str, *pairs: Pair, seed: int = 0) -> Well:
    """A well of the text's own size, which gets no pairs but those given."""
    return Well(RULES, Board.parse(text), ScriptedFeed(pairs) if pairs else None, Generator(seed))


def first_versus(*arguments) -> Setup:
    """A set-up by the first rules of versus, from the arguments of `timed_setup`."""
    timing = MODES["versus"].rulesets[0].timing
    return replace(timed_setup("versus", *arguments), timing=timing, rules_version=1)


def picture(well: Well) -> str:
    """Where every element will come to rest, on one line."""
    return str(well.stack.board()).replace("\n", "/")


def apply(well: Well, *commands: Command) -> list[Event]:
    return [event for command in commands for event in well.apply(command)]


def swap(column: int, row: int, direction: Key) -> list[Command]:
    return [Cell(column, row), Key.SELECT, direction]


def wait(well: Well, ticks: int) -> list[Event]:
    return [event for _ in range(ticks) for event in well.tick()]


def wait_until(well: Well, done: Callable[[], object]) -> list[Event]:
    happened = []
    while not done():
        assert well.ticks < 60 * SECOND
        happened += well.tick()
    return happened


def settle(well: Well) -> list[Event]:
    """Play one tick, and then until nothing moves or flashes."""
    return well.tick() + wait_until(
        well, lambda: not well.clearing and all(e.fixed for _, e in contents(well))
    )


def only(kind: type, events: Iterable[Event]) -> list:
    return [event for event in events if isinstance(event, kind)]


def colours_in(well: Well) -> Counter[Colour]:
    return Counter(element.colour for _, element in contents(well))


def random_commands(chance: Generator, well: Well) -> list[Command]:
    """One tick of a restless player: now and then a stray key, more often a swap."""
    keys = list(Key)
    key = keys[chance.below(len(keys))]
    somewhere = Cell(chance.below(len(well.stack.columns)), chance.below(well.stack.height))
    return [[], [key], swap(*somewhere, key), swap(*somewhere, key)][chance.below(4)]


def play_tick(match: Match, *bots: Bot) -> list[list[Command]]:
    """Play one tick with a bot for each well, and return their commands."""
    pressed = [bot.commands(well) for bot, well in zip(bots, match.wells, strict=True)]
    for player, commands in enumerate(pressed):
        for command in commands:
            match.apply(player, command)
    match.tick()
    return pressed


def state(well: Well) -> tuple:
    """Everything that shows in a well."""
    return contents(well), well.cursor, well.selected, well.tally, incoming(well), well.feed, well.lost
