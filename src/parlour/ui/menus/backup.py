"""Saving everything as one file, and restoring from such a file."""

from functools import partial
from pathlib import Path

from typing_extensions import override

from parlour.store.backup.file import Backup, BackupError, read_backup
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Dialog, Navigator, Page, Screen, Section
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Panel, Text, Widget
from parlour.words import listed, plain

WHY_BACK_UP = (
    "One file holds all your games, scores, puzzles and settings. Keep it safe, since a browser may delete"
    " what it stores, or use it to move to another device."
)
NOTHING_IS_LOST = "Restoring adds what you lack, and removes nothing."


class BackupPage(Screen):
    """The page that makes a backup, and leads to restoring one."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._outcome = ""  # where the last backup went, or why there is none

    @override
    def compose(self) -> Widget:
        choose_file = self.services.platform.choose_file
        return Page(
            self,
            "Backup",
            Section(
                "Back up",
                Panel(
                    Text(WHY_BACK_UP, colour=theme.DIM),
                    Button("Save a backup", partial(self.services.data.backups.save, self._hand_over)),
                    Text(self._outcome) if self._outcome else None,
                ),
            ),
            Section(
                "Restore",
                Panel(
                    Text(NOTHING_IS_LOST, colour=theme.DIM),
                    Button("Choose a backup…", choose_file)
                    if choose_file
                    else Text("Drop a backup file on this window."),
                ),
            ),
            largest=NARROW_PAGE,
        )

    def _hand_over(self, file: Path | BackupError) -> None:
        platform = self.services.platform
        self._outcome = platform.hand_over(file) if isinstance(file, Path) else f"The backup {file}."
        if self.on_top:
            platform.announce(self._outcome)
        else:
            self.services.toasts.add(self._outcome)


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
        services.toasts.add(f"{name} {backup}. Nothing was changed.")
    elif not backup.summary():
        services.toasts.add(f"{name} is an empty backup.")
    elif navigator.screens:
        buttons = [
            Button("Restore", partial(_restore, navigator, services, backup), strong=True),
            Button("Not now", navigator.pop),
        ]
        message = f"It holds {listed(backup.summary())}. {NOTHING_IS_LOST}"
        navigator.push(Dialog(navigator, services, "Restore this backup?", buttons, message))


def _restore(navigator: Navigator, services: Services, backup: Backup) -> None:
    navigator.pop()
    services.data.backups.restore(backup, partial(_tell_outcome, navigator, services))


def _tell_outcome(navigator: Navigator, services: Services, added: Backup | BackupError) -> None:
    services.data.games.refresh()
    for notice in services.bindings.drop_unusable():
        services.toasts.add(notice)
    if isinstance(added, BackupError):
        heading, message = "Not restored", f"Restoring {added}."
    elif added.summary():
        heading, message = "Restored", f"Added {listed(added.summary())}."
    else:
        heading, message = "Nothing to add", "You already have all that is in this backup."
    services.platform.announce(message)
    if navigator.screens:
        navigator.push(Dialog(navigator, services, heading, [Button("Done", navigator.pop)], message))
