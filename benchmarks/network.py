"""Bot matches over bad lines, in simulated time: `uv run python -m benchmarks.network`.

Each has a late watcher. It fails at the first hang, and at the first difference between the three
recordings and the local match with the same commands.
"""

from collections import Counter

import click

from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.outcome import decider
from tools.network.trial import Trial


@click.command()
@click.option("--matches", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True, help="The first match's seed.")
def main(matches: int, seed: int) -> None:
    """Play the matches, and say what they went through."""
    verdicts: Counter[str] = Counter()
    mishaps = restarts = ticks = 0
    for each in range(seed, seed + matches):
        trial = Trial(each)
        try:
            recording = trial.play()
        except AssertionError as error:
            raise click.ClickException(f"seed {each}: {error}") from error
        verdicts[decider(replay(recording))] += 1
        mishaps += trial.mishaps
        restarts += trial.restarts
        ticks += recording.result.ticks
    print(f"{matches} matches agree: {ticks / TICKS_PER_SECOND / 60:,.0f} minutes")
    print(f"{mishaps:,} mishaps, of which {restarts:,} were restarts")
    print("Decided by:", ", ".join(f"{name} {count}" for name, count in verdicts.most_common()))


if __name__ == "__main__":
    main()
