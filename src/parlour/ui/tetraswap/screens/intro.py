"""The one picture that a newcomer sees before their first game."""

from typing_extensions import override

from parlour.language import tr, translatable
from parlour.tetraswap.modes import ruleset_of
from parlour.ui.destinations import Contest
from parlour.ui.tetraswap.drawing.help import draw_swap_story, help_for
from parlour.ui.tetraswap.screens.tutorial import FIRST_COURSE, TutorialScreen
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import HelpPage, Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Drawing, Grid, Panel, Row, Text, Widget

LARGEST_PAGE = 960, 520
NARROWEST_ACROSS = 560  # In a narrower window the story runs down the page.
LOWEST_PICTURE = 110
LAST_STEP = translatable("Join four of a colour to clear them. Last as long as you can!")
STEPS = (
    translatable("Move with {move}, and select with {select}. Or click."),
    translatable("Press a direction, or drag, to swap it with a neighbour."),
    LAST_STEP,
)
STEPS_BY_TOUCH = (
    translatable("Put a finger on any element that is at rest."),
    translatable("Swipe toward a neighbour, or tap both, to swap the two."),
    LAST_STEP,
)


def introduction(navigator: Navigator, services: Services, game: Contest) -> Screen:
    """The page that explains a game before it starts. One with the swap meter needs its whole help."""
    if not ruleset_of(game.setup).metered:
        return Intro(navigator, services, game)
    services.settings.seen_meter = True
    services.settings.seen_stones |= ruleset_of(game.setup).stones
    return HelpFirst(navigator, services, game)


class HelpFirst(HelpPage):
    """A game's whole help, with a button that starts it."""

    def __init__(self, navigator: Navigator, services: Services, game: Contest) -> None:
        super().__init__(navigator, services, help_for(game.setup))
        self._game = game

    @override
    def actions(self) -> list[Button]:
        return [_play_button(self, self._game)]


class Intro(Screen):
    """A page that shows one swap, and offers the game that was asked for or the tutorial first."""

    def __init__(self, navigator: Navigator, services: Services, game: Contest) -> None:
        super().__init__(navigator, services)
        services.settings.seen_intro = True
        self._game = game

    @override
    def compose(self) -> Widget:
        steps = STEPS_BY_TOUCH if self.navigator.touching else STEPS
        sentences = [self.services.bindings.with_key_names(tr(step)) for step in steps]
        return Page(
            self,
            tr("Join four of a colour"),
            (_story_downward if self.navigator.area.w < NARROWEST_ACROSS else _story_across)(
                sentences
            ).grown(),
            actions=[Button(tr("One-minute tutorial"), self._open_tutorial), _play_button(self, self._game)],
            largest=LARGEST_PAGE,
        )

    def _open_tutorial(self) -> None:
        course = FIRST_COURSE._replace(game=lambda settings: self._game)
        self.navigator.replace(self, TutorialScreen(self.navigator, self.services, course))


def _play_button(screen: Screen, game: Contest) -> Button:
    return Button(
        tr("Play"),
        lambda: screen.navigator.open(game, instead_of=screen),
        "play",
        strong=True,
        autofocus=True,
    )


def _story_across(sentences: list[str]) -> Widget:
    """One picture, with a sentence under each of its three parts."""
    words = (Text(sentence, theme.STRONG, align="centre", top=True) for sentence in sentences)
    picture = Drawing(draw_swap_story).sized(height=LOWEST_PICTURE).grown()
    return Panel(
        picture, Grid(*words, across=len(sentences), gap=theme.MARGIN), gap=theme.WIDE_GAP, pad=theme.WIDE_GAP
    )


def _story_downward(sentences: list[str]) -> Widget:
    """Each part of the picture beside its sentence."""
    rows = (
        Row(
            Drawing(draw_swap_story, (step,)).sized(height=LOWEST_PICTURE).grown(),
            Text(sentence, theme.STRONG).sized(0).grown(),
            gap=theme.PAD,
        )
        for step, sentence in enumerate(sentences)
    )
    return Panel(*(row.grown() for row in rows))
