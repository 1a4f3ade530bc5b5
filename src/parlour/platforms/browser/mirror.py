"""The top screen as HTML: a transparent element over each control and each text, and a real text field.

That is how a screen reader, a phone's keyboard and a test reach what the canvas shows. Only descriptions are
made here, and `page/mirror.js` keeps the elements.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from parlour.platforms.browser.painter import css_font
from parlour.ui.pictures import Font
from parlour.ui.toolkit.graphics import Box, Point, theme
from parlour.ui.toolkit.screens import Ending, Screen
from parlour.ui.toolkit.widgets import Choice, Control, Segments, Text, Widget, text_field
from parlour.ui.toolkit.widgets.text_field import Rewritten, TextField

LINE_BREAK = "↵"  # stands for one in a field, which can hold only a single line
OUT_OF_SIGHT = "left:0;top:0;width:1px;height:1px;pointer-events:none;"


class HtmlElement(msgspec.Struct):
    """The description of an HTML element. Its `key` stays the same for as long as it means the same."""

    key: str
    tag: str
    style: str
    attributes: dict[str, str] = {}
    text: str = ""
    selection: tuple[int, int] | None = None  # for a field: where to put its caret
    children: list["HtmlElement"] = []


class Target(NamedTuple):
    """What an element stands for: a control, or the one of its options that is at a point."""

    control: Control
    point: Point | None = None


class Mirror:
    """The keeper of the elements, which it has the `page`'s mirror change whenever the screen does."""

    def __init__(self, page: Any) -> None:
        self.targets: dict[str, Target] = {}  # by the keys of their elements
        self.field: TextField | None = None
        self._page = page
        self._screen: Screen | None = None
        self._shown_for: object = None
        self._sent = b""
        self._keys: Counter[str] = Counter()
        self._typed: tuple[str, str] | None = None  # the real field's text, and its part before the caret

    def follow(self, screen: Screen) -> None:
        """Bring the elements up to date with the top screen."""
        form = screen.form
        state = form.root, form.focus, [control.box for control in form.controls]
        if state == self._shown_for:
            return
        is_new, self._screen, self._shown_for = screen is not self._screen, screen, state
        if is_new:
            self._typed = None
        self._keys.clear()
        self.targets, self.field = {}, None
        elements = list(self._describe(form.root, screen))
        message = msgspec.json.encode({"elements": elements, "focus": self._focus_key(screen)})
        if is_new or message != self._sent:
            self._page.show(message.decode())
        self._sent = message
        texts = [element.text for element in elements if element.tag == "p"]
        if is_new and texts and not isinstance(screen, Ending):  # An ending announces itself.
            # A dialog is read out whole. Of a page, only the heading is.
            self._page.announce("\n".join(texts if screen.overlay else texts[:1]))

    def rewritten(self, text: str, head: str) -> Rewritten:
        """The input for an edit of the real field. `head` is the part of its text before the caret."""
        self._typed = text, head = text.replace(LINE_BREAK, "\n"), head.replace(LINE_BREAK, "\n")
        self._sent = b""  # If the edit is refused, the same description must be sent again to undo it.
        return Rewritten(head, text[len(head) :])

    def _describe(self, widget: Widget, screen: Screen) -> Iterator[HtmlElement]:
        if isinstance(widget, Control):
            yield self._control(widget, screen)
        elif isinstance(widget, Text) and widget.text:
            yield HtmlElement(self._new_key("text"), "p", _place(widget, screen), text=widget.text)
        else:
            for child in widget.children:
                yield from self._describe(child, screen)

    def _control(self, control: Control, screen: Screen) -> HtmlElement:
        texts = (part.text for part in control.walk() if isinstance(part, Text) and part.text != control.name)
        attributes = {
            "role": control.role,
            "aria-label": control.name,
            "aria-description": " ".join([*texts, control.note]).strip(),
            "aria-disabled": _flag(not control.enabled),
            "tabindex": "0",
        }
        element = HtmlElement(
            self._new_key(f"{control.role}:{control.name}"), "div", _place(control, screen), attributes
        )
        self.targets[element.key] = Target(control)
        if isinstance(control, TextField):
            self._make_field(element, control, screen)
        elif isinstance(control, Segments):
            element.children = list(self._radios(element.key, control, screen))
            attributes["tabindex"] = "-1"
        elif isinstance(control, Choice):
            attributes["aria-valuetext"] = control.options[control.value]
            attributes["aria-valuenow"] = str(list(control.options).index(control.value))
        return element

    def _radios(self, group: str, choice: Segments[Any], screen: Screen) -> Iterator[HtmlElement]:
        frame = screen.form.visible_part(choice)
        for (value, name), box in zip(choice.options.items(), choice.segments, strict=True):
            chosen, part = value == choice.value, frame and box.within(frame)
            attributes = {"role": "radio", "aria-label": name, "aria-checked": _flag(chosen)}
            attributes["tabindex"] = "0" if chosen else "-1"
            style = _style(part.moved(-frame.x, -frame.y), screen) if frame and part else OUT_OF_SIGHT
            self.targets[key := self._new_key(f"{group}:{name}")] = Target(choice, box.centre)
            yield HtmlElement(key, "div", style, attributes)

    def _make_field(self, element: HtmlElement, field: TextField, screen: Screen) -> None:
        """The real field hides the drawn one, so that the caret and the selection are the browser's own."""
        self.field, scale = field, _css_pixels(screen)
        growth = screen.navigator.canvas.text_growth
        font = Font(text_field.STYLE.weight, round(text_field.STYLE.size * growth * scale))
        element.tag, element.text = "input", field.text.replace("\n", LINE_BREAK)
        element.style += (
            f"font:{css_font(font)};color:{theme.TEXT};background:{theme.WELL};caret-color:{theme.ACCENT};"
            f"padding:0 {theme.WIDE_GAP * scale}px;border-radius:{theme.RADIUS * scale}px;"
        )
        keyboard = "numeric" if field.numeric else "text"
        element.attributes |= {
            "inputmode": "none" if screen.services.bindings.device == "gamepad" else keyboard,
            "autocapitalize": "words" if field.capitals else "off",
            "enterkeyhint": "done",
            "spellcheck": "false",
            **dict.fromkeys(("autocomplete", "autocorrect"), "off"),
        }
        # Setting the caret would end an input method's work, so it is set only if the edit was not typed.
        if self._typed != (field.text, field.head):
            self._typed, caret = (field.text, field.head), len(field.head.encode("utf-16-le")) // 2
            element.selection = 0 if field.selected else caret, caret

    def _focus_key(self, screen: Screen) -> str:
        """A field keeps the focus, since it gets all typing. In a group of options, the chosen one has it."""
        focus = self.field or screen.form.focus
        point = None
        if isinstance(focus, Segments):
            point = focus.segments[list(focus.options).index(focus.value)].centre
        return next((key for key, target in self.targets.items() if target == (focus, point)), "")

    def _new_key(self, name: str) -> str:
        self._keys[name] += 1
        return f"{name}:{self._keys[name]}"


def _place(widget: Widget, screen: Screen) -> str:
    """What has scrolled out of sight can still be given the focus, which scrolls it back."""
    box = screen.form.visible_part(widget)
    return _style(box, screen) if box else OUT_OF_SIGHT


def _style(box: Box, screen: Screen) -> str:
    left, top, width, height = (round(length * _css_pixels(screen), 1) for length in box)
    return f"left:{left}px;top:{top}px;width:{width}px;height:{height}px;"


def _css_pixels(screen: Screen) -> float:
    """How many of the page's pixels a layout unit has."""
    return screen.navigator.canvas.scale / screen.navigator.canvas.density


def _flag(value: bool) -> str:
    return "true" if value else "false"
