"""The parts of the stand-alone folder that need no PyInstaller: its licences, icon, menu entry and start."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from unittest.mock import Mock

import pytest
from PIL import Image

from tests.install.conftest import ROOT
from tools.bundle import icons, licences, start


def test_every_licence_text_is_for_some_library_and_none_is_missing():
    named = {text for texts in licences.C_LIBRARIES.values() for text in texts}
    assert named == {path.stem for path in licences.TEXTS.iterdir()}


def test_each_package_and_c_library_gets_its_licence(tmp_path):
    for library in "libSDL2-2-50d19f93.0.so.0.3200.10", "libopusfile-0.dll", "libz.so.1", "libzstd.so.1":
        (tmp_path / library).touch()
    licences.add_licences(tmp_path)
    assert {"python", "pygame-ce", "aiohttp", "ifaddr", "graphemeu", "truststore"} <= {
        path.name for path in tmp_path.glob("licences/*")
    }
    texts = {path.stem for path in tmp_path.glob("licences/c-libraries/*")}
    assert texts == {"INDEX", "SDL", "SDL_gfx", "opusfile", "zlib", "Zstandard"}


def test_an_unknown_library_stops_the_build(tmp_path):
    (tmp_path / "libunheard.so.1").touch()
    with pytest.raises(licences.MissingLicenceError, match="libunheard"):
        licences.add_licences(tmp_path)


def test_the_windows_icon_has_every_size():
    icon = Image.open(BytesIO(icons.windows_icon()))
    assert {icon.ico.getimage(size).size for size in icon.ico.sizes()} == {
        (side, side) for side in icons.SIZES
    }


def test_the_menu_entry_names_the_program_wherever_the_folder_is(tmp_path):
    folder = shutil.copytree(ROOT / "tools" / "bundle" / "linux", tmp_path / 'my "games" 100%')
    shutil.copy(icons.SOURCE, folder / "parlour.svg")
    subprocess.run([folder / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / "applications" / "parlour.desktop").read_text().splitlines()
    assert [line for line in entry if "Exec" in line] == [rf'Exec="{tmp_path}/my \\"games\\" 100%%/parlour"']
    assert (tmp_path / "icons/hicolor/scalable/apps/parlour.svg").exists()


@pytest.mark.parametrize(
    ("ending", "status", "shown"),
    [
        (RuntimeError("the cause"), 1, True),
        (SystemExit(2), 2, True),
        (SystemExit(None), None, False),
        (SystemExit(130), 130, False),
    ],
)
def test_on_windows_only_a_failure_brings_the_console_back(monkeypatch, capsys, ending, status, shown):
    monkeypatch.setattr("parlour.cli.main", Mock(side_effect=ending))
    monkeypatch.setattr(start, "sys", Mock(platform="win32", exit=sys.exit))
    monkeypatch.setattr(start, "show_own_console", show := Mock())
    with pytest.raises(SystemExit) as caught:
        start.run()
    assert (caught.value.code, show.called) == (status, shown)
    assert ("RuntimeError: the cause" in capsys.readouterr().err) == (status == 1)
