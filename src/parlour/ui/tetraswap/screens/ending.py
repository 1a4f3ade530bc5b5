"""The end of a timed game: the score's parts, where it placed, and what next."""

from collections.abc import Callable
from functools import partial

from parlour.store.games.slot import Placing
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.menus.settings import ask_name
from parlour.ui.tetraswap.names import YOU, player_name
from parlour.ui.tetraswap.screens.viewer import Viewer, export
from parlour.ui.toolkit.screens.dialog import Ending, Fact
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button
from parlour.words import clock, counted


class MatchEnding(Ending):
    """The first button, and the restart key, play again."""

    def __init__(
        self, stage: Stage, recording: Recording, placing: Placing | None, again: Callable[[], None]
    ) -> None:
        self._placing = placing
        versus = len(recording.setup.players) > 1
        buttons = [
            Button("Rematch" if versus else "Play again", again, "play", strong=True),
            Button("Watch it", lambda: stage.push(Viewer(stage, recording))),
            Button("Save as a file", partial(export, stage, recording)),
            *([Button("Change the name", partial(ask_name, stage, self._rename))] if placing else []),
            Button("Main menu", stage.go_home),
        ]
        if not placing:
            buttons.append(Button("Quit", stage.quit))
        heading, message, facts = _versus(recording) if versus else _solo(recording)
        super().__init__(stage, heading, buttons, message, facts, stage.go_home)
        winner = recording.result.winner
        won = (
            placing.place == 1
            if placing
            else winner is not None and recording.setup.players[winner] == "human"
        )
        self.icon = "crown" if won else "flag"
        if placing:
            self._tell_place(placing)

    def _tell_place(self, placing: Placing) -> None:
        record = "A new best! " if placing.place == 1 else ""
        place = f"number {placing.place:,} of {placing.out_of:,} on this level"
        self.message = f"{record}{self.stage.settings.name}: {place}."

    def _rename(self, name: str) -> None:
        assert self._placing
        self.stage.home.games.rename(self._placing.key, name)
        self._tell_place(self._placing)


def _solo(recording: Recording) -> tuple[str, str, list[Fact]]:
    (tally,) = recording.result.tallies
    facts = [
        (counted(tally.shapes, "shape"), f"{tally.shape_points:,}"),
        ("Chain bonus", f"{tally.chain_bonus:,}"),
        (f"Time, {clock(tally.seconds)}", f"{tally.time_points:,}"),
    ]
    unranked = "a given seed or board" if recording.setup.players == ("human",) else "a bot's game"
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
