"""The colours, type sizes and spacing that make every screen one family."""

from typing import NamedTuple

GROUND = "#12151c"
GROUND_LIGHT = "#1a1f2a"
WELL = "#0a0c11"
PANEL = "#1f2531"
RAISED = "#2d3546"
CHOSEN = "#4c5873"
LINE = "#3a4358"
BLACK = "#000000"
WHITE = "#ffffff"

TEXT = "#f1f3f8"
DIM = "#aab4c8"
ACCENT = "#f6b94a"  # whatever has focus, and whoever has won
ON_ACCENT = "#201704"
ALERT = "#ff8585"  # as text or a line
ALERT_GROUND = "#b3202f"  # under white text
GOOD = "#7fe0a8"

# These sizes are in units, which `box.py` explains.
SMALL_GAP = 4
GAP = 8
PAD = 12  # inside a panel
WIDE_GAP = 16
MARGIN = 24
RADIUS = 10
PANEL_RADIUS = 16
ICON = 20
CONTROL = 44  # the least height and width of anything that can be pressed


class Style(NamedTuple):
    """A size in units, and a weight of the one typeface."""

    size: float
    weight: str


LABEL = Style(14, "Semibold")
SMALL = Style(15, "Regular")
BODY = Style(17, "Regular")
STRONG = Style(17, "Semibold")
HEADING = Style(22, "Bold")
FIGURE = Style(30, "Bold")
TITLE = Style(38, "Black")


class Metrics(NamedTuple):
    """The sizes that differ on a phone. A canvas has the set that suits its window, so no page need ask."""

    title: Style
    figure: Style
    heading: Style
    name: Style
    body: Style
    note: Style
    margin: float  # around a page
    pad: float  # between cards, and inside one
    gap: float  # between the parts of a row
    edge: float  # around a game, which needs all the room that it can get
    row: float  # the height of a control in a long list
    main_button: float  # the height of the button that starts a game
    pictures: float  # the share of its full size that an illustration gets
    longest_name: int  # A player's name of more letters than this is shortened at the card table.
    smallest_text: float  # Text is never shrunk below this to make it fit.


ROOMY = Metrics(
    TITLE, FIGURE, HEADING, STRONG, BODY, SMALL, MARGIN, PAD, GAP,
    edge=WIDE_GAP, row=38, main_button=54, pictures=1, longest_name=18, smallest_text=0,
)  # fmt: skip
COMPACT = Metrics(
    HEADING, HEADING, STRONG, LABEL, SMALL, SMALL._replace(size=13), PAD, GAP, SMALL_GAP,
    edge=6, row=CONTROL, main_button=CONTROL, pictures=0.6, longest_name=10, smallest_text=12,
)  # fmt: skip
# In a window that is small only because it is magnified, no text for reading may be smaller than before.
MAGNIFIED = COMPACT._replace(heading=HEADING, name=STRONG, body=BODY, note=SMALL)


def mixed(colour: str, other: str, share: float) -> str:
    """The colour that lies a share of the way from one to another."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
