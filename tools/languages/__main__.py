"""Brings the catalogues up to date with the source: `uv run python -m tools.languages [CODE]...`."""

import click
from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import write_po

from parlour.language import ENGLISH, LANGUAGES
from tools.languages.compiling import FOLDER, compiled, read
from tools.languages.messages import template


@click.command()
@click.argument("codes", nargs=-1)
def main(codes: tuple[str, ...]) -> None:
    """Add each new message to the catalogues of CODES, or to all, drop those that are gone, and compile."""
    for code in codes or LANGUAGES.keys() - {ENGLISH}:
        path = FOLDER / f"{code}.po"
        catalogue = read(path) if path.exists() else _blank(code)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        missing = sum(not all(each.string if each.pluralizable else [each.string]) for each in catalogue)
        click.echo(f"{path.name}: {len(catalogue)} messages, of which {missing} lack a translation")


def _blank(code: str) -> Catalog:
    heading = f"# Parlour in {Locale(code).english_name}."
    nobody = dict.fromkeys(("last_translator", "language_team", "msgid_bugs_address"), "none")
    return Catalog(code, header_comment=heading, project="Parlour", version="1", fuzzy=False, **nobody)


if __name__ == "__main__":
    main()
