"""The parts of the stand-alone folder that need no PyInstaller: its licences, icon and menu entry."""

import os
import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image

from tests.install.conftest import ROOT
from tools.bundle import icons, licences


def test_every_licence_text_is_for_some_library_and_none_is_missing():
    named = {text for texts in licences.C_LIBRARIES.values() for text in texts}
    assert named == {path.stem for path in licences.TEXTS.iterdir()}


def test_each_package_and_c_library_gets_its_licence(tmp_path):
    for library in "libSDL2-2-50d19f93.0.so.0.3200.10", "libopusfile-0.dll", "libz.so.1":
        (tmp_path / library).touch()
    licences.add_licences(tmp_path)
    assert {"python", "pygame-ce", "zeroconf", "ifaddr"} <= {
        path.name for path in tmp_path.glob("licences/*")
    }
    texts = {path.stem for path in tmp_path.glob("licences/c-libraries/*")}
    assert texts == {"INDEX", "SDL", "SDL_gfx", "opusfile", "zlib"}


def test_an_unknown_library_stops_the_build(tmp_path):
    (tmp_path / "libzstd.so.1").touch()
    with pytest.raises(licences.MissingLicenceError, match="libzstd"):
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
