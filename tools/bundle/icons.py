"""The program's icon, in the form that Windows wants."""

import struct
from io import BytesIO

import pygame

from parlour import res

SOURCE = res.FOLDER / "pictures" / "icon.svg"
SIZES = 16, 24, 32, 48, 64, 256

# An .ico file is a header, an entry for each picture, and then the pictures, which may be PNG files.
HEADER = struct.Struct("<2xHH")  # the kind of file, and the number of pictures
ENTRY = struct.Struct("<BB2xHHII")  # width, height, planes, bits per pixel, length, and place in the file
ICON_KIND, PLANES, BITS = 1, 1, 32


def windows_icon() -> bytes:
    """The contents of an .ico file, with the icon drawn afresh at each size."""
    pictures = [_png(size) for size in SIZES]
    place = HEADER.size + ENTRY.size * len(SIZES)
    entries = []
    for size, picture in zip(SIZES, pictures, strict=True):
        side = size % 256  # it has to fit in a byte, where 0 stands for 256
        entries.append(ENTRY.pack(side, side, PLANES, BITS, len(picture), place))
        place += len(picture)
    return b"".join([HEADER.pack(ICON_KIND, len(SIZES)), *entries, *pictures])


def _png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (size, size)), file, "icon.png")
    return file.getvalue()
