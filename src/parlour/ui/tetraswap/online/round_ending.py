"""The end of a round over the network: keeping it, telling its result, and agreeing on a rematch."""

from functools import partial

from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.tetraswap.versus.outcome import verdict
from parlour.ui.destinations import Review
from parlour.ui.tetraswap.match_saver import board_text
from parlour.ui.tetraswap.online.wording import rematch_news, rounds_text
from parlour.ui.tetraswap.results import versus_result
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.old_screens import GameScreen
from parlour.ui.toolkit.old_widgets import Button


class RoundEnding:
    """Opens the usual end screen over a finished round, and keeps it up to date with the room."""

    def __init__(self, screen: GameScreen, session: RoomSession, current: NetworkRound) -> None:
        self._screen, self._session, self._round = screen, session, current
        stack, services, match = screen.stack, screen.services, current.match
        recording, watching = current.recording(session.seat), session.seat is None
        self._result = result = versus_result(recording, verdict(match))
        services.data.record(recording)
        key = (
            ""
            if watching
            else services.data.games.slot().finish(recording, board=board_text(match, recording))
        )
        review = Button("Review", partial(stack.open, Review(recording)))
        self.dialog = MatchEnding(
            stack, services, recording, key, self._again, buttons=[review], heading=result.heading
        )
        self.dialog.sheet.facts = [*result.facts, ("Rounds", rounds_text(current.wins))]
        won = match.winner is not None and match.winner == session.seat
        self.dialog.icon = "crown" if won else "flag"
        self.dialog.confetti = won and not services.settings.reduced_motion
        self.update()
        services.sound.play("victory" if won or watching else "game-over")
        stack.return_to(screen)
        stack.push(self.dialog)

    def update(self) -> bool:
        """Show the room's news, and say whether there was any."""
        session, sheet = self._session, self.dialog.sheet
        button = sheet.form.widgets[0]
        assert isinstance(button, Button)
        before = sheet.message, button.label
        sheet.message = rematch_news(session, self._round) or self._result.message
        button.enabled = not session.ended and session.seat is not None
        if session.seat is None:
            button.label = "Watching"
        else:
            button.label = "Rematch" if session.opponent or session.ended else "Wait for someone else"
        return (sheet.message, button.label) != before

    def _again(self) -> None:
        session = self._session
        session.ask_for_rematch()
        if session.ready and not (session.opponent or session.ended):
            self._screen.stack.close(self._screen)
