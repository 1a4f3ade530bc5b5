"""How light the program is, in a real window under Xvfb.

Linux only. `docs/reference/figures.md` gives the command, the method and the figures.
"""

import compileall
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click

from benchmarks.endurance import megabytes
from benchmarks.launch import launch
from parlour.store.formats.recordings import read_recording
from parlour.ui.menus.launcher import LIVELY_SECONDS
from tools.desktop import Desktop, wait_for

Frames = list[dict[str, float]]

# Each scene's arguments, and the keys that bring it about.
STILL = {"launcher": ([], []), "Tetraswap paused": (["tetraswap"], ["p"]), "War held": (["war"], ["space"])}
BUSY = {
    "War, two seats": ["war", "--seed", "1"],
    "War, four seats": ["war", "--seed", "11", "--players", "4"],
    "Tetraswap, hard bot": ["tetraswap", "--seed", "5", "--level", "5", "--bot", "hard"],
    "Versus, two bots": ["tetraswap", "--seed", "5", "--level", "5", "--mode", "versus", "--bot", "hard"],
}
PEERS = {"Quadrapassel": "quadrapassel", "Aisleriot": "sol", "LTris": "ltris", "Blockattack": "blockattack"}
WARM_UP = 2.5  # seconds; the countdown is over by then
TAPS = 1000


def cpu_seconds(process: int) -> float:
    """The processor time of all a process's threads."""
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat"))
        / 1e9
    )


def load(process: int, seconds: float) -> str:
    """Watch a process, and describe its share of a core and its memory."""
    before = cpu_seconds(process)
    time.sleep(seconds)
    return f"{(cpu_seconds(process) - before) / seconds:6.1%} of a core, {megabytes(process):4.0f} MB"


def await_window(desktop: Desktop, process: subprocess.Popen[str]) -> None:
    """Return once a process shows a window."""
    wait_for(lambda: desktop.xdotool("search", "--onlyvisible", "--pid", process.pid), lambda: "no window")


@contextmanager
def probed(desktop: Desktop, arguments: list[str], frames: Frames, music: bool = True) -> Iterator[int]:
    """Run the program in a new home, and give its process number. Afterwards `frames` holds its frames."""
    with TemporaryDirectory() as home:
        width, height = desktop.size if desktop.size[0] > 2000 else (1280, 800)
        settings = f"window_width = {width}\nwindow_height = {height}\n"
        Path(home, "settings.toml").write_text(settings if music else f"{settings}music_volume = 0\n")
        command = [sys.executable, "-m", "benchmarks.probe", *arguments]
        process = desktop.start(command, PARLOUR_HOME=home, SDL_AUDIODRIVER="dummy")
        yield process.pid
        process.terminate()
        frames += json.loads(process.communicate()[0])


def still(desktop: Desktop) -> None:
    """Screens on which nothing moves, which is checked, without music and with it."""
    for (name, (arguments, keys)), music in product(STILL.items(), (False, True)):
        frames: Frames = []
        with probed(desktop, arguments, frames, music) as process:
            time.sleep(WARM_UP)
            desktop.xdotool("key", *keys)
            time.sleep(WARM_UP if arguments else LIVELY_SECONDS)
            start, used = time.monotonic(), load(process, 10)
        if any(frame["painted"] for frame in frames if frame["start"] > start):
            raise click.ClickException(f"{name} was not still")
        print(f"  {name:22}{used}, {'with' if music else 'without'} music")


def busy(desktop: Desktop, seconds: float = 30) -> None:
    """Games in play. One that stood still or fell behind would look light, so the rates are shown too."""
    for name, arguments in BUSY.items():
        frames: Frames = []
        with probed(desktop, arguments, frames) as process:
            time.sleep(WARM_UP)
            start, used = time.monotonic(), load(process, seconds)
        frames = [frame for frame in frames if frame["start"] > start and "end" in frame]
        painted = [frame for frame in frames if frame["painted"]]
        costs = [(frame["end"] - frame["start"]) * 1000 for frame in frames]
        if len(painted) < len(frames) / 3:
            raise click.ClickException(f"{name} was hardly moving")
        rates = f"{len(frames) / seconds:.0f} frames a second, {len(painted) / seconds:.0f} painted"
        times = f"median {median(costs):.1f} ms, 99% {quantiles(costs, n=100)[98]:.1f} ms"
        print(f"  {name:22}{used}, {rates}: {times}")


def huge(_: Desktop) -> None:
    """The same games at 3840×2160."""
    with closing(Desktop((3840, 2160))) as desktop:
        busy(desktop, 15)


def keys(desktop: Desktop) -> None:
    """Quick taps in a game, counted in its recording; then taps in a puzzle, where only they can repaint."""
    frames: Frames = []
    with TemporaryDirectory() as folder:
        with probed(desktop, ["tetraswap", "--record", str(path := Path(folder, "taps.parlour"))], []):
            time.sleep(WARM_UP)
            desktop.xdotool("key", "--delay", 10, *["Right", "Left"] * (TAPS // 2))
            time.sleep(0.2)
        print(f"  {len(read_recording(path).entries):,} of {TAPS:,} quick taps arrived")
    with probed(desktop, ["tetraswap", "--mode", "puzzle", "--board", "RRBRR"], frames):
        time.sleep(WARM_UP)
        desktop.xdotool("key", "--delay", 100, *["Right", "Left"] * 50)
    tapped = [frame["painted"] for frame in frames if frame["keys"]]
    print(f"  {sum(tapped)} of {len(tapped)} taps were painted by the frame that read them")


def memory(desktop: Desktop) -> None:
    """Memory over many games and resizes."""
    with TemporaryDirectory() as home:
        process = desktop.start(
            [sys.executable, "-m", "benchmarks.endurance"], PARLOUR_HOME=home, SDL_AUDIODRIVER="dummy"
        )
        for when, size in json.loads(process.communicate()[0]).items():
            print(f"  {when:22}{size:4.0f} MB")


def peers(desktop: Desktop) -> None:
    """Debian's games, where installed: the time until a window is mapped, and their first screen."""
    for name, program in PEERS.items():
        if path := shutil.which(program, path=f"{os.environ['PATH']}:/usr/games"):
            with TemporaryDirectory() as home:
                start, process = time.monotonic(), desktop.start([path], HOME=home, SDL_AUDIODRIVER="dummy")
                await_window(desktop, process)
                mapped = time.monotonic() - start
                time.sleep(WARM_UP)
                print(f"  {name:22}{load(process.pid, 10)}, window after {mapped * 1000:.0f} ms")
                process.kill()
                process.wait()


PARTS = {part.__name__: part for part in (launch, still, busy, huge, keys, memory, peers)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Measure the PARTS, or everything."""
    compileall.compile_dir(Path(__file__).parents[1], quiet=2, rx=re.compile(r"/\."))  # as an installer does
    with closing(Desktop()) as desktop:
        for name in parts or PARTS:
            print(name, flush=True)
            PARTS[name](desktop)


if __name__ == "__main__":
    main()
