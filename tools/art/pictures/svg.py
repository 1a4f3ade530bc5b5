"""Just enough SVG, kept to what pygame can draw: no `use`, `text`, clipping or filters.

A drawing is a string of elements, so drawings are stacked with `+`, the lowest first.

A path that returns to its start has no closing `Z`: round caps hide the join, and pygame's renderer
is very slow at the segment of no length that `Z` would add.
"""

import re
from itertools import pairwise

from tools.art.pictures.palette import OUTLINE

OUTLINE_WIDTH = 1.5
FULL_TURN = 360


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """Write one element. An underscore in an attribute's name stands for a hyphen."""
    pairs = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{pairs}>\n{content}</{tag}>\n" if content else f"<{tag}{pairs}/>\n"


def number(value: float) -> str:
    """Write a number, rounded so that every platform's arithmetic gives the same text."""
    return f"{round(value, 2) + 0:g}"  # Adding zero turns -0.0 into 0.0.


def document(width: int, height: int, *parts: str) -> str:
    """Make a whole file, with the origin of its parts at the centre of the picture."""
    centred = element(
        "g",
        "".join(parts),
        transform=f"translate({number(width / 2)} {number(height / 2)})",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return element("svg", centred, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


# Paths


def circle(x: float, y: float, radius: float) -> str:
    """Return the path of a circle."""
    arc = f"A{number(radius)} {number(radius)} 0 0 1"
    left, right = (f"{number(x + reach)} {number(y)}" for reach in (-radius, radius))
    return f"M{left} {arc} {right} {arc} {left}"


def beads(radius: float, *centres: tuple[float, float]) -> str:
    """Return the path of several equal circles."""
    return "".join(circle(x, y, radius) for x, y in centres)


def rounded_box(width: float, height: float, radius: float) -> str:
    """Return the path of a rounded rectangle about the origin."""
    x, y, r = width / 2, height / 2, radius
    arc = f"A{r:g} {r:g} 0 0 1"
    return (
        f"M{r - x:g} {-y:g} H{x - r:g} {arc} {x:g} {r - y:g} V{y - r:g} {arc} {x - r:g} {y:g} "
        f"H{r - x:g} {arc} {-x:g} {y - r:g} V{r - y:g} {arc} {r - x:g} {-y:g}"
    )


def symmetric(half: str) -> str:
    """Close a path with its own mirror image.

    The half starts and ends on the vertical axis, and uses only absolute M, L, Q and C commands.
    """
    segments = [
        (command, [f"{number(-float(x))} {y}" for x, y in re.findall(r"(\S+) (\S+)", points)])
        for command, points in re.findall(r"([MLQC])([^MLQC]+)", half)
    ]
    way_back = [
        command + " ".join([*reversed(points[:-1]), previous[-1]])
        for (_, previous), (command, points) in pairwise(segments)
    ]
    return " ".join([half, *reversed(way_back)])


# Paint


def flat(path: str, colour: str) -> str:
    """Fill a path."""
    return element("path", d=path, fill=colour)


def wash(path: str, colour: str, opacity: float) -> str:
    """Fill a path so that what is under it shows through."""
    return element("path", d=path, fill=colour, fill_opacity=opacity)


def shape(path: str, colour: str, edge: str = OUTLINE, width: float = OUTLINE_WIDTH) -> str:
    """Fill a path and outline it."""
    return element("path", d=path, fill=colour, stroke=edge, stroke_width=width)


def line(path: str, colour: str = OUTLINE, width: float = OUTLINE_WIDTH) -> str:
    """Stroke a path."""
    return shape(path, "none", colour, width)


def cord(path: str, colour: str, width: float) -> str:
    """Stroke a path, and outline the stroke."""
    return line(path, OUTLINE, width + 2 * OUTLINE_WIDTH) + line(path, colour, width)


# Arrangement


def place(drawing: str, x: float = 0, y: float = 0, *, scale: float = 1, turn: float = 0) -> str:
    """Scale a drawing, turn it clockwise by degrees, and move its origin to (x, y)."""
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({number(scale)})" if scale != 1 else "",
    ]
    return element("g", drawing, transform=" ".join(filter(None, steps))) if any(steps) else drawing


def flipped(drawing: str) -> str:
    """Swap a drawing's left and right."""
    return element("g", drawing, transform="scale(-1 1)")


def both_sides(drawing: str) -> str:
    """Return a drawing and its mirror image."""
    return drawing + flipped(drawing)


def around(drawing: str, copies: int) -> str:
    """Repeat a drawing at equal angles around the origin."""
    return "".join(place(drawing, turn=FULL_TURN * copy / copies) for copy in range(copies))


def both_ends(drawing: str) -> str:
    """Return a drawing and its upside-down twin."""
    return around(drawing, 2)


def slanted(drawing: str, slope: float) -> str:
    """Shear a drawing, so that level lines fall to the right at this slope and upright ones stay upright."""
    return element("g", drawing, transform=f"matrix(1 {number(slope)} 0 1 0 0)")
