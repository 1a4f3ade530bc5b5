"""The manual is true: its commands and examples run, and what it points to exists."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import click
import pytest

from parlour.cli.root import parlour
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input.bindings import DEFAULTS
from parlour.ui.toolkit.input.controls import label
from tools.screen_driver import ScreenDriver

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "reference"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]

# A command that opens a window shows one frame on SDL's dummy display, and is then closed.
FOR_ONE_FRAME = """
from parlour.cli import main
from parlour.platforms.desktop.app import App

if __name__ == "__main__":
    App.run = lambda app, stopped: app.frame(0)
    main()
"""


def commands(page):
    return re.findall(r"^\$ (?:parlour|\./play) ?(.*)", page.read_text(encoding="utf-8"), re.MULTILINE)


def reference():
    return "".join(page.read_text(encoding="utf-8") for page in REFERENCE.glob("*.md"))


def commands_under(command, name):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from commands_under(command.get_command(context, each), f"{name} {each}")


@pytest.mark.parametrize(
    "page", list(filter(commands, PAGES)), ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_the_commands_run(page, tmp_path):
    for folder in "src", "tests":
        (tmp_path / folder).symlink_to(ROOT / folder)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    for line in commands(page):
        command = [sys.executable, "-c", FOR_ONE_FRAME, *shlex.split(line, comments=True)]
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert run.returncode == 0, f"{line}: {run.stderr}"


def test_the_python_examples_give_what_they_show():
    results = doctest.testfile(str(REFERENCE / "python.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 5
    assert results.failed == 0


def test_every_link_leads_somewhere():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for path, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                assert anchor in slugs, f"{page.name}: {path}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_reference_has_every_command_and_option():
    text = reference()
    for name, command in commands_under(parlour, "parlour"):
        assert name in text
        for option in (option for parameter in command.params for option in parameter.opts):
            assert not option.startswith("--") or re.search(rf"{option}(?![\w-])", text), f"{name} {option}"


def test_the_reference_has_every_setting():
    text = (REFERENCE / "stored-files.md").read_text(encoding="utf-8")
    assert [name for name in Settings.__struct_fields__ if not re.search(rf"`\[?{name}\]?`", text)] == []


def test_the_example_page_works(tmp_path):
    guide = (REFERENCE / "architecture.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], example)
    with closing(ScreenDriver(tmp_path / "home", (960, 680))) as driver:
        driver.navigator.push(example["QuietPage"](driver.navigator, driver.services))
        driver.choose("Silence")
        driver.choose("Yes")
        assert driver.services.settings.music_volume == 0


def test_the_reference_names_files_and_tests_that_exist():
    guide = reference()
    tests = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    assert [name for name in re.findall(r"`(test_\w+)`", guide) if f"def {name}(" not in tests] == []
    for path in re.findall(r"`([\w/]+\.py)`", guide):
        assert (ROOT / "src" / "parlour" / path).exists() or (ROOT / path).exists(), path


def test_the_controls_file_names_every_default_key():
    text = (ROOT / "CONTROLS.txt").read_text(encoding="ascii")
    words = set(re.findall(r"\w+", text))
    for key in (key for default in DEFAULTS.values() for key in default.keys):
        assert set(re.findall(r"\w+", label(key)) or [key.capitalize()]) <= words, key
