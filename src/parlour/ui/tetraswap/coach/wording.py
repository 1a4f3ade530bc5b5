"""How the coach words colours and groups."""

from collections import Counter
from collections.abc import Iterable

from parlour.language import listed, tr, tr_count, translatable
from parlour.tetraswap.board import Colour

COLOUR_NAMES = {
    Colour.RED: translatable("red"),
    Colour.GREEN: translatable("green"),
    Colour.BLUE: translatable("blue"),
    Colour.YELLOW: translatable("yellow"),
    Colour.PURPLE: translatable("purple"),
    Colour.STONE: translatable("stone"),
}


def group_name(colours: Iterable[Colour]) -> str:
    """`4 reds`, `5 blues and 4 greens`."""
    return listed([_elements(colour, count) for colour, count in Counter(colours).items()])


def link_caption(place: int, colours: Iterable[Colour]) -> str:
    """What happens in the link at some place in a chain. A swap makes the first, and a fall each other."""
    group = group_name(colours)
    # Translators: the group is such as "4 reds", or "5 blues and 4 greens".
    return tr("{group} join", group=group) if place == 1 else tr("{group} fall together", group=group)


def _elements(colour: Colour, count: int) -> str:
    return {
        # Translators: so many elements of that colour.
        Colour.RED: tr_count("{count} red", "{count} reds", count),
        Colour.GREEN: tr_count("{count} green", "{count} greens", count),
        Colour.BLUE: tr_count("{count} blue", "{count} blues", count),
        Colour.YELLOW: tr_count("{count} yellow", "{count} yellows", count),
        Colour.PURPLE: tr_count("{count} purple", "{count} purples", count),
    }[colour]
