"""War's house rules, each explained in a sentence."""

from functools import partial
from typing import Any, NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import NARROW_PAGE, Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Choice, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import Choices
from parlour.war import Rules
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS
from parlour.words import counted

SENTENCE_HEIGHT = 44  # units


class HouseRule(NamedTuple):
    """A rule's label, and for each of its values a short name and a sentence."""

    label: str
    values: dict[Any, tuple[str, str]]


def _laying(cards: int) -> tuple[str, str]:
    face_down = f"{counted(cards - 1, 'card')} face down, and then " if cards > 1 else "just "
    return counted(cards, "card"), f"In a war, each tied player lays {face_down}one face up."


PRESETS = {"Standard rules": STANDARD_RULES, "Three down, one up": Rules(4, "highest", "loses")}
HOUSE_RULES = {
    "war_cards": HouseRule("A tied player lays", {cards: _laying(cards) for cards in WAR_CARDS}),
    "war_ties": HouseRule(
        "A war starts on",
        {
            "any": (
                "Any tie",
                "Equal ranks go to war even under a higher card, which waits and may still win.",
            ),
            "highest": (
                "The highest tie",
                "Only the highest rank can go to war, and lower cards leave the round.",
            ),
        },
    ),
    "war_short": HouseRule(
        "Too few cards for a war",
        {
            "last-card": (
                "Keeps the last card",
                "A player who runs out stays in with the last card they laid.",
            ),
            "loses": ("Loses the round", "A player who cannot lay enough cards drops out of the round."),
            "draw": ("Draws the game", "If a player cannot lay enough cards, the game ends with no winner."),
        },
    ),
    "war_pickup": HouseRule(
        "The pot is picked up",
        {
            "winner": (
                "Winner's pile first",
                "The winner's own cards go under their pack first, then the others.",
            ),
            "seat": ("In seat order", "Seat 1's cards always go under first, and many games then never end."),
            "shuffle": ("Shuffled", "The pot is shuffled before it goes under the winner's pack."),
        },
    ),
}


class HouseRulesPage(Page):
    """Two well-known sets of rules, and each rule by itself."""

    heading = "House rules"
    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services)
        self._choices = choices
        self._presets = [Button(name, partial(self._use, rules)) for name, rules in PRESETS.items()]
        self._rules = [
            Choice(
                label,
                {value: name for value, (name, _) in values.items()},
                services.settings,
                setting,
                stack.refresh,
            )
            for setting, (label, values) in HOUSE_RULES.items()
        ]

    def load(self) -> None:
        """Tick the preset that the rules amount to, if any."""
        for button, rules in zip(self._presets, PRESETS.values(), strict=True):
            button.strong, button.icon = (True, "tick") if rules == self._choices.rules else (False, "")

    def fill(self, body: Box) -> list[Widget]:
        """Each rule has room below it for its sentence."""
        heights = [theme.CONTROL + SENTENCE_HEIGHT] * len(self._rules)
        presets, *rows = body.rows(theme.CONTROL, *heights, gap=theme.WIDE_GAP)
        place(self._presets, presets.grid(len(self._presets), 1, theme.GAP))
        place(self._rules, [row.rows(theme.CONTROL, REST)[0] for row in rows])
        return [*self._presets, *self._rules]

    def draw(self, canvas: Canvas) -> None:
        """The form, and what each chosen value means."""
        super().draw(canvas)
        for choice, rule in zip(self._rules, HOUSE_RULES.values(), strict=True):
            below = choice.box.moved(0, theme.CONTROL).inset(theme.GAP + theme.SMALL_GAP, 0)
            canvas.text(rule.values[choice.value][1], below, theme.BODY)
        if self._choices.rules != STANDARD_RULES:
            note = "The table shows odds only under the standard rules."
            canvas.text(note, self.aside, theme.SMALL, theme.DIM, "right")

    def _use(self, rules: Rules) -> None:
        self._choices.rules = rules
        self.stack.refresh()
