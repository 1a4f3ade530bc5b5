"""The end of a round over the network: its result, and agreeing on the next."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.net.client.round import NetworkRound
from parlour.net.reasons import EXPLANATIONS
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.destinations import Review
from parlour.ui.tetraswap.names import YOU, player_names
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import name_of, options_text
from parlour.ui.tetraswap.results import rounds_fact, versus_result
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Result, Screen
from parlour.ui.toolkit.widgets import Button, Text


class RoundEnding(MatchEnding):
    """The usual dialog over a finished round, kept up to date with the room. `key` is the stored game's."""

    def __init__(self, game: Screen, stay: Stay, current: NetworkRound, key: str) -> None:
        assert stay.session
        self._stay = stay
        self._session = stay.session
        self._round = current
        self._to_room = partial(game.navigator.close, game)
        recording, winner = current.recording(self._session.seat), current.match.winner
        words = versus_result(recording, decider(current.match))
        options = current.start.options
        if winner is not None and options.first_to != 1 and options.decides(current.wins):
            name = player_names(recording)[winner]
            words = words._replace(heading="You win the match!" if name == YOU else f"{name} wins the match!")
        words = words._replace(facts=[*words.facts, rounds_fact(options.first_to, current.wins)])
        buttons = [
            Button("Rematch", self._go_on),
            Button("Review", partial(game.navigator.open, Review(recording))),
        ]
        won = winner is not None and winner == self._session.seat
        super().__init__(game, recording, key, words, buttons, won=won, back=self._to_room)

    @property
    @override
    def state(self) -> Hashable:
        return self._news, self._next_step, self._session.options

    @override
    def describe(self) -> Result:
        result, session, step = super().describe(), self._session, self._next_step
        first = Button(step, self._go_on, strong=True, enabled=step != "Watching")
        to_room = (
            [Button("Back to the room", self._to_room)] if session.opponent and not session.ended else []
        )
        changed = session.status and session.options not in (None, self._round.start.options)
        return result._replace(
            message=self._news or result.message,
            lines=[Text(f"From now on: {options_text(session)}", theme.SMALL, align="centre")]
            if changed
            else [],
            buttons=[first, *to_room, *result.buttons[1:]],
        )

    @property
    def _next_step(self) -> str:
        """What `_go_on` will do."""
        session = self._session
        if session.ended:
            return "Continue"
        if session.seat is None:
            return "Take the free seat" if self._stay.seat_is_free else "Watching"
        if not session.opponent:
            return "Wait for someone else"
        return "Next round" if self._stay.match_goes_on else "Rematch"

    @property
    def _news(self) -> str:
        """What has happened in the room since the round ended, if anything has."""
        session = self._session
        if session.ended:
            return EXPLANATIONS[session.ended]
        if session.seat is None:
            return self._stay.news
        other = 1 - session.seat
        if not session.opponent:
            return f"{name_of(self._round.start.identities[other], other)} has left."
        return (
            f"Waiting for {name_of(session.opponent.identity, other)}…" if session.ready else self._stay.news
        )

    def _go_on(self) -> None:
        session = self._session
        if session.opponent and not session.ended:
            session.ask_for_rematch()
        elif session.seat is not None or session.ended:
            self._to_room()
        elif self._stay.seat_is_free:
            self._to_room()
            self._stay.connect("join")
