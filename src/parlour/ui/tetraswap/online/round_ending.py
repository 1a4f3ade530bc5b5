"""The end of a round over the network: its result, and agreeing on the next."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr
from parlour.net.client.round import NetworkRound
from parlour.net.reasons import EXPLANATIONS
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.destinations import Review
from parlour.ui.tetraswap.names import player_names
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import CONNECTION_DOWN, name_of, new_options_text
from parlour.ui.tetraswap.results import ResultWords, rounds_fact, versus_result
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Result, Screen
from parlour.ui.toolkit.widgets import Button, Text
from parlour.words import clock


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
        words = versus_result(recording, decider(current.match)) if current.decided else _no_result(current)
        options = current.start.options
        if winner is not None and options.first_to != 1 and options.decides(current.wins):
            theirs = tr("{name} wins the match!", name=player_names(recording)[winner])
            heading = tr("You win the match!") if winner == recording.own_seat else theirs
            words = words._replace(heading=heading)
        words = words._replace(facts=[*words.facts, rounds_fact(options.first_to, current.wins)])
        buttons = [
            Button(tr("Go on"), self._go_on),
            Button(tr("Review"), partial(game.navigator.open, Review(recording))),
        ]
        won = winner is not None and winner == self._session.seat
        super().__init__(game, recording, "", words, buttons, won=won, back=self._to_room)

    @property
    @override
    def state(self) -> Hashable:
        return self._news, self._way_on().name, self._session.options

    @override
    def describe(self) -> Result:
        result, session = super().describe(), self._session
        buttons = [self._way_on(), *result.buttons[1:]]
        if session.opponent and not session.ended:
            buttons.insert(1, Button(tr("Back to the room"), self._to_room))
        changed = session.status and session.options not in (None, self._round.start.options)
        lines = [Text(new_options_text(session), theme.SMALL, align="centre")] if changed else []
        return result._replace(message=self._news or result.message, lines=lines, buttons=buttons)

    def _way_on(self) -> Button:
        """The first button, as the room now stands."""
        session, free = self._session, self._stay.seat_is_free
        if session.ended:
            return Button(tr("Continue"), self._to_room, strong=True)
        if session.seat is None:
            words = tr("Take the free seat") if free else tr("Watching")
            return Button(words, self._sit_down, strong=True, enabled=free)
        if not session.opponent:
            return Button(tr("Wait for someone else"), self._to_room, strong=True)
        words = tr("Next round") if self._stay.match_goes_on else tr("Rematch")
        return Button(words, partial(session.set_ready, ready=True), strong=True)

    @property
    def _news(self) -> str:
        """What has happened in the room since the round ended, if anything has."""
        session = self._session
        if session.ended:
            return tr(EXPLANATIONS[session.ended])
        if not session.connected:
            return tr(CONNECTION_DOWN)
        if session.seat is None:
            return self._stay.news
        other = 1 - session.seat
        if not session.opponent:
            return tr("{name} has left.", name=name_of(self._round.start.identities[other], other))
        name = name_of(session.opponent.identity, other)
        if session.opponent.away:
            return tr("{name} is away for now.", name=name)
        return tr("Waiting for {name}…", name=name) if session.ready else self._stay.news

    def _go_on(self) -> None:
        """The restart key does what the first button does by then."""
        if (button := self._way_on()).enabled:
            button.action()

    def _sit_down(self) -> None:
        self._to_room()
        self._stay.connect("join")


def _no_result(current: NetworkRound) -> ResultWords:
    recording, seat = current.recording(), current.called_off_by
    if seat is None:
        heading = tr("The round was broken off")
    elif seat == recording.own_seat:
        heading = tr("You called it off")
    else:
        heading = tr("{name} called it off", name=player_names(recording)[seat])
    time = clock(recording.result.tallies[0].seconds)
    # Translators: "No result, after" is a label, beside the time that was played.
    return ResultWords(heading, tr("Nobody has won this round."), [(tr("No result, after"), time)])
