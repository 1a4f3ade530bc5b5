"""War's house rules, each explained in a sentence."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from typing_extensions import override

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Choice, Column, Row, Text, Widget
from parlour.ui.war.choices import Choices
from parlour.war import Rules
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS
from parlour.words import counted


class HouseRule(NamedTuple):
    """A rule as the page tells it: its label, and for each of its values a short name and a sentence."""

    label: str
    values: dict[Any, tuple[str, str]]


def _laying(cards: int) -> tuple[str, str]:
    face_down = f"{counted(cards - 1, 'card')} face down, and then " if cards > 1 else "just "
    return counted(cards, "card"), f"In a war, each tied player lays {face_down}one face up."


PRESETS = {"Standard rules": STANDARD_RULES, "Three down, one up": Rules(4, "highest", "loses")}
HOUSE_RULES = {  # by the field of `Rules`
    "war_cards": HouseRule("A tied player lays", {cards: _laying(cards) for cards in WAR_CARDS}),
    "ties": HouseRule(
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
    "short": HouseRule(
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
    "pickup": HouseRule(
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


class HouseRulesPage(Screen):
    """The page that offers two well-known sets of rules, and each rule by itself."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        self._choices = choices

    @override
    def compose(self) -> Widget:
        standard = self._choices.rules == STANDARD_RULES
        note = "" if standard else "The table shows odds only under the standard rules."
        return Page(
            self,
            "House rules",
            Row(*(self._preset(name, rules).grown() for name, rules in PRESETS.items())),
            *(self._rule(field, rule) for field, rule in HOUSE_RULES.items()),
            aside=Text(note, theme.SMALL, theme.DIM, "right"),
            largest=NARROW_PAGE,
        )

    def _preset(self, name: str, rules: Rules) -> Button:
        """A preset's button, which is ticked while the chosen rules equal the preset."""
        in_use = rules == self._choices.rules
        return Button(name, partial(self._use, rules), "tick" if in_use else "", strong=in_use)

    def _rule(self, field: str, rule: HouseRule) -> Widget:
        """The choice, and below it what the chosen value means."""
        names = {value: name for value, (name, _) in rule.values.items()}
        rules = self._choices.rules

        def choose(value: Any) -> None:
            self._use(replace(rules, **{field: value}))

        choice = Choice(rule.label, names, getattr(rules, field), choose, share=0.5)
        _, sentence = rule.values[choice.value]
        return Column(choice, Column(Text(sentence, self.metrics.body), pad=theme.PAD), gap=0)

    def _use(self, rules: Rules) -> None:
        self._choices.rules = rules
