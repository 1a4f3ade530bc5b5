"""What each suit's household wears, and the colours of their skin and hair."""

from dataclasses import dataclass

from tools.art.pictures.suits import Suit


@dataclass(frozen=True)
class Livery:
    """A suit's colours. Each must also go with the suit's ink in the four-colour deck."""

    suit: Suit
    trim: str
    ground: str

    @property
    def ink(self) -> str:
        """The main colour of the clothes."""
        return self.suit.ink


@dataclass(frozen=True)
class Tone:
    """A colour, and the same colour in shadow."""

    light: str
    shade: str


LIVERIES = {
    livery.suit: livery
    for livery in (
        Livery(Suit.SPADES, trim="#5687c4", ground="#d3e0ef"),
        Livery(Suit.HEARTS, trim="#7d1d40", ground="#f8d8d1"),
        Livery(Suit.DIAMONDS, trim="#ee8a3c", ground="#f9e4b6"),
        Livery(Suit.CLUBS, trim="#62b09c", ground="#d4e7d3"),
    )
}

FAIR = Tone("#fbdcc0", "#eebb9a")
OLIVE = Tone("#efc398", "#dba477")
BROWN = Tone("#c98f62", "#ad714a")

SILVER = Tone("#eef0f4", "#a4adbf")
BLOND = Tone("#f3cf7a", "#c4923a")
AUBURN = Tone("#c4622d", "#853a1c")
CHESTNUT = Tone("#855234", "#4f2e20")
RAVEN = Tone("#3d3548", "#746a88")
