"""Moving pictures of the program: the README's animation, and strips of frames for judging a moment."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from parlour.tetraswap.modes import timed_setup
from parlour.war import Deal, Game
from tools.scenes.registry import NAMES
from tools.screen_driver import ScreenDriver

Start = Callable[[ScreenDriver], object]

README_SECONDS, README_RATE, README_SIZE = 10, 12, (560, 420)  # The size is that of each game's half.
STRIP_FRAMES, STRIP_ACROSS, STRIP_SIZE = 12, 4, (640, 480)


def frames(start: Start, size: tuple[int, int], count: int, step: float) -> Iterator[Image.Image]:
    """Bring a scene about, and then photograph it every `step` seconds."""
    with TemporaryDirectory() as folder, closing(ScreenDriver(Path(folder), size)) as driver:
        start(driver)
        for _ in range(count):
            yield Image.frombytes("RGB", size, pygame.image.tobytes(driver.picture(), "RGB"))
            driver.run(step)


def side_by_side(pictures: list[Image.Image], across: int) -> Image.Image:
    """Pictures of one size, in rows."""
    width, height = pictures[0].size
    sheet = Image.new("RGB", (across * width, len(pictures) // across * height))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % across * width, number // across * height))
    return sheet


def save_strip(start: Start, seconds: float, path: Path) -> None:
    """The seconds that follow a scene, as one sheet of frames."""
    path.parent.mkdir(parents=True, exist_ok=True)
    side_by_side(list(frames(start, STRIP_SIZE, STRIP_FRAMES, seconds / STRIP_FRAMES)), STRIP_ACROSS).save(
        path
    )


def save_readme_animation(path: Path) -> None:
    """Both games in real play, side by side, as a GIF that loops."""
    halves = [
        list(frames(start, README_SIZE, README_SECONDS * README_RATE, 1 / README_RATE))
        for start in (_war, _tetraswap)
    ]
    film = [side_by_side(list(pair), across=2) for pair in zip(*halves, strict=True)]
    # With one palette and no dithering, what stands still is the same in every frame, and is stored once.
    palette = side_by_side(film[::README_RATE], across=1).quantize(kmeans=200)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    first.save(path, save_all=True, append_images=rest, duration=1000 // README_RATE, loop=0)


def _war(driver: ScreenDriver) -> None:
    """Four players, shortly before a war of court cards."""
    driver.open(Game(replace(Deal.from_seed(1824, 4), names=tuple(NAMES))))
    driver.navigator.top.pacing.go_to(42)
    driver.navigator.top.pacing.resume()


def _tetraswap(driver: ScreenDriver) -> None:
    """The hard bot, with a well full enough for long chains."""
    driver.open(timed_setup("classic", 61, 5, ("hard",)))
    driver.run(1.6)
