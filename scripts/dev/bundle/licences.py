"""Gathering the licences of all that a bundle holds."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from bundle.contents import ROOT, is_systems

# A list of the Rust crates in a wheel, with their licences, is all that some wheels carry.
_LEGAL = re.compile("licen[cs]e|copying|notice|sboms", re.IGNORECASE)


def write_licences(folder: Path, modules: Iterable[str], libraries: Iterable[Path]) -> None:
    """One subfolder for each part."""
    parts = {
        "MUIMine": [ROOT / "LICENSE"],
        "CLDR": [ROOT / "muimine/formats/catalogs/cldr-licence.txt"],
        "Python": [_pythons_licence()],
    }
    owners = metadata.packages_distributions()
    packages = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in {*packages, "pyinstaller"} - {"muimine"}:
        parts[name] = list(_packages_licences(name))
    for library in libraries:
        if is_systems(library) and not library.name.startswith("libpython"):
            parts[library.name.partition(".")[0]] = [_debian_licence(library)]
    for name, files in parts.items():
        (folder / name).mkdir(parents=True)
        for file in files:
            shutil.copy(file, folder / name)


def _pythons_licence() -> Path:
    for folder in sys.base_prefix, sysconfig.get_path("stdlib"):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to pass on.")


def _packages_licences(name: str) -> Iterator[Path]:
    """With its metadata, which names the authors and the licence."""
    for file in metadata.files(name) or ():
        in_metadata = file.parts[0].endswith(".dist-info")
        if in_metadata and (file.name == "METADATA" or _LEGAL.search(str(file))):
            yield Path(file.locate())


def _debian_licence(library: Path) -> Path:
    if shutil.which("dpkg"):
        command = ["dpkg", "--search", f"*/{library.name}"]
        found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        if (file := Path("/usr/share/doc", found.partition(":")[0], "copyright")).is_file():
            return file
    raise SystemExit(f"No licence was found for {library}. Build on Debian or Ubuntu.")
