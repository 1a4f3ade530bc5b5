"""`parlour review`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from parlour.cli.common import json_option
from parlour.cli.replay import recording_in
from parlour.cli.solve import swap_as_json, swap_as_text
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.review.chances import Chance
from parlour.tetraswap.review.game_review import GameReview
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.words import clock, counted

EXAMPLES = """\b
Examples:
  parlour review best.parlour
  parlour review versus.parlour --player 2 --json
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--player",
    type=click.IntRange(1),
    metavar="N",
    help="Whose play to review in versus: 1 or 2. By default the side that recorded it.",
)
@json_option
def review(file: Path, player: int | None, as_json: bool) -> None:
    """Show the chains that were missed in a recorded Tetraswap game.

    Up to five are chosen, each a link or two longer than the player's usual chain where the game had such
    a one. Columns and rows count from 1, at the bottom left.
    """
    recording = recording_in(file)
    setup = recording.setup
    if not MODES[setup.mode].timed:
        raise click.UsageError(f"{file}: only a timed game can be reviewed, and this is a {setup.mode}")
    if player and player > len(setup.players):
        raise click.UsageError(
            f"--player is {player}, but the game has {counted(len(setup.players), 'player')}"
        )
    reviewed = GameReview(recording, player - 1 if player else recording.shown_seat)
    reviewed.complete()
    click.echo(json.dumps(_report(reviewed)) if as_json else "\n".join(_lines(reviewed)))


def _report(reviewed: GameReview) -> dict[str, object]:
    survey, figures = reviewed.survey, reviewed.survey.figures
    return {
        "mode": survey.playback.recording.setup.mode,
        "player": survey.seat + 1,
        "names": survey.playback.recording.names,
        "seconds": figures.seconds,
        "score": figures.score,
        "shapes": figures.shapes,
        "swaps": figures.swaps,
        "swaps_per_shape": figures.swaps_per_shape,
        "shapes_per_minute": figures.shapes_per_minute,
        "chain_share": figures.chain_share,
        "usual_links": survey.usual_links,
        "fullness": [round(share, 3) for share in survey.fullness],
        "chains": [{"tick": chain.tick, "links": chain.links} for chain in survey.chains if chain.links > 1],
        "speed_ups": survey.speed_ups,
        "moments": [_moment(chance, survey.seat) for chance in _in_order(reviewed)],
    }


def _moment(chance: Chance, seat: int) -> dict[str, object]:
    return {
        "tick": chance.tick,
        "player": seat + 1,
        "board": str(chance.puzzle.board),
        "swaps": [swap_as_json(swap) for swap in chance.puzzle.swaps],
        "links": chance.puzzle.links,
        "played_links": chance.played_links,
    }


def _lines(reviewed: GameReview) -> Iterator[str]:
    survey, figures = reviewed.survey, reviewed.survey.figures
    setup, names = survey.playback.recording.setup, survey.playback.recording.names
    who = f", player {survey.seat + 1}" if len(setup.players) > 1 else ""
    who += f" ({names[survey.seat]})" if names else ""
    yield f"{MODES[setup.mode].title}{who}: {counted(figures.score, 'point')} in {clock(figures.seconds)}."
    if figures.shapes:
        yield f"Swaps for each shape: {figures.swaps_per_shape:.1f}"
        yield f"Points from chains: {figures.chain_share:.0%}"
        yield f"Usual chain: {counted(survey.usual_links, 'link')}"
    if not reviewed.chances:
        yield "\nNo missed chain stayed open for a whole second."
    for chance in _in_order(reviewed):
        puzzle = chance.puzzle
        played = counted(chance.played_links, "link") if chance.played_links else "nothing"
        yield f"\nAt {clock(chance.tick / TICKS_PER_SECOND)}, a chain of {puzzle.links}. Played: {played}."
        yield from (f"  {row}" for row in str(puzzle.board).splitlines() if row.strip("."))
        yield from (f"Swap {swap_as_text(swap)}." for swap in puzzle.swaps)


def _in_order(reviewed: GameReview) -> list[Chance]:
    return sorted(reviewed.chances, key=lambda chance: chance.tick)
