"""Whose play a recording is, in every place that shows or counts it."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from parlour.cli.replay import replay
from parlour.cli.review import review
from parlour.net.invitation import Invitation
from parlour.net.protocol import COUNTDOWN
from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.commands import Concession
from parlour.ui.destinations import Place, Review, RoomVisit
from parlour.ui.tetraswap.coach.history import GameHistory
from parlour.ui.toolkit.input import Action
from tests.store.played import FIXTURES
from tests.ui.support import RIGHT, SELECT, words
from tools.network.guest import CODE
from tools.network.offline import URL
from tools.scenes.online import STEP

FILE = FIXTURES / "online-3.parlour"  # Bo joined Åsa, won 1,650 to 850, and recorded it.
JOINED = read_recording(FILE)
UNNAMED = replace(JOINED, names=(), seat=None)  # as earlier releases stored it


def history(driver):
    games = GameHistory(driver.services.data, 9)
    driver.services.data.wait()
    return [game.figures for game in games.games]


@pytest.mark.parametrize(
    ("players", "names", "seat", "own", "shown"),
    [
        (("human", "human"), ("A", "B"), 0, 0, 0),
        (("human", "human"), ("A", "B"), 1, 1, 1),
        (("human", "easy"), ("A", "B"), 1, None, 1),
        (("easy", "human"), ("A", "B"), 0, None, 0),
        (("human", "easy"), ("A", "B"), None, None, 0),
        (("human", "human"), (), None, None, 0),
        (("easy", "human"), (), None, 1, 1),
        (("easy", "hard"), (), None, None, 0),
    ],
)
def test_the_own_seat_is_a_persons_on_this_side(players, names, seat, own, shown):
    game = replace(JOINED, setup=replace(JOINED.setup, players=players), names=names, seat=seat)
    assert (game.own_seat, game.shown_seat) == (own, shown)


def test_whoever_joins_keeps_the_round_from_their_own_side(driver):
    driver.services.settings.name = "Ann"
    host = driver.services.network.add_guest("Bo")
    driver.run(0.2, STEP)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False, ready=True))
    driver.run(COUNTDOWN + 1, STEP)
    wells = driver.navigator.top.match.wells
    driver.tap(SELECT, RIGHT, SELECT, RIGHT)
    host.session.round.apply(Concession.RESIGN)
    driver.run(2, STEP)
    assert "You beat Bo!" in words(driver)
    (save,) = driver.services.data.games.recent()
    assert (save.game.names, save.game.seat) == (("Bo", "Ann"), 1)
    assert (
        save.board
        == str(driver.navigator.screens[-2].match.wells[1].stack.board())
        != str(wells[0].stack.board())
    )
    assert len(history(driver)) == 1


@pytest.mark.parametrize(
    ("game", "scores", "listed", "reviewed"),
    [
        (JOINED, [1650], "You beat Åsa after", "Versus  ·  1,650 points"),
        (replace(JOINED, seat=0), [850], "Bo won after", "Versus  ·  850 points"),
        (UNNAMED, [], "Right player won after", "Left player  ·  850 points"),
    ],
)
def test_progress_the_list_and_the_review_claim_only_a_known_side(driver, game, scores, listed, reviewed):
    driver.services.data.games.slot().finish(game)
    assert [figures.score for figures in history(driver)] == scores
    driver.open(Place.GAMES)
    assert listed in words(driver)
    driver.open(Review(game))
    assert reviewed in words(driver)


@pytest.mark.parametrize(("game", "answers"), [(JOINED, []), (UNNAMED, ["Right player"])])
def test_play_from_here_takes_the_own_seat_or_asks_for_one(driver, game, answers):
    driver.open(game)
    driver.tap(Action.BACK)
    for label in "Play from here", *answers:
        driver.choose(label)
    assert driver.navigator.top.match.setup.players == ("normal", "human")


def test_the_viewer_names_both_players_and_counts_the_own_shapes(driver):
    driver.open(JOINED)
    driver.tap(Action.LAST)
    driver.run(0.2)
    assert {"ÅSA", "BO"} <= set(words(driver).split(" | "))
    assert f": {JOINED.result.tallies[1].shapes} shapes" in driver.shell.title


def test_the_commands_tell_the_names_and_take_the_recorded_side():
    def output(command, *options):
        return CliRunner().invoke(command, [str(FILE), *options]).output

    assert output(review).startswith("Versus, player 2 (Bo): 1,650 points")
    assert "Åsa v Bo. Recorded by player 2." in output(replay, "--verify")
    report = json.loads(output(replay, "--verify", "--json"))
    assert (report["names"], report["seat"]) == (["Åsa", "Bo"], 2)
