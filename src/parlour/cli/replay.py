"""`parlour replay`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click
from msgspec.structs import asdict

from parlour.cli.common import json_option, open_window, res_option
from parlour.store.formats.header import shifted
from parlour.store.formats.recordings import RecordingError, read_recording
from parlour.tetraswap.match import Match, MatchResult
from parlour.tetraswap.modes import is_standard, ruleset_of
from parlour.tetraswap.replay import playback
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.head_start import head_start_effect
from parlour.tetraswap.versus.outcome import Decider, decider
from parlour.words import clock, counted

NOT_AS_CLAIMED = 1  # the exit status
DECIDER_WORDS = {
    "full": "The loser's well filled first.",
    "score": "Both wells filled at once, and the higher score won.",
    "resigned": "The loser resigned.",
    "forfeited": "The loser left, and so forfeited.",
    "draw": "The round is a draw.",
}

EXAMPLES = """\b
Examples:
  parlour replay best.parlour
  parlour replay best.parlour --verify --json
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--verify", is_flag=True, help="Play it again without a window, and print the result.")
@json_option
@res_option
def replay(file: Path, verify: bool, as_json: bool, res: Path | None) -> None:
    """Watch a recorded Tetraswap game, or check its result.

    The exit status is 1 if --verify does not reach the result that FILE claims, and 2 if FILE is damaged.
    """
    if as_json and not verify:
        raise click.UsageError("--json needs --verify")
    recording = recording_in(file)
    if verify:
        _verify(recording, as_json)
    else:
        open_window(recording, res)


def recording_in(file: Path) -> Recording:
    """The recording in a file that was named on the command line."""
    try:
        return read_recording(file)
    except RecordingError as error:
        raise click.UsageError(f"{file}: {error}") from error


def _verify(recording: Recording, as_json: bool) -> None:
    match = playback.replay(recording)
    click.echo(json.dumps(_report(recording, match)) if as_json else "\n".join(_lines(recording, match)))
    if match.result != recording.result:
        raise click.exceptions.Exit(NOT_AS_CLAIMED)


def _decider(match: Match) -> Decider | None:
    """What decided a round of versus. A solo game has no decider, nor has one that is unfinished."""
    return decider(match) if match.over and len(match.wells) > 1 else None


def _changed_rules(setup: Setup) -> dict[str, int]:
    standard = asdict(ruleset_of(setup).timing)
    return {name: value for name, value in asdict(setup.timing).items() if value != standard[name]}


def _report(recording: Recording, match: Match) -> dict[str, object]:
    setup, result = recording.setup, match.result
    return {
        "verified": result == recording.result,
        "mode": setup.mode,
        "level": setup.level,
        "seed": str(setup.seed),
        "chosen": setup.chosen,
        "carry": setup.carry,
        "head_start": setup.head_start,
        "daily": setup.daily,
        "names": recording.names,
        "seat": shifted(recording.seat, 1),
        "standard_rules": is_standard(setup),
        "changed_rules": _changed_rules(setup),
        "result": _figures(setup, result),
        "verdict": _decider(match),
        "claimed": _figures(setup, recording.result),
    }


def _figures(setup: Setup, result: MatchResult) -> dict[str, object]:
    return {
        "finished": result.finished,
        "ticks": result.ticks,
        "seconds": result.ticks // TICKS_PER_SECOND,
        "winner": shifted(result.winner, 1),
        "players": [
            {
                "player": who,
                "score": tally.score,
                "shapes": tally.shapes,
                "longest_chain": tally.longest_chain,
            }
            for who, tally in zip(setup.players, result.tallies, strict=True)
        ],
    }


def _lines(recording: Recording, match: Match) -> Iterator[str]:
    setup, result = recording.setup, match.result
    yield f"Tetraswap, {setup.mode}, level {setup.level}, seed {setup.seed}"
    if changed := _changed_rules(setup):
        yield f"Not the standard rules: {', '.join(f'{name} = {value}' for name, value in changed.items())}"
    if setup.chosen:
        yield "The seed or the board was chosen, not left to chance."
    if setup.daily:
        yield f"The daily game of {setup.daily}."
    if setup.carry:
        yield "Played with carry: a drag could move an element over several cells."
    if setup.head_start:
        yield f"Played with a head start. {head_start_effect(setup.head_start, ['Player 1', 'Player 2'])}"
    if len(recording.names) == 1:
        yield f"Sent by {recording.names[0]}."
    elif recording.names:
        recorder = "a watcher" if recording.seat is None else f"player {recording.seat + 1}"
        yield f"Played over the network: {' v '.join(recording.names)}. Recorded by {recorder}."
    yield from _result_lines(setup, result)
    if decided := _decider(match):
        yield f"  {DECIDER_WORDS[decided]}"
    if result == recording.result:
        yield "Verified: this is the result that the file claims."
    else:
        yield "Not verified. The file claims instead:"
        yield from _result_lines(setup, recording.result)


def _result_lines(setup: Setup, result: MatchResult) -> Iterator[str]:
    state = "Finished" if result.finished else "Unfinished"
    winner = "" if result.winner is None else f": player {result.winner + 1} wins"
    yield f"  {state} at {clock(result.ticks / TICKS_PER_SECOND)} ({counted(result.ticks, 'tick')}){winner}"
    for number, (who, tally) in enumerate(zip(setup.players, result.tallies, strict=True), start=1):
        figures = f"{counted(tally.score, 'point')}, {counted(tally.shapes, 'shape')}"
        yield f"  Player {number} ({who}): {figures}, longest chain {tally.longest_chain}"
