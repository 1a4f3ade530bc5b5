"""The end of a round over the network: its result, and agreeing on the next."""

from collections.abc import Hashable
from enum import StrEnum
from functools import partial

from typing_extensions import override

from parlour.net.client.round import NetworkRound
from parlour.net.reasons import EXPLANATIONS
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.destinations import Review
from parlour.ui.tetraswap.names import YOU, player_names
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import name_of, options_text
from parlour.ui.tetraswap.results import ResultWords, rounds_fact, versus_result
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Result, Screen
from parlour.ui.toolkit.widgets import Button, Text
from parlour.words import clock


class NextStep(StrEnum):
    """What the first button of a round's ending does, with its words."""

    CONTINUE = "Continue"
    TAKE_SEAT = "Take the free seat"
    WATCH = "Watching"
    FIND_ANOTHER = "Wait for someone else"
    NEXT_ROUND = "Next round"
    REMATCH = "Rematch"


class RoundEnding(MatchEnding):
    """The usual dialog over a round that has ended, with a result or without. It follows the room's news."""

    def __init__(self, game: Screen, stay: Stay, current: NetworkRound) -> None:
        assert stay.session
        self._stay = stay
        self._session = stay.session
        self._round = current
        self._to_room = partial(game.navigator.close, game)
        recording = current.recording()
        winner = recording.result.winner
        if current.decided:
            words = versus_result(recording, decider(current.match))
        else:
            words = _no_result(recording, current.called_off_by)
        options = current.start.options
        if winner is not None and options.first_to != 1 and options.decides(current.wins):
            name = player_names(recording)[winner]
            words = words._replace(heading="You win the match!" if name == YOU else f"{name} wins the match!")
        words = words._replace(facts=[*words.facts, rounds_fact(options.first_to, current.wins)])
        buttons = [
            Button(NextStep.REMATCH, self._go_on),
            Button("Review", partial(game.navigator.open, Review(recording))),
        ]
        won = winner is not None and winner == self._session.seat
        super().__init__(game, recording, "", words, buttons, won=won, back=self._to_room)

    @property
    @override
    def state(self) -> Hashable:
        return self._news, self._next_step, self._session.options

    @override
    def describe(self) -> Result:
        result, session, step = super().describe(), self._session, self._next_step
        first = Button(step.value, self._go_on, strong=True, enabled=step is not NextStep.WATCH)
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
    def _next_step(self) -> NextStep:
        session = self._session
        if session.ended:
            return NextStep.CONTINUE
        if session.seat is None:
            return NextStep.TAKE_SEAT if self._stay.seat_is_free else NextStep.WATCH
        if not session.opponent:
            return NextStep.FIND_ANOTHER
        return NextStep.NEXT_ROUND if self._stay.match_goes_on else NextStep.REMATCH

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
        match self._next_step:
            case NextStep.NEXT_ROUND | NextStep.REMATCH:
                self._session.set_ready(ready=True)
            case NextStep.CONTINUE | NextStep.FIND_ANOTHER:
                self._to_room()
            case NextStep.TAKE_SEAT:
                self._to_room()
                self._stay.connect("join")


def _no_result(recording: Recording, called_off_by: int | None) -> ResultWords:
    if called_off_by is None:
        heading = "The round was broken off"
    else:
        heading = f"{player_names(recording)[called_off_by]} called the round off"
    time = clock(recording.result.tallies[0].seconds)
    return ResultWords(heading, "The score in rounds stays as it was.", [("No result, after", time)])
