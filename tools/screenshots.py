"""Renders every scene to PNG, at four sizes: `uv run python -m tools.screenshots`."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pygame
from PIL import Image, ImageOps

from parlour.language import ENGLISH, LANGUAGES
from parlour.platforms.browser.building.contents import PAGE
from tools.film import save_readme_animation, save_strip, side_by_side
from tools.languages.dubbing import dubbed
from tools.languages.messages import PSEUDO
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver

SIZES = "800x600", "1280x800", "800x1200", "3840x2160"
# The last is a phone on its side.
PHONES = "360x640", "390x750", "430x932", "640x360"
WIDEST_PHONE = 430
README_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
README_PHONE_SCENES = "war-4-war", "versus-stones"
BEZEL = 12  # pixels around each phone


def driver_for(size: str, folder: Path) -> ScreenDriver:
    """A window of a size such as `800x600`. One that is no wider than a phone is taken for a phone."""
    width, height = map(int, size.split("x"))
    if min(width, height) > WIDEST_PHONE:
        return ScreenDriver(folder, (width, height))
    return ScreenDriver(folder, (2 * width, 2 * height), density=2, touch=True)


def render(name: str, size: str, path: Path, language: str = ENGLISH, text_size: int = 0) -> None:
    """One scene, with a home of its own."""
    with dubbed(name, partial(driver_for, size), language) as driver:
        driver.navigator.touching = driver.touch  # The scene may have pressed keys.
        driver.services.settings.text_size = text_size
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(driver.picture(), path)


def save_readme_pictures() -> None:
    """The launcher on a desktop, both games on a phone, the site's picture for chats, and the animation."""
    render("launcher", "1280x800", README_PICTURES / "launcher.png")
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.png") for name in README_PHONE_SCENES]
        for path in paths:
            render(path.stem, "390x750", path)
        phones = [ImageOps.expand(Image.open(path), BEZEL, fill="black") for path in paths]
        side_by_side(phones, across=len(phones)).save(README_PICTURES / "phones.png")
    render("launcher", "1200x630", PAGE / "preview.png")
    Image.open(PAGE / "preview.png").quantize(dither=Image.Dither.NONE).save(
        PAGE / "preview.png", optimize=True
    )
    save_readme_animation(README_PICTURES / "play.gif")


@click.command()
@click.argument("words", nargs=-1)
@click.option(
    "--size", "sizes", multiple=True, default=SIZES, metavar="WxH", help="Instead of all four sizes."
)
@click.option("--out", type=click.Path(path_type=Path), default="screenshots", show_default=True)
@click.option(
    "--strip", type=float, metavar="SECONDS", help="Render so long after each scene, as a strip of frames."
)
@click.option("--language", type=click.Choice([*LANGUAGES, PSEUDO]), default=ENGLISH)
@click.option("--text-size", default=0, metavar="PERCENT")
@click.option("--readme", is_flag=True, help="Renew the pictures in docs/pictures instead.")
def main(
    words: tuple[str, ...],
    sizes: tuple[str, ...],
    out: Path,
    strip: float | None,
    language: str,
    text_size: int,
    readme: bool,
) -> None:
    """Render the scenes that have one of WORDS in their name, or all of them."""
    if readme:
        save_readme_pictures()
        return
    for name in (name for name in SCENES if not words or any(word in name for word in words)):
        if strip:
            save_strip(SCENES[name], strip, out / "strips" / f"{name}.png")
        for size in () if strip else sizes:
            render(name, size, out / size / f"{name}.png", language, text_size)


if __name__ == "__main__":
    main()
