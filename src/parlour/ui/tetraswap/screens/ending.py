"""The end of a timed game: the score's parts, how it compares, and what next."""

from collections.abc import Callable, Sequence
from functools import partial

from typing_extensions import override

from parlour.language import tr
from parlour.store.games.scores import Placing
from parlour.store.games.slot import has_score
from parlour.store.settings.values import Settings
from parlour.tetraswap.medals import next_rival
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.tetraswap.daily.challenge import ways_to_send
from parlour.ui.tetraswap.daily.medals import medal_shelf, rival_line, todays_standing
from parlour.ui.tetraswap.results import ResultWords, placing_words
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Ending, Result, Screen, ask, ask_name
from parlour.ui.toolkit.widgets import Button, Column, Text


class MatchEnding(Ending):
    """The dialog over a `game` that has ended. It adds the placing, medals, signing, "More" and "Main menu".

    `key` is the stored game's. A game that was `won`, or set a record, gets a crown and confetti. Back leads
    to the main menu, unless there is another way `back`. To change or add anything, as a round over the
    network does when the room has news, override `describe` and `state`: see `Ending`.
    """

    def __init__(
        self,
        game: Screen,
        recording: Recording,
        key: str,
        words: ResultWords,
        buttons: Sequence[Button],
        *,
        won: bool,
        back: Callable[[], object] | None = None,
    ) -> None:
        navigator, services = game.navigator, game.services
        result = Result(words.heading, words.message, buttons, words.facts, icon="crown" if won else "flag")
        super().__init__(navigator, services, result, back=back or navigator.go_home, confetti=won)
        self.recording = recording
        self._key = key
        self._signed = not has_score(recording) or services.settings.name != Settings().name
        if has_score(recording):
            services.data.fetch(partial(services.data.games.placing, key), self._show_placing)

    @override
    def describe(self) -> Result:
        result = super().describe()
        sign = [] if self._signed else [Button(tr("Sign your name"), self._ask_name)]
        ways_on = Button(tr("More"), self._show_more), Button(tr("Main menu"), self.navigator.go_home)
        day, score = self.recording.setup.daily or "", self.recording.result.tallies[0].score
        medals = self.services.data.medals
        lines = [medal_shelf(targets, score)] if (targets := medals.of(day)) else []
        if rival := next_rival(medals.scores(day), score):
            lines.append(rival_line(rival))
        if day == self.services.today().daily and has_score(self.recording):
            lines.append(Text(todays_standing(self.services), theme.SMALL, align="centre"))
        lines = [Column(*lines)] if lines else []
        return result._replace(lines=lines, buttons=[*result.buttons, *sign, *ways_on])

    def _show_placing(self, placing: Placing | None) -> None:
        is_best = placing and placing.place == 1 < placing.out_of
        icon = "crown" if is_best else self._result.icon
        self._result = self._result._replace(message=placing_words(self.recording, placing), icon=icon)

    def _show_more(self) -> None:
        navigator = self.navigator
        buttons = [
            Button(tr("Watch it"), partial(navigator.open, self.recording)),
            *ways_to_send(self, lambda: self.recording),
            *([Button(tr("Change the name"), self._ask_name)] if has_score(self.recording) else []),
            *([Button(tr("Quit"), navigator.close_all)] if self.services.platform.can_quit else []),
        ]
        ask(navigator, tr("This game"), *buttons, Button(tr("Back")))

    def _ask_name(self) -> None:
        ask_name(self.navigator, self.services, self._rename)

    def _rename(self, name: str) -> None:
        self.services.data.games.rename(self._key, name)
        self._signed = True
        self.services.toasts.add(tr("The score is under the name {name}.", name=name), brief=True)
