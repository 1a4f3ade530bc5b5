"""War's house rules, each explained in a sentence."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from typing_extensions import override

from parlour.language import tr, tr_count, translatable
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Choice, Column, Row, Text, Widget
from parlour.ui.war.choices import Choices
from parlour.war import Rules
from parlour.war.commentary.story import card_count
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS


class HouseRule(NamedTuple):
    """A rule as the page tells it: its label, and for each of its values a short name and a sentence."""

    label: str
    values: dict[Any, tuple[str, str]]


PRESETS = {
    translatable("Standard rules"): STANDARD_RULES,
    # Translators: a well-known set of rules. In a war, three cards lie face down and one face up.
    translatable("Three down, one up"): Rules(4, "highest", "loses"),
}


def _house_rules() -> dict[str, HouseRule]:
    """Each rule, by its field of `Rules`."""
    return {
        "war_cards": HouseRule(tr("A tied player lays"), {cards: _laying(cards) for cards in WAR_CARDS}),
        "ties": HouseRule(
            tr("A war starts on"),
            {
                "any": (
                    tr("Any tie"),
                    tr("Equal ranks go to war even under a higher card, which waits and may still win."),
                ),
                "highest": (
                    tr("The highest tie"),
                    tr("Only the highest rank can go to war, and lower cards leave the round."),
                ),
            },
        ),
        "short": HouseRule(
            tr("Too few cards for a war"),
            {
                "last-card": (
                    tr("Keeps the last card"),
                    tr("A player who runs out stays in with the last card they laid."),
                ),
                "loses": (
                    tr("Loses the round"),
                    tr("A player who cannot lay enough cards drops out of the round."),
                ),
                "draw": (
                    tr("Draws the game"),
                    tr("If a player cannot lay enough cards, the game ends with no winner."),
                ),
            },
        ),
        "pickup": HouseRule(
            tr("The pot is picked up"),
            {
                "winner": (
                    tr("Winner's pile first"),
                    tr("The winner's own cards go under their pack first, then the others."),
                ),
                "seat": (
                    tr("In seat order"),
                    tr("Seat 1's cards always go under first, and many games then never end."),
                ),
                "shuffle": (
                    tr("Shuffled"),
                    tr("The pot is shuffled before it goes under the winner's pack."),
                ),
            },
        ),
    }


def _laying(cards: int) -> tuple[str, str]:
    if cards == 1:
        return card_count(cards), tr("In a war, each tied player lays just one face up.")
    return card_count(cards), tr_count(
        "In a war, each tied player lays {count} card face down, and then one face up.",
        "In a war, each tied player lays {count} cards face down, and then one face up.",
        cards - 1,
    )


class HouseRulesPage(Screen):
    """The page that offers two well-known sets of rules, and each rule by itself."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        self._choices = choices

    @override
    def compose(self) -> Widget:
        standard = self._choices.rules == STANDARD_RULES
        note = "" if standard else tr("The table shows odds only under the standard rules.")
        return Page(
            self,
            tr("House rules"),
            Row(*(self._preset(name, rules).grown() for name, rules in PRESETS.items())),
            *(self._rule(field, rule) for field, rule in _house_rules().items()),
            aside=Text(note, theme.SMALL, theme.DIM, "right"),
            largest=NARROW_PAGE,
        )

    def _preset(self, name: str, rules: Rules) -> Button:
        """A preset's button, which is ticked while the chosen rules equal the preset."""
        in_use = rules == self._choices.rules
        return Button(tr(name), partial(self._use, rules), "tick" if in_use else "", strong=in_use)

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
