"""The PyInstaller recipe: `pyinstaller packaging/pacnet.spec` makes a bundle for this system in `dist/`.

It is one folder, not one file: that starts at once, bots too, and lets users replace Qt as the LGPL asks.
"""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from pacnet import __version__
from pacnet_resources import resource

HERE = Path(CONF["specpath"])
ICON = resource("icons", "pacnet.svg")
# Parts of Qt that pacnet never uses. Some are under the GPL alone.
UNUSED = ("qgtk3", "virtualkeyboard", "qt6qml", "qt6quick", "qpdf", "qt6pdf", "eglfs", "qvnc", "tuiotouch")
# Every Linux desktop has its own fonts, graphics and GLib, and ours would clash with them. It may lack these.
LINUX_LIBRARIES = ("xcb-", "xkbcommon", "ssl", "crypto", "ffi", "bz2", "lzma", "sqlite3", "expat", "uuid")


def is_used(file):
    return not any(name in Path(file).name.lower() for name in UNUSED)


def drawn_icon():
    """PyInstaller makes the system's own icon format from a PNG."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(512, 512))
    file = str(Path(CONF["workpath"], "pacnet.png"))
    if not reader.read().save(file):
        sys.exit(f"{ICON} cannot be drawn: {reader.errorString()}")
    return file


analysis = Analysis(
    [str(HERE / "launch.py")],
    # Commands are imported by name, and compiled modules import where PyInstaller cannot see.
    hiddenimports=[
        "_cffi_backend",
        *(name for package in ("pacnet", "zeroconf", "msgspec") for name in collect_submodules(package)),
    ],
    datas=[
        *collect_data_files("pacnet_resources"),
        *copy_metadata("pacnet", recursive=True),
        (str(HERE / "licences"), "licences"),
    ],
    excludes=["tkinter", "readline", "setuptools"],
    module_collection_mode={"zeroconf": "py"},
)
if sys.platform == "linux":
    analysis.exclude_system_libraries([f"lib{name}*" for name in LINUX_LIBRARIES])
analysis.binaries = [entry for entry in analysis.binaries if is_used(entry[0])]
analysis.datas = [entry for entry in analysis.datas if is_used(entry[0])]

code, icon = PYZ(analysis.pure), None if sys.platform == "linux" else drawn_icon()
# On Windows a program either has a console or never has one, so there are two.
consoles = (
    {"Play pacnet": False, "pacnet": True} if sys.platform == "win32" else {"pacnet": sys.platform == "linux"}
)
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="pacnet")

for file in (HERE.parent / "LICENSE", HERE.parent / "NOTICE"):
    shutil.copy(file, folder.name)
if sys.platform == "linux":
    shutil.copytree(HERE / "linux", Path(folder.name, "desktop"))
    shutil.copy(str(ICON), Path(folder.name, "desktop"))
if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name="pacnet.app",
        icon=icon,
        version=__version__,
        info_plist={
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "pacnet match",
                    "CFBundleTypeExtensions": ["pacnet"],
                    "CFBundleTypeRole": "Viewer",
                }
            ],
            "CFBundleURLTypes": [{"CFBundleURLName": "pacnet invitation", "CFBundleURLSchemes": ["pacnet"]}],
            # A napping app sends no heartbeats, and its table would take it for gone.
            "NSAppSleepDisabled": True,
            "NSBonjourServices": ["_pacnet._tcp"],
            "NSLocalNetworkUsageDescription": "pacnet finds and hosts tables on your network.",
        },
    )
