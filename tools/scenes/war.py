"""War's set-up and its table."""

import dataclasses
from functools import partial
from unittest.mock import patch

from parlour.platforms.desktop.frame_clock import FRAME
from parlour.store.examples import example
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input.inputs import Action, Pasted
from parlour.war import Deal, Game, Rules, parse_deck, play
from parlour.war.commentary.occasions import Occasion, is_loss, occasion
from tools.scenes.registry import NAMES, RIGHT, SCENES, scene
from tools.screen_driver import ScreenDriver

SEEDS = {2: 11, 3: 9, 4: 107}
FIRST_STEP = 10
OWN = "Your own cards"
PICKER = OWN, "Pick from"


def _set_up(driver: ScreenDriver, labels: tuple[str, ...], players: int = 2) -> None:
    driver.services.settings.war_players = players
    driver.open(Place.WAR_SETUP)
    for label in labels:
        driver.choose(label)


SCENES["war-setup"] = partial(_set_up, labels=())
SCENES["war-setup-examples"] = partial(_set_up, labels=("Examples",))
SCENES["war-setup-example"] = partial(_set_up, labels=("Examples", example("bystander").title))
SCENES["war-setup-names"] = partial(_set_up, labels=("Quick game", "Names"), players=4)
SCENES["war-setup-own"] = partial(_set_up, labels=(OWN,))
SCENES["war-deal-number"] = partial(_set_up, labels=(OWN, "A deal number"))
SCENES["war-typed-cards"] = partial(_set_up, labels=(OWN, "Type or paste"))
SCENES["war-house-rules"] = partial(_set_up, labels=("House rules", "Three down"))
SCENES["war-picker"] = partial(
    _set_up, labels=(*PICKER, "ace of spades", "king of hearts", "seven of diamonds"), players=3
)
SCENES["war-picker-full"] = partial(_set_up, labels=(*PICKER, "Deal the rest"), players=4)
SCENES["war-setup-picked"] = partial(_set_up, labels=(*PICKER, "Deal the rest", "Done"), players=4)


@scene
def war_help(driver: ScreenDriver) -> None:
    """How to play."""
    driver.open(Game(Deal.from_seed(0)))
    driver.tap(Action.HELP)


@scene
def war_help_house_rules(driver: ScreenDriver) -> None:
    """How to play, with every rule changed."""
    driver.open(Game(Deal.from_seed(0), Rules(12, "highest", "draw", "seat")))
    driver.tap(Action.HELP)


@scene
def war_setup_note(driver: ScreenDriver) -> None:
    """A pasted deck that earns both notes."""
    _set_up(driver, ())
    driver.shell.handle(Pasted("Friday night deck\n3S 9S QD\nKH 10H 2C"))


@scene
def war_setup_error(driver: ScreenDriver) -> None:
    """A pasted deck with a fault."""
    _set_up(driver, ())
    driver.shell.handle(Pasted("AS KD 1OS 2C"))


def _named(driver: ScreenDriver, deal: Deal) -> Deal:
    return dataclasses.replace(
        deal, names=tuple(driver.services.settings.war_names or NAMES)[: len(deal.hands)]
    )


def _play_to(driver: ScreenDriver, players: int, wanted: Occasion, seconds: float) -> None:
    """Play the first step of a kind after the opening, and go on some seconds into its verdict."""
    deal = _named(driver, Deal.from_seed(SEEDS[players], players))
    game = play(deal)
    steps = next(steps for steps in range(FIRST_STEP, len(game.positions)) if occasion(game, steps) is wanted)
    _hold(driver, deal, steps - 1)
    driver.click(driver.navigator.top.table.centre)
    while driver.navigator.top.pacing.moment.finished < steps:
        driver.run(FRAME)
    driver.run(seconds)


def _hold(driver: ScreenDriver, deal: Deal, steps: int) -> None:
    driver.open(Game(deal))
    screen = driver.navigator.top
    screen.pacing.go_to(steps)
    if not driver.touch:
        screen.pacing.resume()
        driver.point(screen.table.centre)
    driver.run(0.1)


def _let_run(driver: ScreenDriver) -> None:
    if driver.touch:
        driver.choose("Resume")
    driver.point(None)


for _players in SEEDS:
    _at = partial(_play_to, players=_players)
    SCENES[f"war-{_players}-round"] = partial(_at, wanted=Occasion.ROUND, seconds=0.1)
    SCENES[f"war-{_players}-war"] = partial(_at, wanted=Occasion.WAR, seconds=1)
    SCENES[f"war-{_players}-won-war"] = partial(_at, wanted=Occasion.WAR_WON, seconds=0.4)
SCENES["war-ace"] = partial(_play_to, players=2, wanted=Occasion.ACE, seconds=0.6)
SCENES["war-out"] = partial(_play_to, players=3, wanted=Occasion.OUT, seconds=0.5)
SCENES["war-victory"] = partial(_play_to, players=2, wanted=Occasion.VICTORY, seconds=1.4)


@scene
def war_longest_caption(driver: ScreenDriver) -> None:
    """A third war, in which one player runs out and a bystander wins."""
    _hold(driver, _named(driver, Deal.from_seed(503583, 4)), 20)


@scene
def war_regrouping(driver: ScreenDriver) -> None:
    """The last two move into the room that the third has left."""
    SCENES["war-out"](driver)
    _let_run(driver)
    while driver.navigator.top.pacing.moment.phase != "regroup":
        driver.run(FRAME)
    driver.run(0.25)


@scene
def war_highlights(driver: ScreenDriver) -> None:
    """Quiet rounds at the quicker pace, with the chart of cards."""
    driver.services.settings.war_details = True
    driver.services.settings.war_pace, driver.services.settings.war_chart = "highlights", "cards"
    driver.open(Game(_named(driver, Deal.from_seed(11))))
    driver.run(2)


@scene
def war_of_kings(driver: ScreenDriver) -> None:
    """The README's picture: a war of court cards, with all four still playing."""
    deal = _named(driver, Deal.from_seed(1824, 4))
    _hold(driver, deal, 45)


@scene
def war_cards_in_the_air(driver: ScreenDriver) -> None:
    """A war's cards being laid."""
    SCENES["war-4-war"](driver)
    _let_run(driver)
    driver.run(0.75)


@scene
def war_two_ties(driver: ScreenDriver) -> None:
    """Two separate ties are one war."""
    driver.open(Game(_named(driver, parse_deck("QS 7H 7D QC 2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D", 4))))
    driver.tap(Action.PAUSE)
    driver.run(1.5)


@scene
def war_running_out(driver: ScreenDriver) -> None:
    """The longest kind of caption, in the four-colour deck."""
    driver.services.settings.four_colour = True
    driver.open(Game(_named(driver, example("running-out").deal)))
    driver.tap(RIGHT)
    driver.run(3)


@scene
def war_seat_out(driver: ScreenDriver) -> None:
    """Late in a game of four."""
    SCENES["war-4-round"](driver)
    screen = driver.navigator.top
    screen.pacing.go_to(len(play(screen.game.deal).positions) - 12)
    driver.run(0.1)


@scene
def war_menu(driver: ScreenDriver) -> None:
    """Escape."""
    SCENES["war-2-round"](driver)
    driver.tap(Action.BACK)


@scene
def war_this_game(driver: ScreenDriver) -> None:
    """The chart and the log on a page of their own."""
    SCENES["war-of-kings"](driver)
    driver.tap(Action.BACK)
    driver.choose("This game")


@scene
def war_one_row_left(driver: ScreenDriver) -> None:
    """The last two of three sit side by side, and stay so."""
    deal = _named(driver, Deal.from_seed(8, 3))
    _hold(driver, deal, len(play(deal).positions) - 6)


@scene
def war_played_again(driver: ScreenDriver) -> None:
    """The tally after several quick games."""
    _set_up(driver, ("Quick game", "Deal"), players=4)
    for games_left in reversed(range(4)):
        driver.tap(Action.LAST)
        driver.run(1.2)
        if games_left:
            driver.choose("Play again")


@scene
def war_over(driver: ScreenDriver) -> None:
    """The game's story."""
    SCENES["war-4-round"](driver)
    driver.tap(Action.LAST)
    driver.run(1.2)


@scene
def war_over_menu(driver: ScreenDriver) -> None:
    """Escape, once the game is over."""
    SCENES["war-over"](driver)
    driver.tap(Action.BACK)


@scene
def war_over_this_game(driver: ScreenDriver) -> None:
    """The story beside the chart and the log."""
    SCENES["war-over-menu"](driver)
    driver.choose("This game")


@scene
def war_won_in_a_war(driver: ScreenDriver) -> None:
    """A victory with a long caption: two run short in the last war, and a bystander wins."""
    driver.open(Game(_named(driver, Deal.from_seed(401, 4))))
    driver.tap(Action.LAST)
    driver.run(1.2)


@scene
def war_endless(driver: ScreenDriver) -> None:
    """A position that came back."""
    driver.open(Game(example("endless").deal))
    driver.tap(Action.LAST)
    driver.run(1.2)


def _with_details(driver: ScreenDriver, name: str) -> None:
    driver.services.settings.war_details = True
    SCENES[name](driver)


for _name in "war-2-round", "war-4-war", "war-over":
    SCENES[f"{_name}-details"] = partial(_with_details, name=_name)


def _by_hand(driver: ScreenDriver, until: Occasion | None, people: int = 1, computers: int = 1) -> None:
    """Tap every pack in turn, until a step of some kind is on show."""
    driver.services.settings.hand_people, driver.services.settings.war_players = people, people + computers
    with patch("parlour.ui.war.screens.by_hand.fresh_seed", lambda: 12):
        driver.choose("Play it yourself")
    pacing = driver.navigator.top.pacing
    while until and not (pacing.moment.phase == "shown" and occasion(pacing.game, pacing.steps) is until):
        for seat in range(people):
            pacing.lay(seat)
        driver.run(0.3, frame=0.3)
    driver.run(1.2, frame=0.1)


SCENES["hand-start"] = partial(_by_hand, until=None)
SCENES["hand-round"] = partial(_by_hand, until=Occasion.ROUND)
SCENES["hand-won"] = partial(_by_hand, until=Occasion.VICTORY)


@scene
def hand_war(driver: ScreenDriver) -> None:
    """Three people and the computer, in the middle of laying a war's cards."""
    _by_hand(driver, Occasion.WAR, people=3)
    pacing = driver.navigator.top.pacing
    for _ in range(2):
        for seat in pacing.awaited:
            pacing.lay(seat)
        driver.run(0.5, frame=0.1)


@scene
def hand_seats(driver: ScreenDriver) -> None:
    """Who plays."""
    _by_hand(driver, None, people=2)
    driver.choose("Who plays?")


@scene
def hand_lost(driver: ScreenDriver) -> None:
    """The computer has won."""
    with patch("parlour.ui.war.screens.by_hand.fresh_seed", lambda: 13):
        driver.choose("Play it yourself")
    driver.navigator.top.pacing.go_to_end()
    driver.run(1.5)


@scene
def hand_out(driver: ScreenDriver) -> None:
    """The one person is out, while the computer still has several seats."""
    driver.services.settings.war_players = 4
    with patch("parlour.ui.war.screens.by_hand.fresh_seed", lambda: 334):
        driver.choose("Play it yourself")
    screen = driver.navigator.top
    positions = play(screen.game.deal).positions
    screen.pacing.go_to(next(steps for steps, each in enumerate(positions) if is_loss(each, people=1)))
    driver.run(1.5)
