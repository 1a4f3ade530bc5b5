"""War's set-up and its table."""

import dataclasses
from functools import partial

from parlour.store.examples import example
from parlour.ui.toolkit.input.inputs import Action, Pasted
from parlour.war import Deal, Game, parse_deck, play
from parlour.war.rules import War
from tools.scenes.registry import NAMES, RIGHT, SCENES, clicks, scene
from tools.screen_driver import ScreenDriver

clicks("war-setup", "Your own cards")
clicks("war-setup-example", "Your own cards", example("bystander").title)
clicks("war-deal-number", "Your own cards", "Deal number")
clicks("war-help", "How to play")


@scene
def war_setup_error(driver: ScreenDriver) -> None:
    """A pasted deck with a fault."""
    driver.shell.handle(Pasted("AS KD 1OS 2C"))


def _named(driver: ScreenDriver, deal: Deal) -> Deal:
    return dataclasses.replace(
        deal, names=tuple(driver.services.settings.war_names or NAMES)[: len(deal.hands)]
    )


def _war_at(driver: ScreenDriver, players: int, wars: int, at_war: bool, seed: int = 11) -> None:
    """Hold a game at its first step, past round 20, that comes after so many wars."""
    deal = _named(driver, Deal.from_seed(seed, players))
    steps = next(
        steps
        for steps, position in enumerate(play(deal).positions)
        if position.round > 20 and position.wars >= wars and isinstance(position.verdict, War) == at_war
    )
    _hold(driver, deal, steps)


def _hold(driver: ScreenDriver, deal: Deal, steps: int) -> None:
    driver.open(Game(deal))
    screen = driver.stack.top
    screen.pacing.go_to(steps)
    screen.pacing.resume()
    driver.point(screen.table.centre)
    driver.run(0.1)


for _players in 2, 3, 4:
    SCENES[f"war-{_players}-round"] = partial(_war_at, players=_players, wars=0, at_war=False)
    SCENES[f"war-{_players}-war"] = partial(_war_at, players=_players, wars=0, at_war=True)
    SCENES[f"war-{_players}-won-war"] = partial(_war_at, players=_players, wars=1, at_war=False)


@scene
def war_of_kings(driver: ScreenDriver) -> None:
    """The README's picture: a war of court cards, with all four still playing."""
    deal = _named(driver, Deal.from_seed(1824, 4))
    _hold(driver, deal, 45)


@scene
def war_cards_in_the_air(driver: ScreenDriver) -> None:
    """A war's cards being laid."""
    SCENES["war-4-war"](driver)
    driver.point(None)
    driver.run(0.65)


@scene
def war_two_ties(driver: ScreenDriver) -> None:
    """Two separate ties are one war."""
    driver.open(Game(_named(driver, parse_deck("QS 7H 7D QC 2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D", 4))))
    driver.tap(Action.PAUSE)
    driver.run(1)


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
    screen = driver.stack.top
    screen.pacing.go_to(len(play(screen.game.deal).positions) - 12)
    driver.run(0.1)


@scene
def war_menu(driver: ScreenDriver) -> None:
    """Escape."""
    SCENES["war-2-round"](driver)
    driver.tap(Action.BACK)


@scene
def war_over(driver: ScreenDriver) -> None:
    """The game's story."""
    SCENES["war-4-round"](driver)
    driver.tap(Action.LAST)
    driver.run(1.2)


@scene
def war_endless(driver: ScreenDriver) -> None:
    """A position that came back."""
    driver.open(Game(example("endless").deal))
    driver.tap(Action.LAST)
    driver.run(1.2)
