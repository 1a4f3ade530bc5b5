"""A whole-window screen with a heading, a form, and a way back."""

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Action, Input, Press
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button, Widget, place
from parlour.ui.toolkit.widgets.form import Form

HEADING_HEIGHT = 52
BUTTON_WIDTH = 190
NARROW_PAGE = 820, 860  # the `largest` of a page that is one column of rows


class Page(Screen):
    """A subclass fills the body in `fill`, and may add `buttons` to stand opposite Back."""

    heading = ""
    largest = 1060, 1000  # a bigger window gets wider margins

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.form = Form(stage.sound)
        self.back = Button("Back", stage.pop, "left")
        self.buttons: list[Button] = []
        self.header = self.body = NOWHERE
        self.aside = NOWHERE  # the room in the footer, beside Back

    def fill(self, body: Box) -> list[Widget]:
        """Lay the body out, and return its widgets."""
        return []

    def arrange(self, area: Box) -> None:
        """The heading above, the buttons below, and the body between."""
        page = area.inset(theme.MARGIN).middle(*self.largest)
        self.header, self.body, footer = page.rows(HEADING_HEIGHT, REST, theme.CONTROL, gap=theme.WIDE_GAP)
        widgets = self.fill(self.body)
        self.back.box, self.aside, *boxes = footer.columns(
            120, REST, *[BUTTON_WIDTH] * len(self.buttons), gap=theme.GAP
        )
        place(self.buttons, boxes)
        self.form.widgets = [*widgets, *self.buttons, self.back]

    def refresh(self) -> None:
        """Lay the page out again, since what it shows has changed."""
        self.arrange(self.stage.area)

    def handle(self, event: Input) -> None:
        """Go back, or work the form."""
        if isinstance(event, Press) and event.action is Action.BACK:
            self.stage.sound.play("back")
            self.back.activate()
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The heading and the form."""
        canvas.text(self.heading, self.header, theme.TITLE)
        self.form.draw(canvas)
