"""Tests Parlour as a Windows program, under wine: `python -m tools.wine`.

With arguments, it passes them to the Windows Python instead: `python -m tools.wine -m parlour war`.
"""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from subprocess import DEVNULL

from tools.desktop import NEEDED, Desktop, missing_tools

ROOT = Path(__file__).parent.parent
CACHE_VARIABLE = "PARLOUR_WINE_CACHE"
FOLDER = ROOT / "dist" / "windows" / "Parlour"

PYTHON_VERSION = "3.11"  # with 3.12, wine aborts in the middle of PyInstaller
PYTHON_TOOLS = "pyinstaller", "pytest", "hypothesis"
PROGRAMS = "wine", "wineserver", "micromamba", "import", *NEEDED
NORMAL_DPI = 96
# Wine closes its desktop with the last program, and its own services keep the first program's pipes open.
KEEP_DESKTOP_OPEN = (
    "import ctypes, time; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); time.sleep(1e6)"
)


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    """A Windows Python with the locked libraries, which runs this checkout's code.

    All that is downloaded or set up stays in a cache, so that a second run is quick. Each `prefix` is a
    separate installation of Windows there, with its own registry and processes.
    """

    def __init__(self, prefix: str = "plain") -> None:
        self._cache = Path(os.environ.get(CACHE_VARIABLE) or ROOT / ".wine").absolute()
        self._python_folder = self._cache / "python"
        self._prefix = self._cache / prefix
        self.python = "wine", str(self._python_folder / "python.exe")
        self.variables = {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Without these, wine offers downloads, waits in its debugger, adds to the user's menus,
            # and prints ALSA's complaints on a machine with no sound card.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe,winealsa.drv=",
            "WINEPATH": windows_path(self._python_folder / "Library" / "bin"),  # sqlite3.dll and others
            "PYTHONPATH": windows_path(ROOT / "src"),
            "PYTHONPYCACHEPREFIX": windows_path(self._cache / "bytecode"),
        }

    def install(self) -> None:
        """Fetch and set up whatever the cache lacks."""
        if not (self._python_folder / "python.exe").exists():
            source = "--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}"
            subprocess.run(["micromamba", "create", "-qy", "-p", self._python_folder, *source], check=True)
        self._install_libraries()
        if not (self._prefix / "system.reg").exists():
            with closing(Desktop()) as desktop:
                self.configure(desktop, [])

    def configure(self, desktop: Desktop, values: list[tuple[str, ...]]) -> None:
        """Set values in the registry, and wait for wine to stop, since it reads them only as it starts."""
        additions = (["wine", "reg", "add", *value, "/f"] for value in values)
        for command in ["wine", "winecfg", "-v", "win10"], *additions, ["wineserver", "--wait"]:
            environment = desktop.environment | self.variables
            subprocess.run(command, env=environment, check=True, stdout=DEVNULL, stderr=DEVNULL)

    def run_python(self, *arguments: str, **variables: str) -> int:
        """Run the Windows Python, pass on what it prints, and return its exit status."""
        # It does not start if its output goes straight to a file, so that goes through a pipe.
        with subprocess.Popen(
            [*self.python, *arguments],
            env=os.environ | self.variables | variables,
            stdin=DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in process.stdout:
                sys.stdout.buffer.write(line)
                sys.stdout.flush()
        return process.returncode

    def _install_libraries(self) -> None:
        uv, locked = (ROOT / "tools" / "with-uv", "--quiet"), self._cache / "locked.txt"
        export = "export", "--frozen", "--all-groups", "--no-emit-project", "--no-hashes"
        subprocess.run([*uv, *export, "--output-file", locked], cwd=ROOT, check=True)
        windows = "--python-platform", "windows", "--python-version", PYTHON_VERSION, "--no-compile-bytecode"
        target = "--python", sys.executable, "--target", self._python_folder / "Lib" / "site-packages"
        wanted = "--constraints", locked, "--requirements", "pyproject.toml", *PYTHON_TOOLS
        subprocess.run([*uv, "pip", "install", *windows, *target, *wanted], cwd=ROOT, check=True)


class Laptop(Desktop):
    """A Windows desktop with a task bar, at a display scale of some `percent`.

    It has a prefix of its own, which is never used without a display: wine would then try to start that
    desktop again and again, until the machine was full of processes.
    """

    def __init__(self, size: tuple[int, int], percent: int) -> None:
        super().__init__(size)
        self.wine = Wine("laptop")
        self.percent = percent
        explorer, dots = r"HKCU\Software\Wine\Explorer", str(NORMAL_DPI * percent // 100)
        values = [
            (r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots),
            (rf"{explorer}\Desktops", "/v", "shell", "/d", f"{size[0]}x{size[1]}"),
            (explorer, "/v", "Desktop", "/d", "shell"),
        ]
        self.wine.configure(self, values)
        self.environment |= self.wine.variables
        self.start([*self.wine.python, "-c", KEEP_DESKTOP_OPEN]).stdout.readline()

    def close(self) -> None:
        """Stop this prefix's programs before their display goes."""
        for option in "--kill", "--wait":
            subprocess.run(["wineserver", option], env=self.environment)
        super().close()


def check_everything(wine: Wine) -> bool:
    """Run each stage, even after one that fails, and say whether all passed."""
    os.chdir(ROOT)
    with closing(Desktop()) as desktop:
        display = desktop.environment["DISPLAY"]
        statuses = {
            "the store's tests": wine.run_python("-m", "pytest", "-q", "tests/store", DISPLAY=display),
            "the folder": wine.run_python(
                "-m", "tools.bundle", f"--out={windows_path(FOLDER)}", DISPLAY=display
            ),
        }
    statuses["the windows"] = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/wine"]
    ).returncode
    for stage, status in statuses.items():
        print(f"{stage}: {'FAILED' if status else 'passed'}")
    return not any(statuses.values())


def main() -> None:
    """Set wine up, and then run the checks or the Python that was asked for."""
    if missing := missing_tools(PROGRAMS):
        sys.exit(f"this needs {', '.join(missing)}: see docs/reference/development.md")
    wine = Wine()
    wine.install()
    sys.exit(wine.run_python(*sys.argv[1:]) if sys.argv[1:] else not check_everything(wine))


if __name__ == "__main__":
    main()
