"""The end of a timed game: the score's parts, how it compares, and what next."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.store.games.scores import Placing
from parlour.store.games.slot import has_score
from parlour.store.settings.values import Settings
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Verdict
from parlour.ui.tetraswap.results import placing_words, solo_result, versus_result
from parlour.ui.tetraswap.screens.viewer import export
from parlour.ui.toolkit.screens import Dialog, Ending, ScreenStack, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button


class MatchEnding(Ending):
    """The first button, and the restart key, play again. What few players want is behind "More".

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
        self.new_best = False  # It becomes True a moment later, if the game beat an earlier best.
        self._services, self._recording, self._key = services, recording, key
        players, winner = recording.setup.players, recording.result.winner
        versus = len(players) > 1
        result = versus_result(recording, verdict) if versus else solo_result(recording)
        unsigned = has_score(recording) and services.settings.name == Settings().name
        buttons = [
            Button(again_label or ("Rematch" if versus else "Play again"), again, "play", strong=True),
            *(buttons or [self._watch_button()]),
            *([Button("Sign your name", self._ask_name)] if unsigned else []),
            Button("More", self._show_more),
            Button("Main menu", stack.go_home),
        ]
        heading = heading or result.heading
        super().__init__(
            stack, services.sound, heading, buttons, message or result.message, result.facts, stack.go_home
        )
        self.icon = "crown" if winner is not None and players[winner] == HUMAN else "flag"
        if has_score(recording) and not message:
            services.data.fetch(partial(services.data.games.placing, key), self._show_placing)

    def _show_placing(self, placing: Placing | None) -> None:
        self.sheet.message = placing_words(self._recording, placing)
        self.new_best = placing is not None and placing.place == 1 < placing.out_of
        self.icon = "crown" if self.new_best else "flag"

    def _show_more(self) -> None:
        buttons = [
            self._watch_button(),
            Button("Save as a file", partial(export, self._services, self._recording)),
            *([Button("Change the name", self._ask_name)] if has_score(self._recording) else []),
            Button("Quit", self.stack.close_all),
            Button("Back", self.stack.pop),
        ]
        self.stack.push(Dialog(self.stack, self._services.sound, "This game", buttons))

    def _watch_button(self) -> Button:
        return Button("Watch it", lambda: self.stack.open(self._recording))

    def _ask_name(self) -> None:
        ask_name(self.stack, self._services, self._rename)

    def _rename(self, name: str) -> None:
        self._services.data.games.rename(self._key, name)
        self._services.toasts.add(f"The score is under the name {name}.", brief=True)
