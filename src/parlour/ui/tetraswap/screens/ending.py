"""The end of a timed game: the score's parts, where it placed, and what next."""

from collections.abc import Callable
from functools import partial

from parlour.store.games.slot import Placing
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.tetraswap.names import YOU, player_name
from parlour.ui.tetraswap.screens.viewer import export
from parlour.ui.toolkit.screens import Ending, Fact, ScreenStack, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button
from parlour.words import clock, counted


class MatchEnding(Ending):
    """The first button, and the restart key, play again."""

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        recording: Recording,
        placing: Placing | None,
        again: Callable[[], None],
    ) -> None:
        versus = len(recording.setup.players) > 1
        buttons = [
            Button("Rematch" if versus else "Play again", again, "play", strong=True),
            Button("Watch it", lambda: stack.open(recording)),
            Button("Save as a file", partial(export, services, recording)),
            *(
                [Button("Change the name", partial(ask_name, stack, services, self._rename))]
                if placing
                else []
            ),
            Button("Main menu", stack.go_home),
        ]
        if not placing:
            buttons.append(Button("Quit", stack.close_all))
        heading, message, facts = _versus(recording) if versus else _solo(recording)
        super().__init__(stack, services.sound, heading, buttons, message, facts, stack.go_home)
        self.services, self._placing = services, placing
        winner = recording.result.winner
        won = (
            placing.place == 1 if placing else winner is not None and recording.setup.players[winner] == HUMAN
        )
        self.icon = "crown" if won else "flag"
        if placing:
            self._tell_place(placing)

    def _tell_place(self, placing: Placing) -> None:
        record = "A new best! " if placing.place == 1 else ""
        place = f"number {placing.place:,} of {placing.out_of:,} on this level"
        self.sheet.message = f"{record}{self.services.settings.name}: {place}."

    def _rename(self, name: str) -> None:
        assert self._placing
        self.services.data.games.rename(self._placing.key, name)
        self._tell_place(self._placing)


def _solo(recording: Recording) -> tuple[str, str, list[Fact]]:
    (tally,) = recording.result.tallies
    facts = [
        (counted(tally.shapes, "shape"), f"{tally.shape_points:,}"),
        ("Chain bonus", f"{tally.chain_bonus:,}"),
        (f"Time, {clock(tally.seconds)}", f"{tally.time_points:,}"),
    ]
    unranked = "a given seed or board" if recording.setup.players == (HUMAN,) else "a bot's game"
    return f"Game over: {tally.score:,} points", f"The board is full. Not ranked: {unranked}.", facts


def _versus(recording: Recording) -> tuple[str, str, list[Fact]]:
    setup, result = recording.setup, recording.result
    facts = [
        (player_name(setup, seat), f"{counted(tally.shapes, 'shape')}, {tally.score:,} points")
        for seat, tally in enumerate(result.tallies)
    ]
    time = clock(result.tallies[0].seconds)
    if result.winner is None:
        return "A draw", f"Both boards filled at the same moment, after {time}.", facts
    name = player_name(setup, result.winner)
    return "You win!" if name == YOU else f"{name} wins!", f"The last board standing, after {time}.", facts
