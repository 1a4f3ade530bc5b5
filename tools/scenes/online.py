"""Network play, on the offline network."""

from parlour.net.invitation import Invitation
from parlour.net.protocol import COUNTDOWN, Options, Terms
from parlour.tetraswap.commands import Concession
from parlour.ui.destinations import Place, RoomVisit
from parlour.ui.toolkit.input import Action, Pasted
from tools.network.guest import CODE, Guest
from tools.network.offline import URL
from tools.scenes.registry import NAMES, scene
from tools.screen_driver import ScreenDriver

FRIEND = "Wolfgang Amadeus Mozarts"  # as long as a name can be
STEP = 0.05  # seconds. Long frames make the scenes quick.


def meet(driver: ScreenDriver, seconds: float = COUNTDOWN + 1) -> Guest:
    """Open a room, and let a friend join it and play."""
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=True, level=3, seed=7, first_to=None, ready=True))
    driver.run(0.2, STEP)
    friend = driver.services.network.add_guest(FRIEND, player="normal")
    driver.run(seconds, STEP)
    return friend


@scene
def friend(driver: ScreenDriver) -> None:
    """Host or join."""
    driver.open(Place.FRIEND)


@scene
def friend_hosting(driver: ScreenDriver) -> None:
    """The code and the address, and an empty seat."""
    friend(driver)
    driver.choose("Host")
    driver.run(1, STEP)


@scene
def friend_joining(driver: ScreenDriver) -> None:
    """The field for an invitation."""
    friend(driver)
    driver.choose("Join")


@scene
def friend_invitation(driver: ScreenDriver) -> None:
    """An invitation that was pasted with its end missing."""
    friend_joining(driver)
    driver.shell.handle(Pasted("192.168.1.20/K7M"))
    driver.choose("Done")


@scene
def friend_wrong_code(driver: ScreenDriver) -> None:
    """A refusal."""
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False))
    driver.run(1, STEP)


@scene
def room_with_a_link(driver: ScreenDriver) -> None:
    """A host who can show a QR code."""
    driver.services.network.has_site = True
    friend_hosting(driver)


@scene
def room_joined(driver: ScreenDriver) -> None:
    """A newcomer's view: the host is ready, and has given them a head start."""
    driver.services.network.add_guest(FRIEND, options=Options(first_to=3, head_start=-2))
    driver.run(0.2, STEP)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False))
    driver.run(1, STEP)


@scene
def room_gone(driver: ScreenDriver) -> None:
    """The server was restarted."""
    room_joined(driver)
    driver.services.network.restart_server()
    driver.run(3, STEP)


@scene
def friend_countdown(driver: ScreenDriver) -> None:
    """The start of a round."""
    meet(driver, 1.5)


@scene
def friend_playing(driver: ScreenDriver) -> None:
    """A round in play."""
    meet(driver, 9)


@scene
def friend_menu(driver: ScreenDriver) -> None:
    """The menu that stops nothing."""
    meet(driver)
    driver.tap(Action.BACK)


@scene
def friend_away(driver: ScreenDriver) -> None:
    """The other player has fallen silent."""
    meet(driver)
    driver.services.network.guests.clear()
    driver.run(4, STEP)


@scene
def friend_away_menu(driver: ScreenDriver) -> None:
    """The choice between waiting and calling the round off."""
    friend_away(driver)
    driver.tap(Action.BACK)


@scene
def friend_called_off(driver: ScreenDriver) -> None:
    """A round that has ended with no result."""
    meet(driver).session.call_off()
    driver.run(3, STEP)


@scene
def room_between_rounds(driver: ScreenDriver) -> None:
    """The score so far, and a friend who has gone away."""
    meet(driver).session.round.apply(Concession.RESIGN)
    driver.run(3, STEP)
    driver.services.network.guests.clear()
    driver.choose("Back to the room")
    driver.run(3, STEP)


@scene
def room_and_a_link(driver: ScreenDriver) -> None:
    """The question when a link is pasted during a round."""
    meet(driver)
    driver.shell.handle(Pasted("war/4/7"))


@scene
def room_watched(driver: ScreenDriver) -> None:
    """A watcher's view of a room whose players are not ready."""
    for name in NAMES[:2]:
        driver.services.network.add_guest(name, options=Options(first_to=3, head_start=1), ready=False)
    driver.run(0.2, STEP)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False))
    driver.run(1, STEP)


@scene
def friend_reconnecting(driver: ScreenDriver) -> None:
    """This side's own line is cut."""
    meet(driver)
    driver.services.network.line.cut_until = float("inf")
    driver.run(3, STEP)


@scene
def friend_rematch(driver: ScreenDriver) -> None:
    """The other player has resigned, and wants another round."""
    other = meet(driver)
    other.session.round.apply(Concession.RESIGN)
    driver.run(1, STEP)
    other.session.set_ready(ready=True)
    driver.run(3, STEP)


@scene
def friend_watching(driver: ScreenDriver) -> None:
    """Two others at play."""
    for name in NAMES[:2]:
        driver.services.network.add_guest(name, player="easy", terms=Terms(level=3, seed=7))
    driver.run(COUNTDOWN + 2, STEP)
    driver.open(RoomVisit(Invitation(URL, CODE), may_open=False))
    driver.run(2, STEP)
