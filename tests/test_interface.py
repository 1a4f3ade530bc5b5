"""What an earlier release exported keeps working, with the same arguments."""

import importlib
import inspect

import pytest

from parlour.war import DeckError, notation
from tests.war.tables import written

# Each exported name with its arguments. A later release may add arguments after these, with defaults.
RELEASED = {
    "parlour.cli": {"main": ""},
    "parlour.tetraswap": {
        "Board": "columns height",
        "BoardError": None,
        "Resolution": "board links shapes points",
        "resolve": "board",
    },
    "parlour.war": {
        "Card": "rank suit",
        "Deal": "hands seed names numbered",
        "DeckError": None,
        "Game": "deal rules",
        "Rules": "war_cards ties short pickup",
        "parse_deck": "text players",
        "play": "deal rules",
    },
    "parlour.war.notation": {
        "Reading": "deal title",
        "deal_hands": "pages players seed",
        "read_deck": "text players seed",
        "read_hand": "text",
    },
}


@pytest.mark.parametrize(("package", "exports"), RELEASED.items(), ids=RELEASED)
def test_a_package_keeps_its_names_and_their_arguments(package, exports):
    module = importlib.import_module(package)
    assert set(exports) <= set(module.__all__)
    for name, arguments in exports.items():
        export = getattr(module, name)
        if arguments is None:
            assert issubclass(export, ValueError)
            continue
        released, parameters = arguments.split(), list(inspect.signature(export).parameters.values())
        assert [each.name for each in parameters[: len(released)]] == released
        assert all(each.default is not each.empty for each in parameters[len(released) :])


def test_a_deck_is_read_with_its_title_and_a_seed():
    deal, title = notation.read_deck("Our deck\nQC 10D AH", players=3, seed=7)
    assert (written(deal.hands), deal.seed, title) == (["QC", "10D", "AH"], 7, "Our deck")


def test_hands_that_were_read_one_by_one_make_a_deal():
    hands = [notation.read_hand("My pack\nQC A"), notation.read_hand("Bo: AS")]
    deal = notation.deal_hands(hands, seed=7)
    assert (written(deal.hands), deal.names, deal.seed) == (["QC AH", "AS"], ("", "Bo"), 7)
    assert [hand.title for hand in hands] == ["My pack", None]
    with pytest.raises(DeckError, match="2 hands, where one is wanted"):
        notation.read_hand("Ann: QC\nBo: AS")
