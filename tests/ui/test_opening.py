"""Pasting or dropping anything on any menu, and the links that screens give."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from parlour.cli.root import parlour
from parlour.link_check import with_check
from parlour.store.formats import links, recordings
from parlour.ui.contents import contents_of
from parlour.ui.destinations import Opening, Place
from parlour.ui.toolkit.input import Action, Dropped, Pasted
from parlour.ui.toolkit.sending import send_link
from parlour.war import Deal, Game, Rules
from tests.store.played import FIXTURES
from tests.ui.support import start, toasts, top
from tests.ui.test_daily import with_clipboard
from tools.scenes import SCENES

REPLAY = (FIXTURES / "finished-1.parlour").read_text()
OPENS = {
    "look! https://example.org/parlour/#war/4/7.": "WarScreen",
    "puzzle/G--Y/G--Y/YGGY": "PuzzleScreen",
    "G..Y\nG..Y\nYGGY": "PuzzleScreen",
    "#daily": "HelpFirst",
    "5S 5H 2S 4H KS": "SetupPage",
    "join me: 192.168.1.20/K7M2QX?": "RoomPage",
    "http://192.168.1.20:7437/#room/K7M2QX": "RoomPage",
    REPLAY: "Viewer",
    links.write(recordings.decode(REPLAY.encode())): "Viewer",
    (FIXTURES / "links-1.txt").read_text().split()[-1]: "ChallengeDialog",
}
MENUS = [Place.LAUNCHER, Place.SETTINGS, Place.GAMES, Place.WAR_SETUP, Place.MODES, Place.FRIEND]


@pytest.mark.parametrize("text", OPENS, ids=range(len(OPENS)))
def test_anything_opens_from_any_menu_and_from_a_file(driver, tmp_path, text):
    (file := tmp_path / "message.txt").write_text(text)
    for menu in MENUS:
        for event in Pasted(text), Dropped(file):
            driver.services.settings.seen_meter = False
            driver.open(menu)
            driver.shell.handle(event)
            assert top(driver) == OPENS[text], (menu, event)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello there", "is not a link, an invitation, a board or a recording"),
        ("5S 5H 5S", "As a deck: "),
        ("RG/RX", "'X' is not one of"),
        ("https://example.org/#game/eNqdVMGO", "cut short"),
        ("https://example.org/#room/K7", "a code is 6 to 32"),
        ("https://example.com/faq#top", "another site's"),
        ("https://example.org/#chess/e4", "newer Parlour"),
        (REPLAY[:200], "the recording is damaged"),
        ("2S " * 30_000, "longer than"),
    ],
    ids=range(9),
)
def test_a_faulty_text_gets_its_cause_and_ends_no_game(driver, text, cause):
    start(driver)
    driver.shell.handle(Pasted(text))
    assert top(driver) == "PlayScreen"
    assert cause in toasts(driver)


def test_a_game_in_play_is_saved_when_a_link_opens(driver):
    start(driver)
    driver.tap(Action.SELECT, Action.RIGHT)
    driver.run(6)
    driver.shell.handle(Pasted("puzzle/R---/RRBR"))
    assert (top(driver), len(driver.services.data.games.saves())) == ("PuzzleScreen", 1)


def test_a_deals_link_plays_by_its_own_rules_and_leaves_the_players_alone(driver):
    game, sent = Game(Deal.from_seed(7, 3), Rules(war_cards=1)), with_clipboard(driver)
    driver.open(game)
    driver.tap(Action.BACK)
    driver.choose("This game")
    driver.choose("Send its link")
    assert sent == [f"A game of War for you: {with_check('war/3/7?war-cards=1')}"]
    driver.open(Opening(sent[0]))
    assert (driver.navigator.top.game.deal, driver.navigator.top.game.rules) == (game.deal, game.rules)
    assert (driver.services.settings.war_cards, driver.services.settings.war_players) == (3, 2)


def test_the_words_before_a_deals_link_show_the_names_that_it_holds(driver):
    sent = with_clipboard(driver)
    driver.open(Game(replace(Deal.from_seed(7, 3), names=("Ann", "", "Cy"))))
    driver.tap(Action.BACK)
    driver.choose("This game")
    driver.choose("Send its link")
    assert sent[0].startswith("A game of War for you, with Ann and Cy: v2-")


def test_the_makers_link_opens_its_puzzle(driver):
    sent = with_clipboard(driver)
    SCENES["maker-send"](driver)
    driver.choose("Send its link")
    assert contents_of(sent[0]) == driver.services.data.puzzles.draft().puzzle


def test_without_an_address_links_lead_to_the_site_of_a_remembered_server(driver):
    driver.services.settings.server, driver.platform.copy = "example.org:7437", (sent := []).append
    send_link(driver.navigator.top, Game(Deal.from_seed(7)), "Look:")
    assert sent[0].startswith("Look: http://example.org:7437/#v2-")


def test_the_command_takes_the_same(monkeypatch):
    opened = []
    monkeypatch.setattr("parlour.cli.open.open_window", lambda where, res: opened.append(where.source))
    for arguments in ["join", "me:", "192.168.1.20/K7M2QX"], [str(FIXTURES / "daily-2.parlour")]:
        assert CliRunner().invoke(parlour, ["open", *arguments]).exit_code == 0
    refused = CliRunner().invoke(parlour, ["open", "war/4"])
    assert (refused.exit_code, "cut short" in refused.output) == (2, True)
    assert opened == ["join me: 192.168.1.20/K7M2QX", FIXTURES / "daily-2.parlour"]
