"""PyInstaller's recipe, which build_bundle.py runs. It defines the names in capitals."""

import sys
from pathlib import Path

from bundle import contents
from bundle.licences import write_licences

from muimine import __version__

work = Path(DISTPATH).parent
icon = None if sys.platform == "linux" else str(work / "icon.png")  # There, `launcher` gives one.

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    datas=list(contents.data_files()),
)
libraries = [entry for entry in found.binaries if contents.is_wanted(Path(entry[1]))]
write_licences(
    work / "licences",
    modules=[name for name, _, _ in found.pure],
    libraries=[Path(source) for _, source, _ in libraries],
)

archive = PYZ(found.pure)
if sys.platform == "win32":
    consoles = {"MUIMine": False, "console": True}
else:
    consoles = {"muimine": sys.platform != "darwin"}
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, libraries, found.datas, name="MUIMine")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="MUIMine.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.muimine.MUIMine",
    )
