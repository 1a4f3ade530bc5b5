"""A whole-window screen with a heading, a form, and a way back."""

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.old_screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Form, Widget, place
from parlour.ui.toolkit.services import Services

HEADING_HEIGHT = 52
BUTTON_WIDTH = 190
NARROW_PAGE = 820, 860  # the `largest` of a page that is one column of rows


class Page(Screen):
    """A subclass fills the body in `fill`, and may add `buttons` to stand opposite Back."""

    heading = ""
    largest = 1060, 1000  # a bigger window gets wider margins

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack)
        self.services = services
        self.form = Form(services.sound, back=stack.pop)
        self.back_button = Button("Back", stack.pop, "left")
        self.buttons: list[Button] = []
        self.header = self.body = NOWHERE
        self.aside = NOWHERE  # the room in the footer, beside Back

    @property
    def keep_clear(self) -> list[Box]:
        """Every widget."""
        return [widget.box for widget in self.form.widgets]

    def fill(self, body: Box) -> list[Widget]:
        """Lay the body out, and return its widgets."""
        return []

    def arrange(self, area: Box) -> None:
        """The heading above, the buttons below, and the body between."""
        page = area.inset(theme.MARGIN).middle(*self.largest)
        self.header, self.body, footer = page.rows(HEADING_HEIGHT, REST, theme.CONTROL, gap=theme.WIDE_GAP)
        widgets = self.fill(self.body)
        self.back_button.box, self.aside, *boxes = footer.columns(
            120, REST, *[BUTTON_WIDTH] * len(self.buttons), gap=theme.GAP
        )
        place(self.buttons, boxes)
        self.form.widgets = [*widgets, *self.buttons, self.back_button]

    def handle(self, event: Input) -> None:
        """Work the form."""
        self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The heading and the form."""
        canvas.text(self.heading, self.header, theme.TITLE)
        self.form.draw(canvas)
