"""The whole program except its window. A platform drives it, and so do the tests and the screenshots."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from parlour import language
from parlour.language import tr
from parlour.net.invitation import Invitation
from parlour.store.notices import Failure
from parlour.ui.destinations import Destination, Opening, Place, RoomVisit
from parlour.ui.pictures import Size, Sprite
from parlour.ui.shell.double_press import DoublePress
from parlour.ui.shell.footer import Footer, draw_footer
from parlour.ui.shell.navigation import screen_for
from parlour.ui.toolkit.graphics import Box, Canvas, Look, Point
from parlour.ui.toolkit.input import (
    Action,
    Composing,
    Dropped,
    Input,
    Interrupted,
    Pasted,
    PasteWanted,
    PointerDown,
    PointerMoved,
    Press,
    Typed,
)
from parlour.ui.toolkit.input.devices import DeviceEvent
from parlour.ui.toolkit.input.mapper import InputMapper
from parlour.ui.toolkit.screens import KEPT_NOTICE, GameScreen, Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Control
from parlour.ui.toolkit.widgets.toasts import draw_toast, toast_place


class Shell:
    """The screens as one program, which takes inputs and time and gives frames. It opens on the launcher.

    `size` is the window's in pixels, and `density` is the number of pixels in one of the display's points.
    """

    def __init__(self, services: Services, size: Size, density: float = 1) -> None:
        self.services = services
        self.double_press = DoublePress()
        self._footer = Footer()
        self.navigator = Navigator(self._screen_for, self._canvas(size, density))
        self._rooms: WeakKeyDictionary[Screen, Invitation] = WeakKeyDictionary()  # by the page of each
        self._mapper = InputMapper(services.bindings, services.settings)
        self._changed = True  # whether something other than time may have changed the picture
        self._overview = services.data.games.overview  # the one that the top screen was loaded from
        services.data.games.refresh()
        self.navigator.open(Place.LAUNCHER)

    @property
    def title(self) -> str:
        """The window's title."""
        return next(
            (title for screen in reversed(self.navigator.screens) if (title := screen.title)), "Parlour"
        )

    @property
    def room(self) -> Invitation | None:
        """The room that the player is in, if any."""
        return next((self._rooms[screen] for screen in self.navigator.screens if screen in self._rooms), None)

    def resize(self, size: Size, density: float = 1) -> None:
        """Lay the screens out for another window."""
        self.navigator.canvas = self._canvas(size, density)
        self._changed = True

    def go_to(self, destination: Destination | Opening) -> None:
        """Open a screen straight over the launcher. A game in play is saved first."""
        self.navigator.go_home()
        if isinstance(destination, Opening):
            self._open_anything(destination.source)
        elif destination != Place.LAUNCHER:
            self.navigator.open(destination)
        self._changed = True

    def go_back(self) -> None:
        """Close the top screen, for a browser's Back. A game is saved, but a network game opens its menu."""
        top = self.navigator.top
        if not isinstance(top, GameScreen):
            top.back()
        elif top.runs_covered:
            top.open_menu()
        else:
            self.navigator.close(top)
            if top.has_save:
                self.services.tell_when_saved(tr(KEPT_NOTICE))
        self._invalidate()

    def handle(self, event: Input) -> bool:
        """Act on an input, and say whether it meant anything. A key that is not bound does not."""
        if not self.navigator.screens:
            return False
        listening = self.navigator.top.listening
        if isinstance(event, Typed | Composing) and listening != "text":
            return False
        meanings = self._mapper.translate(event, listening) if isinstance(event, DeviceEvent) else [event]
        for meaning in meanings:
            self._deliver(meaning)
        return bool(meanings)

    def focus(self, control: Control) -> None:
        """Scroll to a control of the top screen and give it the focus, as a screen reader may."""
        form = self.navigator.top.form
        if control.enabled and not control.pointer_only:
            form.move_focus(control)
        else:
            form.reveal(control)
        self._invalidate()

    def activate(self, control: Control, point: Point | None) -> None:
        """Work a control of the top screen, as a screen reader may."""
        if control.enabled:
            self.navigator.top.form.activate(control, point)
            self._invalidate()

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture may have changed since the last call."""
        services, navigator = self.services, self.navigator
        for repeat in self._mapper.held.update(seconds):
            self._deliver(repeat)
        if services.data.medals.update():
            self._invalidate()
        self.follow_data(seconds)
        if navigator.screens:
            services.sound.follow(navigator.showing[0].mood)
        services.sound.update(seconds)
        self.double_press.timer.age += seconds
        self._lay_out()
        moving = [
            services.toasts.update(seconds),
            self._changed,
            bool(self._mapper.held),
            services.data.medals.busy,
        ]
        self._changed = False
        for screen in [
            screen for screen in navigator.screens if screen.runs_covered or screen in navigator.showing
        ]:
            if screen in navigator.screens:  # One screen's update may close another.
                moving += screen.update(seconds), screen.form.update(seconds)
        return any(moving) or any(screen.stale for screen in navigator.showing)

    def follow_data(self, seconds: float) -> None:
        """Show what has come from the disk since the last frame."""
        data = self.services.data
        if data.update(seconds):
            self._invalidate()
        for notice in data.take_notices():
            self.services.warn(notice)
        if self._footer.failure != data.failure:
            self._show_warning(data.failure)
        if self._overview != data.games.overview and self.navigator.screens:
            self._overview = data.games.overview
            self.navigator.refresh()

    def draw(self) -> list[Sprite]:
        """The frame: the screens that show, and any notice over them."""
        self._lay_out()
        self._make_room_for_notice()
        canvas, showing = self.navigator.canvas, self.navigator.showing
        showing[0].draw_ground(canvas)
        for screen in showing:
            screen.draw(canvas)
        if place := self._place_for_notice():
            canvas.layer(draw_toast, self.services.toasts.text, place)
        canvas.layer(draw_footer, self._footer)
        return canvas.end_frame()

    def quit(self) -> None:
        """Save any game in play, and the settings."""
        self.navigator.close_all()
        self.services.data.flush()

    def rescue(self) -> None:
        """After a crash, save whatever can still be saved."""
        while self.navigator.screens:
            with suppress(Exception):  # A broken screen must not keep the others from saving.
                self.navigator.screens.pop().leave()
        self.services.data.flush()

    def _screen_for(self, destination: Destination) -> Screen:
        screen = screen_for(destination, self.navigator, self.services)
        if isinstance(destination, RoomVisit):
            self._rooms[screen] = destination.invitation
        return screen

    @property
    def _look(self) -> Look:
        settings, wishes = self.services.settings, self.services.platform.wishes
        text_scale = max(1, settings.text_size / 100) if settings.text_size else wishes.text_scale
        return Look(language.in_use(), settings.four_colour, text_scale, wishes.zoom)

    def _canvas(self, size: Size, density: float) -> Canvas:
        make = partial(Canvas, size, self.services.platform.painter, density, self._look)
        return make(footer=self._footer.pixels(make()))

    def _set_footer(self, footer: Footer) -> None:
        self._footer = footer
        self.resize(self.navigator.canvas.size, self.navigator.canvas.density)
        self._lay_out()

    def _place_for_notice(self) -> Box | None:
        """Where the notice on show can float: always clear of the controls, and if possible of more."""
        text, navigator = self.services.toasts.text, self.navigator
        if not text or text == self._footer.notice:
            return None
        form = navigator.top.form
        controls = tuple(filter(None, map(form.visible_part, form.controls)))
        place = partial(toast_place, navigator.canvas, text)
        return place(tuple(navigator.top.keep_clear)) or place(controls)

    def _make_room_for_notice(self) -> None:
        """A notice that finds no free place goes into the footer, and stays there until it ends."""
        text = self.services.toasts.text
        if self._footer.notice not in ("", text):
            self._set_footer(self._footer._replace(notice=""))
        if text != self._footer.notice and not self._place_for_notice():
            self._set_footer(self._footer._replace(notice=text))

    def _show_warning(self, failure: Failure) -> None:
        self._set_footer(self._footer._replace(failure=failure))
        words = self._footer.warning if failure else tr("Saving works again.")
        self.services.platform.announce(words)
        self.services.platform.log(words)

    def _lay_out(self) -> None:
        canvas = self.navigator.canvas
        self.services.follow_language()
        if canvas.look != self._look:  # Its cache holds the pictures of the old look.
            self.resize(canvas.size, canvas.density)
        for screen in self.navigator.showing:
            screen.lay_out()

    def _invalidate(self) -> None:
        self._changed = True
        for screen in self.navigator.showing:
            screen.invalidate()

    def _deliver(self, event: Input) -> None:
        """Pass an input to the top screen, unless it means the same everywhere."""
        navigator, services, settings = self.navigator, self.services, self.services.settings
        self._note_device(event)
        self._lay_out()
        match event:
            case Press(Action.MUTE):
                settings.muted = not settings.muted
                services.sound.hush()
                services.toasts.add(tr("Sound off") if settings.muted else tr("Sound on"), brief=True)
            case Press(Action.FULLSCREEN):
                settings.fullscreen = services.platform.can_fill_screen and not settings.fullscreen
            case PointerDown(point) if navigator.screens and self.double_press.is_stray(navigator.top, point):
                pass
            case PasteWanted():
                services.platform.paste(lambda text: self.handle(Pasted(text)))
            case Interrupted() if navigator.screens:
                navigator.top.handle(event)
                for screen in navigator.screens:
                    screen.save()
            case Dropped(path) if navigator.screens and not navigator.top.takes_files:
                self._open_anything(path)
            case Pasted(text) if navigator.screens and navigator.top.listening != "text":
                self._open_anything(text)
            case _ if navigator.screens:
                navigator.top.handle(event)
        self._changed = True
        # The pointer moves too often to build the trees anew, and they follow it by themselves.
        if not isinstance(event, PointerMoved):
            self._invalidate()

    def _open_anything(self, source: str | Path) -> None:
        from parlour.ui.shell.opening import open_anything  # Imported late, for a quicker start.

        open_anything(source, self.navigator, self.services)

    def _note_device(self, event: Input) -> None:
        """Keep track of the pointer, and of what the player is using."""
        navigator = self.navigator
        match event:
            case PointerDown(point, touch):
                navigator.pointer, navigator.pointing, navigator.touching = point, True, touch
            case PointerMoved(point):
                navigator.pointer = point
                navigator.touching = event.touch if point else navigator.touching
            # Enter in a text field may come from a phone's keyboard, and so tells nothing.
            case Press() if navigator.screens and navigator.top.listening != "text":
                navigator.pointing = navigator.touching = False
