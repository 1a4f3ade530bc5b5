"""Saving everything as one file, and restoring from such a file."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from typing_extensions import override

from parlour.language import listed, tr, translatable
from parlour.store.backup.backups import Written
from parlour.store.backup.file import Backup, BackupError, read_backup
from parlour.store.backup.restoring import Restored
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input import Dropped, Input
from parlour.ui.toolkit.screens import NARROW_PAGE, Navigator, Page, Screen, Section, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Panel, Text, Widget
from parlour.words import plain

WHY_BACK_UP = translatable(
    "One file holds all your games, scores, puzzles and settings. It can also move them elsewhere."
)
NOTHING_IS_LOST = translatable("Restoring adds what you lack, and removes nothing.")
AT_RISK = translatable("This browser may delete your games, as Safari does after a week away.")
HOW_TO_INSTALL = translatable(
    "Your games are safer if you add Parlour to your home screen, from the browser's menu. On an iPhone it"
    " starts empty there, so save a backup first."
)
SET_APART = translatable(
    "Games that you played in the browser are still there. Save a backup there, and choose it here."
)


class BackupPage(Screen):
    """The page that makes a backup, leads to restoring one, and offers installing where that helps."""

    takes_files = True

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._outcome = ""  # where the last backup went, or why there is none

    @property
    @override
    def state(self) -> Hashable:
        return self._outcome, self.services.platform.safekeeping

    @override
    def compose(self) -> Widget:
        choose_file, safekeeping = self.services.platform.choose_file, self.services.platform.safekeeping
        installing = Panel(
            Text(tr(HOW_TO_INSTALL), colour=theme.DIM),
            Button(tr("Install Parlour"), safekeeping.install) if safekeeping.install else None,
        )
        return Page(
            self,
            tr("Backup"),
            Text(tr(AT_RISK)) if safekeeping.at_risk else None,
            Section(
                tr("Back up"),
                Panel(
                    Text(tr(WHY_BACK_UP), colour=theme.DIM),
                    Button(tr("Save a backup"), partial(self.services.data.backups.save, self._hand_over)),
                    Text(self._outcome) if self._outcome else None,
                ),
            ),
            Section(tr("Install"), installing) if safekeeping.at_risk else None,
            Section(
                tr("Restore"),
                Panel(
                    Text(tr(SET_APART)) if safekeeping.set_apart else None,
                    Text(tr(NOTHING_IS_LOST), colour=theme.DIM),
                    Button(tr("Choose a backup…"), choose_file)
                    if choose_file
                    else Text(tr("Drop a backup file on this window.")),
                ),
            ),
            largest=NARROW_PAGE,
        )

    @override
    def handle(self, event: Input) -> None:
        if isinstance(event, Dropped):
            offer_restore(self.navigator, self.services, event.path)
        else:
            super().handle(event)

    def _hand_over(self, backup: Written | BackupError) -> None:
        if isinstance(backup, BackupError):
            self._show_outcome(tr("The backup could not be saved: {cause}.", cause=backup))
            return
        caveats = (tr("The backup lacks your earlier games."), backup.trouble) if backup.trouble else ()
        self.services.platform.hand_over(backup.path, lambda words: self._show_outcome(words, *caveats))

    def _show_outcome(self, *sentences: str) -> None:
        self._outcome = words = " ".join(sentences)
        if self.on_top:
            self.services.platform.announce(words)
        else:
            self.services.toasts.add(words)


def offer_restore(navigator: Navigator, services: Services, path: Path) -> None:
    """Read a backup in the background, and ask before restoring it. A faulty one gets a notice."""
    services.data.fetch(partial(_read, path), partial(_ask, navigator, services, plain(path.name)))


def _read(path: Path) -> Backup | BackupError:
    try:
        return read_backup(path)
    except BackupError as error:
        return error


def _ask(navigator: Navigator, services: Services, name: str, backup: Backup | BackupError) -> None:
    if isinstance(backup, BackupError):
        services.toasts.add(tr("{name}: {cause}. Nothing was changed.", name=name, cause=backup))
    elif not backup.summary():
        services.toasts.add(tr("{name} is an empty backup.", name=name))
    elif navigator.screens:
        restore = Button(tr("Restore"), partial(_restore, navigator, services, backup), strong=True)
        # Translators: {things} is a list, such as "3 games and 1 score".
        holds = tr("In this backup: {things}.", things=listed(backup.summary()))
        message = f"{holds} {tr(NOTHING_IS_LOST)}"
        ask(navigator, tr("Restore this backup?"), restore, Button(tr("Not now")), message=message)


def _restore(navigator: Navigator, services: Services, backup: Backup) -> None:
    waiting = ask(
        navigator,
        tr("Restoring…"),
        Button(tr("Hide this")),
        message=tr("Keep Parlour open until this is done."),
    )
    services.data.backups.restore(backup, partial(_tell_outcome, waiting))


def _tell_outcome(waiting: Screen, outcome: Restored) -> None:
    navigator, services, added = waiting.navigator, waiting.services, listed(outcome.added.summary())
    if waiting in navigator.screens:
        navigator.close(waiting)
    services.data.games.refresh()
    for notice in services.bindings.drop_unusable():
        services.toasts.add(notice)
    # Translators: {things} is a list, such as "3 games and 1 score".
    so_far = tr("Added: {things}.", things=added) if added else tr("Nothing was added.")
    if outcome.failure:
        heading = tr("Partly restored") if added else tr("Not restored")
        stopped = tr("Restoring stopped: {cause}.", cause=tr(outcome.failure))
        message = " ".join([stopped, so_far, tr("Keep the file, and try again.")])
    elif added:
        heading, message = tr("Restored"), so_far
    else:
        heading, message = tr("Nothing to add"), tr("You already have all that is in this backup.")
    services.platform.announce(message)
    if navigator.screens:
        ask(navigator, heading, Button(tr("Done")), message=message)
