"""Who can take a seat. The keys of `PLAYERS` are the names on the command line and in recordings."""

from typing import Literal, NamedTuple

from parlour.language import translatable

HUMAN = "human"
SCRIBBLER = "scribbler"  # It swaps at random, to measure the rules by, and plays only in simulations.
Kind = Literal["person", "bot"]


class Rung(NamedTuple):
    """One of the computer's opponents in versus."""

    key: str
    name: str
    manner: str  # one line on its way of playing


# The weakest comes first.
LADDER = (
    Rung(
        "novice",
        # Translators: the bots' names are Pip, Daisy, Mole, Otto, Viper, Flint, Weaver and Sage.
        translatable("Pip"),
        translatable("Still learning, and takes a long look before each swap."),
    ),
    Rung("easy", translatable("Daisy"), translatable("Unhurried. Takes the nearest shape that she sees.")),
    Rung("digger", translatable("Mole"), translatable("Digs out the stones that you send, before all else.")),
    Rung("normal", translatable("Otto"), translatable("Steady. Likes a big clear, and keeps his well low.")),
    Rung("counter", translatable("Viper"), translatable("Holds a chain back, and strikes when you attack.")),
    Rung("hard", translatable("Flint"), translatable("Quick hands, and an eye for a chain.")),
    Rung(
        "builder", translatable("Weaver"), translatable("Lets the well fill, to build one very long chain.")
    ),
    Rung("champion", translatable("Sage"), translatable("Builds long chains quickly, and digs as she does.")),
)
# These three rungs also play the games for one.
_SOLO_TITLES = {
    "easy": translatable("Easy bot"),
    "normal": translatable("Normal bot"),
    "hard": translatable("Hard bot"),
}
STRENGTHS = tuple(_SOLO_TITLES)


class Player(NamedTuple):
    """What the screens call a player, and the kind of controller that gives their commands."""

    title: str
    kind: Kind


PLAYERS = {
    **{rung.key: Player(_SOLO_TITLES.get(rung.key, rung.name), "bot") for rung in LADDER},
    HUMAN: Player(translatable("A friend"), "person"),
}
BOTS = [rung.key for rung in LADDER]
RUNG_NUMBERS = {str(number): rung.key for number, rung in enumerate(LADDER, start=1)}


def player_key(name: str) -> str:
    """The key of a player who is given by key, or by a rung's number from "1" to "8"."""
    return RUNG_NUMBERS.get(name, name)
