"""The end of a timed game: the score's parts, how it compares, and what next."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.store.games.scores import Placing
from parlour.store.games.slot import has_score
from parlour.store.settings.values import Settings
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Verdict
from parlour.ui.tetraswap.results import placing_words, solo_result, versus_result
from parlour.ui.tetraswap.screens.viewer import export
from parlour.ui.toolkit.old_screens import Dialog, Ending, ScreenStack, ask_name
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services


class MatchEnding(Ending):
    """A game's result. The first button plays again, and what few players want is behind "More".

    `key` is the stored game's. The caller may add its own `buttons` after the first, and replace that
    one's label, the `heading` and the `message`. `verdict` says what decided a game of two.
    """

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        recording: Recording,
        key: str,
        again: Callable[[], None],
        *,
        buttons: Sequence[Button] = (),
        again_label: str = "",
        heading: str = "",
        message: str = "",
        verdict: Verdict = "full",
    ) -> None:
        setup, winner = recording.setup, recording.result.winner
        versus = MODES[setup.mode].seats > 1
        words = versus_result(recording, verdict) if versus else solo_result(recording)
        watch, sign = (
            Button("Watch it", lambda: stack.open(recording)),
            Button("Sign your name", self._ask_name),
        )
        unsigned = has_score(recording) and services.settings.name == Settings().name
        buttons = [
            Button(again_label or ("Rematch" if versus else "Play again"), again, "play", strong=True),
            *(buttons or [watch]),
            *([sign] if unsigned else []),
            Button("More", self._show_more),
            Button("Main menu", stack.go_home),
        ]
        heading, message = heading or words.heading, message or words.message
        super().__init__(stack, services.sound, heading, buttons, message, words.facts, stack.go_home)
        self._services, self._recording, self._key, self._sign = services, recording, key, sign
        self.icon = "crown" if winner is not None and setup.players[winner] == HUMAN else "flag"
        if has_score(recording) and message == words.message:
            services.data.fetch(partial(services.data.games.placing, key), self._show_placing)

    def _show_placing(self, placing: Placing | None) -> None:
        self.sheet.message = placing_words(self._recording, placing)
        self.icon = "crown" if placing and placing.place == 1 < placing.out_of else "flag"

    def _show_more(self) -> None:
        buttons = [
            Button("Watch it", lambda: self.stack.open(self._recording)),
            Button("Save as a file", partial(export, self._services, self._recording)),
            *([Button("Change the name", self._ask_name)] if has_score(self._recording) else []),
            Button("Quit", self.stack.close_all),
            Button("Back", self.stack.pop),
        ]
        self.stack.push(Dialog(self.stack, self._services.sound, "This game", buttons))

    def _ask_name(self) -> None:
        ask_name(self.stack, self._services, self._rename)

    def _rename(self, name: str) -> None:
        self._services.data.games.rename(self._key, name)
        self.form.widgets = [button for button in self.form.widgets if button is not self._sign]
        self._services.toasts.add(f"The score is under the name {name}.", brief=True)
