"""Finding every message in the source, and a made-up language that shows whether any was missed."""

import re
from functools import cache
from itertools import count

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from parlour.language import PLACE
from parlour.store.examples import examples
from parlour.tetraswap.puzzles.puzzle import Puzzle
from tools.languages.compiling import PACKAGE

KEYWORDS = {"tr": None, "translatable": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
PSEUDO = "pseudo"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçďéƒğĥíĵķĺмñóþǫŕšťúνŵχýžÁБÇĎÉГĞĤÍĴĶĹМÑÓÞǪŔŠŤÚЏŴЖÝŽ",
)


@cache
def template() -> Catalog:
    """Every message, with the files that use it: those of the code, and those of what ships in `res`."""
    catalogue = Catalog(project="Parlour")
    found = extract_from_dir(
        PACKAGE, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=comments, context=context)
    for path in sorted(PACKAGE.glob("res/puzzles/*.txt")):
        puzzle = Puzzle.parse(path.read_text("utf-8"))
        for message in filter(None, (puzzle.title, puzzle.note)):
            catalogue.add(message, locations=[("res/puzzles", None)])
    for message in (text for example in examples() for text in (example.title, example.description)):
        catalogue.add(message, locations=[("res/decks", None)])
    return catalogue


def pseudo_catalogue() -> Catalog:
    """Each message a third longer, and with no plain Latin letter, so that whatever is left stands out."""
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        disguised = tuple(map(_disguised, message.id)) if message.pluralizable else _disguised(message.id)
        catalogue.add(message.id, disguised, context=message.context)
    return catalogue


def _disguised(message: str) -> str:
    letters = count(2)

    def disguise(found: re.Match[str]) -> str:
        """A place stays as it is, and every third letter gains another."""
        return found[0] if found[1] else found[0].translate(_ACCENTED) + "ë" * (next(letters) % 3 == 0)

    return re.sub(f"{PLACE.pattern}|[A-Za-z]", disguise, message)
