"""How a contest is closed: its sound, its place on the ladder, and what its end screen offers."""

from functools import partial

from parlour.entropy import fresh_seed
from parlour.language import tr
from parlour.tetraswap.modes import GENTLE_MODE, ruleset_of, timed_setup
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.take_over import last_seconds
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.destinations import Contest, Review
from parlour.ui.tetraswap.contests import rung_above, versus
from parlour.ui.tetraswap.daily.challenge import can_be_raced, send_game
from parlour.ui.tetraswap.names import RUNG_NAMES
from parlour.ui.tetraswap.results import (
    ResultWords,
    race_result,
    series_facts,
    solo_result,
    versus_result,
    you_beat,
)
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.screens import GameScreen
from parlour.ui.toolkit.widgets import Button

SHORT_GAME_SECONDS = 180  # A well that nobody touches lasts about 110.


def contest_ending(
    screen: GameScreen, contest: Contest, recorder: Recorder, key: str, *, record: bool
) -> MatchEnding:
    """The end screen of a contest's last round, stored under `key`. A `record` beat the best score."""
    navigator, services, match = screen.navigator, screen.services, recorder.match
    players, recording = match.setup.players, recorder.recording()
    won = match.winner is not None and players[match.winner] == HUMAN
    words = _result_words(recorder)
    words = words._replace(facts=[*words.facts, *series_facts(contest.series.after(match.winner))])
    if contest.ghost:
        won = recording.result.tallies[0].score > contest.ghost.result.tallies[0].score
        words = race_result(recording, contest.ghost)
    again = Button(
        tr("Rematch") if len(players) > 1 else tr("Play again"), screen.restart, "play", strong=True
    )
    if won and contest.ladder and players[1] not in services.data.games.overview.beaten:
        services.data.games.mark_beaten(players[1])
        services.sound.play("rung-beaten")
        message = tr("That was the top of the ladder. You have beaten them all.")
        if above := rung_above(players[1]):
            name = tr(above.name)
            message = tr("{name} is next.", name=name) + " " + tr(above.manner)
            climb = partial(navigator.open, versus(above.key, match.setup.level), instead_of=screen)
            # Translators: play against this bot. Its name comes in its dictionary form.
            again = Button(tr("Play {name}", name=name), climb, "play", strong=True)
        words = words._replace(heading=you_beat(tr(RUNG_NAMES[players[1]])), message=message)
    else:
        services.sound.play("new-best" if record else "victory" if won else "game-over")
    buttons = [again, _review_button(screen, recording)]
    if _was_too_fast(recording):
        gentle = partial(navigator.open, timed_setup(GENTLE_MODE, fresh_seed()), instead_of=screen)
        buttons.insert(1, Button(tr("Try it slower"), gentle, "hand"))
    if recording.own_seat is not None and can_be_raced(recording):
        buttons.insert(1, Button(tr("Send"), partial(send_game, screen, recording), "then"))
    elif recording.own_seat is not None:  # One person played, alone or against a bot.
        retry = partial(_play_the_end_again, screen, recording)
        buttons.append(Button(tr("Retry the last 20 s"), retry))
    return MatchEnding(screen, recording, key, words, buttons, won=won or (record and not contest.ghost))


def practice_ending(screen: GameScreen, recorder: Recorder, way_back: Button) -> MatchEnding:
    """The end screen of an attempt at part of a recorded game, which is kept nowhere."""
    recording, winner = recorder.recording(), recorder.match.winner
    won = winner is not None and recording.setup.players[winner] == HUMAN
    screen.services.sound.play("victory" if won else "game-over")
    words = _result_words(recorder)._replace(message=tr("That was practice: not ranked or kept."))
    again = Button(tr("Try again"), screen.restart, "play", strong=True)
    buttons = [again, way_back, _review_button(screen, recording)]
    return MatchEnding(screen, recording, "", words, buttons, won=won, back=way_back.action)


def _was_too_fast(recording: Recording) -> bool:
    """Whether a person has lost a game for one very soon, and might like the gentle mode."""
    setup = recording.setup
    alone = setup.players == (HUMAN,) and ruleset_of(setup).has_run and setup.mode != GENTLE_MODE
    return alone and recording.result.tallies[0].seconds < SHORT_GAME_SECONDS


def _result_words(recorder: Recorder) -> ResultWords:
    match, recording = recorder.match, recorder.recording()
    return versus_result(recording, decider(match)) if len(match.wells) > 1 else solo_result(recording)


def _review_button(screen: GameScreen, recording: Recording) -> Button:
    return Button(tr("Review"), partial(screen.navigator.open, Review(recording)))


def _play_the_end_again(screen: GameScreen, recording: Recording) -> None:
    screen.navigator.open(Contest(last_seconds(recording, recording.shown_seat)))
