"""A player's own pictures: their names, their shapes, and what they may cost."""

import os
import struct
import subprocess
import sys
import zlib

import pygame
import pytest
from PIL import ExifTags, Image

from parlour.platforms.desktop.painting.art import Art
from parlour.platforms.desktop.painting.painter import SurfacePainter
from parlour.tetraswap.board import Colour
from parlour.ui.pictures import Artwork
from parlour.ui.tetraswap.drawing.tiles import body_colour
from parlour.ui.toolkit.graphics.canvas import Canvas
from tests.ui.support import toasts
from tools.screen_driver import start_unseen_display

MAGENTA = pygame.Color("#ff00ff")


@pytest.fixture
def folder(tmp_path):
    start_unseen_display()
    (tmp_path / "res").mkdir()
    return tmp_path / "res"


def paint(path, size=(8, 8), colour="#ff00ff"):
    Image.new("RGB", size, colour).save(path)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def middle(art, name):
    return art.picture(Artwork((40, 40), name)).get_at((20, 20))


def claim_size(path, width, height):
    """Make a PNG's header give another size."""
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("block_blue.png", "blue"),
        ("Red Gem.BMP", "red"),
        ("blockGreen.gif", "green"),
        ("card-10h.png", "10H"),
        ("kS.png", "KS"),
        ("ace_of_spades.png", "AS"),
        ("KH.jfif", "KH"),
        ("back (1).png", "back"),
        ("face-novice.png", "face-novice"),
    ],
)
def test_a_file_stands_for_the_one_picture_that_its_name_holds(folder, file, name):
    paint(folder / file)
    art = Art(folder)
    assert middle(art, name).rgb == pytest.approx(MAGENTA.rgb, abs=2)
    assert not art.take_faults()


def test_a_png_or_an_svg_replaces_the_picture_of_its_name(driver, tmp_path):
    picture = pygame.Surface((10, 10))
    picture.fill(MAGENTA)
    pygame.image.save(picture, tmp_path / "as.PNG")
    (tmp_path / "red.svg").write_text(
        '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#ff00ff"/></svg>'
    )
    art = Art(tmp_path)
    ace = art.picture(Artwork((50, 70), "AS"))
    assert not art.take_faults()
    assert ace.get_at((25, 35)) == MAGENTA
    assert ace.get_at((25, 2)).a == 0, "a square picture is fitted, not stretched"
    assert body_colour(Canvas((960, 680), SurfacePainter(tmp_path)), Colour.RED).lower() == "#ff00ff"


@pytest.mark.parametrize("root", ['viewBox="0 0 4 4"', 'width="4" height="4"', 'width="9" viewBox="0 0 4 4"'])
def test_a_table_of_any_shape_is_covered(driver, tmp_path, root):
    (tmp_path / "table.svg").write_text(f'<svg {root}><rect width="4" height="4" fill="#ff00ff"/></svg>')
    cloth = Art(tmp_path).picture(Artwork((300, 100), "table", cover=True))
    assert cloth.get_at((1, 1)) == cloth.get_at((298, 98)) == MAGENTA


@pytest.mark.parametrize("name", ["KH.png", "KH.svg"])
@pytest.mark.parametrize("data", [b"", b"not a picture", b"<svg"])
def test_an_unreadable_picture_is_named_and_the_built_in_one_is_used(driver, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    art = Art(tmp_path)
    assert [name in fault for fault in art.take_faults()] == [True]
    assert pixels(art.picture(Artwork((50, 70), "KH"))) == pixels(Art().picture(Artwork((50, 70), "KH")))


def test_pictures_drawn_ahead_are_the_same_and_are_not_drawn_again(folder, monkeypatch):
    paint(folder / "AS.png")
    names, plain, art = ["AS", "KH"], Art(folder), Art(folder)
    wanted = [pixels(plain.picture(Artwork((50, 70), name))) for name in names]
    art.draw_ahead([Artwork((50, 70), name) for name in names])
    art._background.shutdown()
    monkeypatch.delattr(Art, "_drawn")
    art.draw_ahead([Artwork((50, 70), name) for name in names])
    assert [pixels(art.picture(Artwork((50, 70), name))) for name in names] == wanted


def test_an_exact_name_wins_and_the_other_file_is_named(folder):
    paint(folder / "blue.png")
    paint(folder / "a_blue.png", colour="white")
    art = Art(folder)
    (fault,) = art.take_faults()
    assert middle(art, "blue") == MAGENTA
    assert "a_blue.png" in fault


def test_all_unknown_names_make_one_notice_that_lists_the_known_ones(folder):
    for name in "red_back", "bluebell", *(f"photo{number}" for number in range(30)):
        paint(folder / f"{name}.png")
    (fault,) = Art(folder).take_faults()
    assert all(word in fault for word in ("bluebell.png", "29 more", "purple", "table", "10H"))


@pytest.mark.parametrize("size", [(20_000, 20_000), (1, 40_000)])
def test_a_picture_past_the_limits_is_refused_from_its_header_alone(folder, size):
    paint(folder / "AS.png")
    claim_size(folder / "AS.png", *size)
    (fault,) = Art(folder).take_faults()
    assert "100 million pixels" in fault


@pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes among its files")
@pytest.mark.parametrize("make", [os.mkdir, lambda path: os.mkfifo(path)])
def test_only_ordinary_files_are_read(folder, make):
    make(folder / "red.svg")
    (fault,) = Art(folder).take_faults()
    assert "not an ordinary file" in fault


def test_a_file_is_decoded_only_when_it_is_shown_and_a_fault_then_is_told_too(app_driver, folder):
    paint(path := folder / "red.png", (300, 300))
    path.write_bytes(path.read_bytes()[:100])
    app_driver.services.platform.painter.art = art = Art(folder)
    assert not art.take_faults()
    assert middle(art, "red") == middle(Art(), "red")
    app_driver.run()
    assert "red.png" in toasts(app_driver)


def test_a_phones_photograph_is_shown_upright(folder):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # turned by a quarter
    Image.new("RGB", (1400, 1000)).save(folder / "AS.jpg", exif=exif)
    assert Art(folder).picture(Artwork((100, 100), "AS")).get_bounding_rect().size == (71, 100)


def test_a_mistyped_tag_does_not_keep_a_photograph_from_being_turned(folder):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAltitude: 77.0}
    # A camera below sea level writes a signed fraction (type 10), where an unsigned one (type 5) belongs.
    tags = exif.tobytes().replace(struct.pack(">HHI", 6, 5, 1), struct.pack(">HHI", 6, 10, 1))
    tags = tags.replace(struct.pack(">ii", 77, 1), struct.pack(">ii", -77, 1))
    Image.new("RGB", (140, 100)).save(folder / "AS.jpg", exif=tags)
    with Image.open(folder / "AS.jpg") as saved:
        assert saved.getexif().get_ifd(ExifTags.IFD.GPSInfo) == {ExifTags.GPS.GPSAltitude: -77}
    assert Art(folder).picture(Artwork((100, 100), "AS")).get_bounding_rect().size == (71, 100)


@pytest.mark.parametrize("file", ["red.heic", "red.tiff", "red.AVIF"])
def test_a_picture_in_another_format_is_named_but_a_licence_is_not(folder, file):
    (folder / file).write_bytes(b"\0\0\0\x18ftypheic")
    (folder / "licence.txt").write_text("Free to use")
    (fault,) = Art(folder).take_faults()
    assert fault == f"Not used: {file}, since it cannot be read as SVG, PNG, JPEG, WebP, BMP or GIF."


def test_transparency_and_sixteen_bit_greys_are_kept(folder):
    Image.new("P", (8, 8)).save(folder / "red.gif", transparency=0)
    Image.new("I;16", (8, 8), 0x8000).save(folder / "blue.png")
    art = Art(folder)
    assert middle(art, "red").a == 0
    assert middle(art, "blue").r == pytest.approx(128, abs=2)


UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from tools.screen_driver import start_unseen_display
from parlour.platforms.desktop.painting.art import Art
from parlour.ui.pictures import Artwork

start_unseen_display()
resource.setrlimit(resource.RLIMIT_DATA, (500_000_000,) * 2)
cloth = Art(Path(sys.argv[1])).picture(Artwork((1000, 700), "table", cover=True))
print(cloth.size, cloth.get_at((500, 350)).rgb)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize("file", ["table.png", "table.svg"])
def test_a_thin_or_huge_cloth_covers_the_table_in_little_memory(folder, file):
    if file == "table.png":
        paint(folder / file, (1, 1000))
    else:
        size = 'width="20000" height="20000"'
        (folder / file).write_text(f'<svg {size}><rect {size} fill="#ff00ff"/></svg>')
    command = [sys.executable, "-c", UNDER_A_CAP, folder]
    assert subprocess.check_output(command, text=True).endswith("(1000, 700) (255, 0, 255)\n")
