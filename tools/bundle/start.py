"""Where the stand-alone program starts."""

import ctypes
import sys
import traceback
from multiprocessing import freeze_support

CRASHED = 1
ERROR_STATUSES = 1, 2  # Parlour has printed the cause of each of these.
SW_RESTORE = 9


def run() -> None:
    """Run Parlour. If it fails after a double click on Windows, keep the message on show."""
    try:
        from parlour.cli import main  # In a damaged folder, the import itself is what fails.

        status = main()
    except SystemExit as ending:
        status = ending.code
    except Exception:
        traceback.print_exc()
        status = CRASHED
    if status in ERROR_STATUSES and sys.platform == "win32":
        show_own_console()
    sys.exit(status)


def show_own_console() -> None:
    """Show a console that was opened for this program alone, and wait until it has been read.

    PyInstaller hides such a console at the start, and Windows closes it at the end. One that is shared with
    a shell stays on show anyway, and a script that captures the output must not be kept waiting.
    """
    kernel, user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
    kernel.GetConsoleWindow.restype = ctypes.c_void_p
    window = kernel.GetConsoleWindow()
    programs = kernel.GetConsoleProcessList((ctypes.c_ulong * 1)(), 1)
    if window and programs == 1 and sys.stdin.isatty() and sys.stderr.isatty():
        user.ShowWindow(ctypes.c_void_p(window), SW_RESTORE)
        print("Press Enter to close this window.", file=sys.stderr)
        sys.stdin.readline()


if __name__ == "__main__":
    freeze_support()  # with no Python to start, a simulation's workers are this same program
    run()
