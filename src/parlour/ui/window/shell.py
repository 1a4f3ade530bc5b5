"""The whole program except the window itself, so that tests and screenshots can run it without one."""

from parlour.ui.destinations import Destination, Place
from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas
from parlour.ui.toolkit.input import Action, Dropped, Input, PointerDown, PointerMoved, Press
from parlour.ui.toolkit.screens import ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import Choices
from parlour.ui.window.navigation import screen_for


class Shell:
    """Passes input and time to the screens, and draws them. It opens on the launcher."""

    def __init__(self, services: Services, area: Box = NOWHERE) -> None:
        self.services = services
        war_choices = Choices(services.settings)
        self.stack: ScreenStack = ScreenStack(
            lambda to: screen_for(to, self.stack, services, war_choices), area
        )
        self._overview = services.data.games.overview  # the one that the top screen was loaded from
        services.data.games.refresh()
        self.stack.open(Place.LAUNCHER)

    @property
    def title(self) -> str:
        """The window's title."""
        return next((title for screen in reversed(self.stack.screens) if (title := screen.title)), "Parlour")

    def go_to(self, destination: Destination) -> None:
        """Open a screen straight over the launcher. A game in play is saved first."""
        self.stack.go_home()
        if destination != Place.LAUNCHER:
            self.stack.open(destination)

    def handle(self, event: Input) -> None:
        """Pass an input to the top screen, unless it means the same everywhere."""
        stack, settings = self.stack, self.services.settings
        if isinstance(event, PointerMoved | PointerDown):
            stack.pointer = event.point
        if isinstance(event, PointerDown | Press):
            stack.pointing = isinstance(event, PointerDown)
        match event:
            case Press(Action.MUTE):
                settings.muted = not settings.muted
                self.services.sound.hush()
                self.services.toasts.add("Sound off" if settings.muted else "Sound on", brief=True)
            case Press(Action.FULLSCREEN):
                settings.fullscreen = not settings.fullscreen
            case Dropped(path) if stack.screens:
                from parlour.ui.window.dropped_files import open_file  # late, as in `navigation`

                open_file(path, stack, self.services)
            case _ if stack.screens:
                stack.top.handle(event)

    def update(self, seconds: float) -> bool:
        """Let time pass for the screens that show, and say whether anything is in motion."""
        services = self.services
        if self.stack.screens:
            services.sound.follow(self.stack.showing[0].mood)
        services.sound.update(seconds)
        answered = self.follow_data(seconds)
        stack = self.stack
        running = [screen for screen in stack.screens if screen.runs_covered or screen in stack.showing]
        # One screen's update may close another.
        moving = [screen.update(seconds) for screen in running if screen in stack.screens]
        return services.toasts.update(seconds) or answered or any(moving)

    def follow_data(self, seconds: float) -> bool:
        """Show what has come from the disk since the last frame, and say whether anything has."""
        data = self.services.data
        answered = data.update(seconds)
        for notice in data.take_notices():
            self.services.warn(notice)
        if self._overview != data.games.overview and self.stack.screens:
            self._overview = data.games.overview
            self.stack.refresh()
        return answered

    def draw(self, canvas: Canvas) -> None:
        """Draw the screens that show, and any notice over them."""
        self.stack.showing[0].draw_ground(canvas)
        for screen in self.stack.showing:
            screen.draw(canvas)
        self.services.toasts.draw(canvas, [box for screen in self.stack.showing for box in screen.keep_clear])

    def quit(self) -> None:
        """Save any game in play, and the settings."""
        self.stack.close_all()
        self.services.data.save_settings()
