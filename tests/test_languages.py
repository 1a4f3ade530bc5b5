"""Every catalogue is whole, and words numbers and plurals as its language does."""

from datetime import date

import pytest
from babel.numbers import format_decimal

from parlour import language, res
from parlour.language import ENGLISH, LANGUAGES, PLACE, first_known, listed, number, tr, tr_count
from parlour.ui.toolkit.dates import written_date
from tools.languages.compiling import FOLDER, compiled, read
from tools.languages.messages import template

each_language = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {ENGLISH}))


def speak(code):
    language.use(code, res.catalogue(code).read_bytes())


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(catalogue):
    return {(message.context, *forms(message.id)): message for message in catalogue if message.id}


@each_language
def test_a_catalogue_has_every_message_and_no_other(code):
    catalogue = read(FOLDER / f"{code}.po")
    assert messages(catalogue).keys() == messages(template()).keys(), "run: python -m tools.languages"
    assert [
        key for key, each in messages(catalogue).items() if each.fuzzy or not all(forms(each.string))
    ] == []
    assert res.catalogue(code).read_bytes() == compiled(catalogue), "run: python -m tools.languages"


@each_language
def test_a_translation_has_the_places_of_its_source(code):
    """A form of a plural may leave the count out, as in "a card", unless that form serves many numbers."""
    for message in messages(read(FOLDER / f"{code}.po")).values():
        places = set(PLACE.findall(" ".join(forms(message.id))))
        optional = {"count"} if message.pluralizable and code != "ru" else set()
        for text in forms(message.string):
            assert set(PLACE.findall(text)) | optional == places | optional, message.id
            assert not {"{", "}"} & set(PLACE.sub("", text)) - set(str(message.id)), message.id


@each_language
def test_numbers_and_dates_follow_the_language(code):
    speak(code)
    assert number(1234567.8, 1).split() == format_decimal(1234567.8, locale=code).split()
    assert len({written_date(date(2026, month, 25)) for month in range(1, 13)}) == 12
    assert "and" not in listed(["Ann", "Bo", "Cy"])


def test_russian_has_three_plurals():
    speak("ru")
    counted = [tr_count("{count} card", "{count} cards", count) for count in (21, 3, 11)]
    assert counted == ["21 карта", "3 карты", "11 карт"]


def test_a_name_in_braces_stays_text():
    assert (
        tr("{name} has {count}, so press {undo}", name="{count}", count=1000)
        == "{count} has 1,000, so press {undo}"
    )


def test_the_first_preferred_language_that_there_is_counts():
    assert [first_known(["ja", "fr", "en"]), first_known(["ja"])] == ["fr", "en"]
