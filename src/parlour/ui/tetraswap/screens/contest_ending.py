"""How a contest is closed: its sound, its place on the ladder, and what its end screen offers."""

from functools import partial

from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.take_over import last_seconds
from parlour.tetraswap.versus.outcome import verdict
from parlour.ui.destinations import Contest, Review
from parlour.ui.tetraswap.contests import rung_above, versus
from parlour.ui.tetraswap.names import RUNG_NAMES
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.toolkit.old_screens import GameScreen
from parlour.ui.toolkit.old_widgets import Button


def contest_ending(
    screen: GameScreen, contest: Contest, recorder: Recorder, key: str, *, record: bool
) -> MatchEnding:
    """The end screen of a contest's last round, stored under `key`. A `record` beat the best score."""
    stack, services, match = screen.stack, screen.services, recorder.match
    players, recording = match.setup.players, recorder.recording()
    won = match.winner is not None and players[match.winner] == HUMAN
    make = partial(MatchEnding, stack, services, recording, key, buttons=_ending_buttons(screen, recording))
    if won and contest.ladder and players[1] not in services.data.games.overview.beaten:
        services.data.games.mark_beaten(players[1])
        services.sound.play("rung-beaten")
        heading = f"You beat {RUNG_NAMES[players[1]]}!"
        if above := rung_above(players[1]):
            climb = partial(stack.open, versus(above.key, match.setup.level), instead_of=screen)
            ending = make(
                climb,
                again_label=f"Play {above.name}",
                heading=heading,
                message=f"{above.name} is next. {above.manner}",
            )
        else:
            ending = make(
                screen.restart,
                heading=heading,
                message="That was the top of the ladder. You have beaten them all.",
            )
    else:
        services.sound.play("new-best" if record else "victory" if won else "game-over")
        ending = make(screen.restart, verdict=verdict(match)) if len(players) > 1 else make(screen.restart)
    ending.confetti = (won or record) and not services.settings.reduced_motion
    return ending


def _ending_buttons(screen: GameScreen, recording: Recording) -> list[Button]:
    """Any game can be reviewed. A person who played alone, or against a bot, can also try its end again."""

    def play_the_end_again() -> None:
        screen.stack.open(Contest(last_seconds(recording, recording.shown_seat)), instead_of=screen)

    review = Button("Review", lambda: screen.stack.open(Review(recording)))
    one_person = recording.own_seat is not None
    return [review, Button("Retry the last 20 s", play_the_end_again)] if one_person else [review]
