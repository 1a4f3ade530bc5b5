"""What joins the shell to a browser's tab. The page calls the public methods, each by its name."""

import gc
import shutil
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import js

from parlour import language
from parlour.language import tr
from parlour.platforms.browser.devices import Keyboard, PadPoller, key_name
from parlour.platforms.browser.history import TabHistory
from parlour.platforms.browser.mirror import Mirror
from parlour.platforms.browser.platform import BrowserPlatform
from parlour.store.browser.data import BrowserData
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.graphics import Point
from parlour.ui.toolkit.input import devices, inputs
from parlour.ui.toolkit.input.mapper import is_command
from parlour.ui.toolkit.services import Services

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

LONGEST_STEP = 0.1  # After a stall the games lose the time, rather than race to catch up.
STALL = 3.0  # seconds between two frames, after which the player must have lost control
AWAKE_SECONDS = 30  # how long the display is kept from sleeping after the last motion in a game
SMALLEST = 320, 240  # pixels. A smaller page shows only a part of the picture.
ATTENTION_MARK = "● "
OPENED_FILES = Path("/tmp/opened")  # in Pyodide's file system, which is in memory
FIELD_KEYS = "return", "kp_enter", "escape"  # While a field is on show, all other keys are the browser's.


def _then_follow(
    method: Callable[Concatenate["BrowserApp", Arguments], Result],
) -> Callable[Concatenate["BrowserApp", Arguments], Result]:
    """Have the page catch up as soon as a method returns, and not in the next frame.

    A phone's keyboard, its sheet for sharing, full screen and an entry in the history are granted only
    during the player's gesture.
    """

    @wraps(method)
    def wrapper(app: "BrowserApp", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        result = method(app, *args, **kwargs)
        app.shell.follow_data(0)
        app.follow_shell()
        return result

    return wrapper


class BrowserApp:
    """The shell in a tab. Places arrive in the page's pixels, and times in seconds."""

    def __init__(self, page: Any, platform: BrowserPlatform, data: BrowserData) -> None:
        self.shell = Shell(Services(platform, data), SMALLEST)
        self.navigator, self.services = self.shell.navigator, self.shell.services
        self._tab, self._platform, self._data = page.tab, platform, data
        self._mirror = Mirror(page.mirror)
        self._history = TabHistory()
        self._keyboard, self._gamepads = Keyboard(), PadPoller()
        self._meant_keys: set[str] = set()  # those whose last press was the game's, and not the browser's
        self._time: float | None = None
        self._awake_for = 0.0
        self._hidden, self._focused = False, True
        self._exposed = True  # whether the canvas has lost its picture
        self._fullscreen = data.settings.fullscreen = False  # A page cannot begin in full screen.
        self.navigator.touching = js.matchMedia("(pointer: coarse)").matches  # until an input tells better
        self._asked_to_persist = False
        self._wishes = page.wishes
        self._title = self._language = ""
        self._size: object = None  # the canvas's, with its density
        self._announced: object = None  # the last notice that a screen reader was given

    def finish_opening(self) -> None:
        """What can wait until the first picture shows."""
        self._platform.speaker.load_effects()
        # What start-up has made lasts as long as the page, and searching it for garbage would cost frames.
        gc.freeze()
        gc.enable()  # `main.js` switched the collector off for the start.

    def frame(self, time: float, width: int, height: int, density: float, zoom: float, gamepads: str) -> bool:
        """Let time pass, and draw. Says whether anything is in motion."""
        passed, self._time = time - (self._time or time), time
        seconds = min(max(passed, 0), LONGEST_STEP)
        if passed > STALL:
            self.shell.handle(inputs.Interrupted())
        if self._hidden:
            self._pass_unseen(seconds)
            return False
        if zoom != self._platform.wishes.zoom:
            self._platform.wishes = self._platform.wishes._replace(zoom=zoom)
        self._follow_size(width, height, density)
        for event in self._gamepads.changes(gamepads):
            if self.shell.handle(event):
                self._platform.speaker.allow()
        moving = self.shell.update(seconds) or self._exposed
        self._keep_display_awake(seconds, in_play=moving and len(self.navigator.screens) > 1)
        if moving:
            self._exposed = False
            self._platform.painter.repaint(self.shell.draw())
            self.follow_shell()
        self._ask_to_persist()
        return moving

    def follow_shell(self) -> None:
        """Bring all but the picture up to date: the elements, the title, the language and the history."""
        shell, platform, toasts = self.shell, self._platform, self.services.toasts
        self.navigator.top.lay_out()
        self._mirror.follow(self.navigator.top)
        platform.wants_attention &= self._hidden or not self._focused
        if self._title != (title := (ATTENTION_MARK if platform.wants_attention else "") + shell.title):
            self._title = js.document.title = title
        if self._language != language.in_use():
            self._language = language.in_use()
            self._wishes.keepLanguage(self._language)
        # With its link in the address, a reload returns to the room.
        address = room.link(platform.site_address) if (room := shell.room) else platform.site_address
        self._history.follow(len(self.navigator.screens) - 1, address)
        if self._fullscreen != self.services.settings.fullscreen:
            self._fullscreen = self.services.settings.fullscreen
            self._tab.setFullscreen(self._fullscreen)
        if toasts.waiting and toasts.waiting[0] is not self._announced:
            self._announced = toasts.waiting[0]
            platform.announce(toasts.waiting[0][0])

    @_then_follow
    def key_down(self, code: str, character: str, flags: str, repeated: bool) -> bool:
        """Say whether a key is the game's. The browser may use any other key."""
        if repeated:  # The shell repeats keys by itself.
            return code in self._meant_keys
        self._platform.speaker.allow()
        if not flags:
            self.learn_key(code, character)
        event = self._keyboard.press(code, character, flags)
        pastes = is_command(event.modifiers) and "v" in (event.key, event.character)
        for_field = self._mirror.field and key_name(code) not in FIELD_KEYS
        meant = not (pastes or for_field) and self.shell.handle(event)
        self._meant_keys = self._meant_keys | {code} if meant else self._meant_keys - {code}
        return meant

    def key_up(self, code: str) -> None:
        """A key came up."""
        self.shell.handle(self._keyboard.release(code))

    def learn_key(self, code: str, character: str) -> None:
        """Take note of the character that the player's layout puts on a key."""
        if self._keyboard.learn(code, character):
            self.services.bindings.use_layout(self._keyboard.layout)

    def pointer_moved(self, x: float, y: float, touch: bool, finger: int) -> None:
        """The mouse or a finger moved, perhaps off the picture."""
        point = self._in_units(x, y)
        held = point if self.navigator.area.holds(point) else None
        if touch or held != self.navigator.pointer:
            self.shell.handle(inputs.PointerMoved(held, touch=touch, finger=finger))

    @_then_follow
    def pointer_down(self, x: float, y: float, touch: bool, finger: int) -> None:
        """The mouse's button or a finger came down."""
        if not touch:
            self.pointer_moved(x, y, touch, finger)
        self.shell.handle(inputs.PointerDown(self._in_units(x, y), touch, finger))

    @_then_follow
    def pointer_up(self, x: float, y: float, touch: bool, finger: int) -> None:
        """The mouse's button or a finger came up. A finger then has no place."""
        self._platform.speaker.allow()
        self.pointer_moved(x, y, touch, finger)
        self.shell.handle(inputs.PointerUp(finger))
        if touch:
            self.shell.handle(inputs.PointerMoved(None, touch=True, finger=finger))

    def pointer_left(self) -> None:
        """The mouse left the page."""
        self.shell.handle(inputs.PointerMoved(None))

    def pointer_cancelled(self, x: float, y: float, touch: bool, finger: int) -> None:
        """The system took a gesture for itself, so that gesture must not count as a tap."""
        self.shell.handle(inputs.PointerMoved(None, touch=touch, finger=finger))
        self.shell.handle(inputs.PointerUp(finger))

    def wheel(self, notches: float) -> None:
        """The wheel turned."""
        if notches:
            self.shell.handle(inputs.Scrolled(notches))

    @_then_follow
    def focus(self, key: str) -> None:
        """A screen reader, or the Tab key beside a text field, moved the focus to an element."""
        if target := self._mirror.targets.get(key):
            self.shell.focus(target.control)

    @_then_follow
    def activate(self, key: str) -> None:
        """A screen reader pressed an element."""
        if target := self._mirror.targets.get(key):
            self.shell.activate(*target)

    @_then_follow
    def rewrite(self, text: str, head: str) -> None:
        """The text field was edited. `head` is the part of its text before the caret."""
        self.services.bindings.device = "keyboard"
        self.shell.handle(self._mirror.rewritten(_whole(text), _whole(head)))

    @_then_follow
    def pasted(self, text: str) -> None:
        """Text was pasted or dropped on the page, or the player followed a link to it."""
        self.shell.handle(inputs.Pasted(_whole(text)))

    def clipboard_read(self, text: str) -> None:
        """The browser has handed over the clipboard's text."""
        self._platform.take_clipboard(_whole(text))
        self._exposed = True

    def clipboard_refused(self) -> None:
        """The browser or the player does not let the page read the clipboard."""
        self.services.toasts.add(
            tr("The browser keeps the clipboard to itself. Paste with the keyboard, or into a text field.")
        )

    def dropped(self, path: str, name: str) -> None:
        """A file was dropped, pasted or chosen. It gets its own name back, and replaces the one before."""
        shutil.rmtree(OPENED_FILES, ignore_errors=True)
        OPENED_FILES.mkdir()
        self.shell.handle(inputs.Dropped(Path(path).rename(OPENED_FILES / _whole(name))))

    def unreadable(self, name: str) -> None:
        """What was dropped is a folder, or a file that has gone."""
        self.services.toasts.add(tr("{name} cannot be read", name=_whole(name)))

    @_then_follow
    def arrived(self, address: str, depth: int | None) -> None:
        """The browser has moved to another entry of the history: by Back, or by a link to this page."""
        for _ in range(self._history.arrive(depth, address)):
            self.shell.go_back()
        if depth is None and address.partition("#")[2]:
            self.shell.handle(inputs.Pasted(address))

    def set_fullscreen(self, fullscreen: bool) -> None:
        """The browser has entered full screen, left it, or refused it."""
        self._fullscreen = self.services.settings.fullscreen = fullscreen
        self.navigator.top.invalidate()

    @_then_follow
    def set_focused(self, focused: bool) -> None:
        """The page has gained or lost the keyboard."""
        self._focused = focused
        if not focused:
            self._interrupt()

    @_then_follow
    def set_hidden(self, hidden: bool) -> None:
        """The tab was hidden, or shows again. A phone may end a hidden tab with no further warning."""
        self._hidden = self.services.sound.window_hidden = hidden
        if hidden:
            self._awake_for = 0  # The browser has ended the wake lock.
            self.save()
        else:
            self.pictures_lost()  # Safari may have emptied the canvases meanwhile, and does not say so.
            self._platform.speaker.restart()

    def pictures_lost(self) -> None:
        """The browser has emptied the canvases, as it may when memory is short."""
        self._platform.painter.forget_pictures()
        self._size, self._exposed = None, True

    def save(self) -> None:
        """Pause any game, which saves it, and store all that has changed."""
        self._interrupt()
        self.shell.update(0)
        self._data.flush()

    def rescue(self) -> None:
        """After a crash, store whatever can still be saved."""
        self.shell.rescue()
        self._data.flush()
        self.services.sound.hush()

    def _interrupt(self) -> None:
        self.shell.handle(devices.KeyboardLost())
        self.shell.handle(inputs.Interrupted())

    def _pass_unseen(self, seconds: float) -> None:
        """In a hidden tab only a game over the network goes on. Everything else waits for the player."""
        if any(screen.runs_covered for screen in self.navigator.screens):
            self.shell.update(seconds)
            self.follow_shell()
        else:
            self.shell.follow_data(seconds)

    def _follow_size(self, width: int, height: int, density: float) -> None:
        size = max(round(width * density), SMALLEST[0]), max(round(height * density), SMALLEST[1])
        if (size, density) != self._size:
            self._size = size, density
            self._platform.painter.resize(size, density)
            was_tall = self.navigator.area.tall
            self.shell.resize(size, density)
            if self.navigator.touching and self.navigator.area.tall != was_tall:  # A phone has been turned.
                self.shell.handle(inputs.Interrupted())

    def _ask_to_persist(self) -> None:
        """Ask once there is something to lose, but not during a game, since Firefox asks the player."""
        if not self._asked_to_persist and len(self.navigator.screens) == 1 and not self._data.empty:
            self._asked_to_persist = True
            self._tab.askToPersist()

    def _keep_display_awake(self, seconds: float, in_play: bool) -> None:
        """To a phone, someone who watches War looks idle."""
        was_awake = self._awake_for > 0
        self._awake_for = AWAKE_SECONDS if in_play else self._awake_for - seconds
        if was_awake != (self._awake_for > 0):
            self._tab.keepAwake(not was_awake)

    def _in_units(self, x: float, y: float) -> Point:
        units = self.navigator.canvas.density / self.navigator.canvas.scale
        return x * units, y * units


def _whole(text: str) -> str:
    """JavaScript's text may hold half of a character, which could be neither drawn nor stored."""
    return text.encode(errors="replace").decode()
