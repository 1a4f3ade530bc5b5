"""The panels of a room, and what stands in a well while the match waits."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.words import listed

CODE_STYLE = theme.TITLE._replace(size=88)
SHORT_CODE = 10  # A code that is longer than this is drawn like any other figure.
OTHER_ADDRESSES = 2  # how many of a host's further addresses are named
# These sizes are in units.
LABEL_HEIGHT, CODE_HEIGHT, ADDRESS_HEIGHT, NOTE_HEIGHT = 22, 100, 44, 44
SIGN_SIZE, WORDS_HEIGHT, WORDS_WIDTH = 44, 68, 600


def draw_invitation(
    canvas: Canvas, box: Box, code: str, addresses: Sequence[str], *, announced: bool
) -> None:
    """The code, large enough to read across a table, over the server's address."""
    canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
    heights = (
        LABEL_HEIGHT,
        CODE_HEIGHT,
        theme.WIDE_GAP,
        LABEL_HEIGHT,
        ADDRESS_HEIGHT,
        theme.WIDE_GAP,
        NOTE_HEIGHT,
    )
    rows = box.middle(box.w - 2 * theme.MARGIN, sum(heights)).rows(*heights)
    code_label, code_box, _, address_label, address_box, _, note_box = rows
    canvas.text("CODE", code_label, theme.LABEL, theme.DIM, "centre")
    style = CODE_STYLE if len(code) <= SHORT_CODE else theme.FIGURE
    canvas.text(code, code_box, style, theme.ACCENT, "centre")
    canvas.text("ADDRESS", address_label, theme.LABEL, theme.DIM, "centre")
    canvas.text(addresses[0], address_box, theme.FIGURE, align="centre")
    note = "Your friend needs both, and chooses Play a friend, then Join a game."
    if announced:
        note = "A friend on this network finds the game under Join a game, and needs only the code."
    if others := addresses[1 : 1 + OTHER_ADDRESSES]:
        note += f" On its other networks, this machine is {listed(others)}."
    canvas.text(note, note_box, theme.SMALL, theme.DIM, "centre", top=True)


def draw_seats(canvas: Canvas, box: Box, labels: Sequence[str]) -> None:
    """Both seats. One without a label is free."""
    left, between, right = box.columns(REST, SIGN_SIZE, REST, gap=theme.GAP)
    canvas.text("v", between, theme.HEADING, theme.DIM, "centre")
    for label, seat in zip(labels, (left, right), strict=True):
        words = seat.inset(theme.WIDE_GAP)
        if label:
            canvas.panel(seat, theme.RAISED, theme.PANEL_RADIUS)
            canvas.text(label, words, theme.HEADING, align="centre")
        else:
            canvas.outline(seat, theme.LINE, theme.PANEL_RADIUS)
            canvas.text("Waiting for a friend…", words, theme.STRONG, theme.DIM, "centre")


def draw_notice(canvas: Canvas, box: Box, icon: str, words: str, note: str) -> None:
    """A panel that says one thing."""
    canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
    draw_words(canvas, box, icon, words, note)


def draw_words(canvas: Canvas, box: Box, icon: str, words: str, note: str) -> None:
    """A sign, a sentence and a dim note, in the middle of a box."""
    heights = SIGN_SIZE, WORDS_HEIGHT, NOTE_HEIGHT
    sign, sentence, below = box.inset(theme.WIDE_GAP).middle(WORDS_WIDTH, sum(heights)).rows(*heights)
    canvas.icon(icon, sign, theme.ALERT if icon == "warning" else theme.DIM)
    canvas.text(words, sentence, theme.HEADING, align="centre")
    canvas.text(note, below, theme.BODY, theme.DIM, "centre", top=True)
