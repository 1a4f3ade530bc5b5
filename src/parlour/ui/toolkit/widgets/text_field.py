"""One line of text with a caret, which scrolls to keep the caret in view."""

from typing_extensions import override

from parlour.ui.pictures import Font
from parlour.ui.toolkit.graphics import Box, Canvas, Point, theme
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.widgets.widget import Control
from parlour.words import characters, plain

STYLE = theme.Style(20, "Regular")
CARET_WIDTH = 2
LETTER_GAP = 0.5
PRECISION = 10  # Letters are measured at this many times their size, so that rounding does not matter.
LOOK_AROUND = 3  # Where the text scrolls, this many characters stay in view on each side of the caret.


class Rewritten(Input):
    """The platform's own field has been edited. Its text is now `head`, the caret, and `tail`."""

    head: str
    tail: str


class TextField(Control):
    """A field for one line of text. What it starts with is `selected`, so that typing replaces that.

    Each character has a box of its own, and is drawn there. So a click finds the same place in the text
    whatever the window's size in pixels.
    """

    role = "textbox"
    height = 56

    def __init__(self, name: str, text: str, *, numeric: bool = False, capitals: bool = False) -> None:
        super().__init__(name, pointer_only=True)  # The field gets all typing, and so needs no focus.
        self.numeric = numeric  # True if it wants only digits
        self.capitals = capitals  # True if a keyboard on the screen should start each word with a capital
        self.selected = bool(text)
        self._characters = characters(text)
        self._caret = len(self._characters)  # the number of characters before it
        self._first = 0  # the first character that shows
        self._unfinished = 0  # how many characters before the caret an input method may still change

    @property
    def text(self) -> str:
        """All of it."""
        return "".join(self._characters)

    @property
    def head(self) -> str:
        """All that comes before the caret."""
        return "".join(self._characters[: self._caret])

    @property
    def before_caret(self) -> str:
        """The character that newly typed text would follow, if any."""
        return "" if self.selected or not self._caret else self._characters[self._caret - 1]

    @override
    def arrange(self, canvas: Canvas) -> None:
        """Scroll no further than is needed to show the caret, and no further than fills the line."""
        self._canvas = canvas
        self._first = min(self._first, self._caret - LOOK_AROUND, self._first_to_show(len(self._characters)))
        self._first = min(max(self._first, self._first_to_show(self._caret + LOOK_AROUND)), self._caret)

    def compose(self, text: str) -> None:
        """Show an input method's unfinished text before the caret, in place of what it showed before."""
        start = self._caret - self._unfinished
        del self._characters[start : self._caret]
        self._caret, self._unfinished = start, 0
        if text:
            self._drop_selection()
            self._unfinished = len(added := characters(text))
            self._characters[self._caret : self._caret] = added
        self._put_caret(self._caret + self._unfinished)

    def insert(self, text: str) -> None:
        """Put text at the caret, or in place of the selection."""
        self._drop_selection()
        # The new text may join the character before it, as an accent does.
        before = characters(self.head + text)
        self._characters[: self._caret] = before
        self._put_caret(len(before))

    def rewrite(self, head: str, tail: str) -> None:
        """Replace the whole text, and put the caret between its two parts."""
        self.selected, self._unfinished, self._characters = False, 0, characters(head + tail)
        self._put_caret(len(characters(head)))

    def erase(self, step: int) -> None:
        """Remove the selection, or else the character before the caret (-1) or after it (1)."""
        self._drop_selection()
        self._unfinished = 0
        place = self._caret + min(step, 0)
        if 0 <= place < len(self._characters):
            del self._characters[place]
            self._put_caret(place)

    def move(self, step: int, to_end: bool = False) -> None:
        """Move the caret left (-1) or right (1). From a selection, it goes to that end of the text."""
        distance = len(self._characters) if to_end or self.selected else 1
        self.selected, self._unfinished = False, 0
        self._put_caret(self._caret + step * distance)

    @override
    def activate(self, point: Point | None = None) -> None:
        """Put the caret in the gap that is nearest to a click."""
        if point:
            self.selected, self._unfinished = False, 0
            self._put_caret(self._first + sum(box.centre[0] < point[0] for _, box in self._shown()))

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.panel(self.box, theme.WELL)
        line, shown = self._line, self._shown()
        edges = [line.x, *(box.right for _, box in shown)]
        if self.selected:
            selection = Box(line.x, line.y, edges[-1] - line.x, line.h)
            canvas.panel(selection.inset(-theme.SMALL_GAP, 0), theme.CHOSEN, theme.SMALL_GAP)
        else:
            caret = Box.around((edges[self._caret - self._first], line.centre[1]), CARET_WIDTH, line.h)
            canvas.panel(caret, theme.ACCENT, radius=0)
            if self._unfinished:
                start = edges[max(0, self._caret - self._unfinished - self._first)]
                canvas.panel(Box(start, line.bottom, caret.x - start, CARET_WIDTH), theme.DIM, radius=0)
        for character, box in shown:
            # The box is widened so that a letter is never made smaller for the sake of one pixel.
            canvas.text(character, box.inset(-theme.SMALL_GAP, 0), STYLE, align="centre")

    @property
    def _line(self) -> Box:
        return self.box.inset(theme.WIDE_GAP, (theme.GAP + theme.SMALL_GAP) / self._canvas.text_growth**2)

    def _shown(self) -> list[tuple[str, Box]]:
        line, shown = self._line, []
        x = line.x
        for place in range(self._first, len(self._characters)):
            width = self._width(character := self._characters[place])
            if x + width > line.right:
                break
            shown.append((character, Box(x, line.y, width, line.h)))
            x += width
        return shown

    def _drop_selection(self) -> None:
        if self.selected:
            self.selected, self._characters, self._caret, self._first = False, [], 0, 0

    def _put_caret(self, place: int) -> None:
        self._caret = max(0, min(place, len(self._characters)))

    def _first_to_show(self, end: int) -> int:
        """The earliest character that can start the line if all those before `end` are to be in it."""
        first, room = min(end, len(self._characters)), self._line.w - CARET_WIDTH
        while first and (room := room - self._width(self._characters[first - 1])) >= 0:
            first -= 1
        return first

    def _width(self, character: str) -> float:
        """In layout units. Accents take no room of their own."""
        font = Font(STYLE.weight, round(STYLE.size * self._canvas.text_growth * PRECISION))
        return self._canvas.painter.text_width(plain(character[:1]), font) / PRECISION + LETTER_GAP
