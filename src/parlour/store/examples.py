"""The example decks that ship with War. The first two comments of each file are its title and description."""

from typing import NamedTuple

from parlour import res
from parlour.store.text import read_text
from parlour.war import Deal, parse_deck

NAMES = ["short", "bystander", "double-war", "running-out", "full-deck", "endless"]


class Example(NamedTuple):
    """An example deck: `name` is for the command line, `title` for a menu, and `text` is its file."""

    name: str
    title: str
    description: str
    text: str

    @property
    def deal(self) -> Deal:
        """The cards, dealt."""
        return parse_deck(self.text)


def example(name: str) -> Example:
    """The example with one of the `NAMES`."""
    text = read_text(res.FOLDER / "decks" / f"{name}.txt")
    title, description = (line.removeprefix("# ") for line in text.splitlines()[:2])
    return Example(name, title, description, text)


def examples() -> list[Example]:
    """Every example, in the order of the menu."""
    return [example(name) for name in NAMES]
