"""Strips in the program directory, which win over every skin as they did on the Amiga."""

from pathlib import Path

from muimine.content import paths
from muimine.content.files import read_limited
from muimine.content.skins.files import SkinFile
from muimine.content.skins.strips import Role, Strip
from muimine.formats.archives.archive import MAX_UNPACKED
from muimine.formats.pictures.picture import EXTENSIONS

_ROLES = {
    "def_minefieldimage": Role.FIELD,
    "def_facebuttonimage": Role.FACE,
    "def_facebuttomimage": Role.FACE,  # As the original's manual spells it.
    "def_digitsimage": Role.DIGITS,
}
# Icons, notes, paint programs' own files, and the ways that people switch a file off.
_PASSED_OVER = (
    ".info", ".txt", ".readme", ".xcf", ".psd", ".kra", ".ase", ".aseprite",
    ".bak", ".old", ".orig", ".off", ".tmp", "~",
)  # fmt: skip


def find_overrides() -> dict[Role, list[Strip]]:
    """For each role, the files that claim it, the winner first."""
    found: dict[Role, list[Strip]] = {role: [] for role in Role}
    for folder in dict.fromkeys(paths.override_folders()):
        claims = [path for path in paths.entries(folder) if _stem(path) in _ROLES]
        for path in sorted(claims, key=_plainness):
            if paths.is_file(path) and not path.name.casefold().endswith(_PASSED_OVER):
                found[_ROLES[_stem(path)]].append(_strip(path))
    return found


def _stem(path: Path) -> str:
    return path.name.partition(".")[0].casefold()


def _plainness(path: Path) -> tuple[bool, int, bool]:
    misspelt = "buttom" in path.name.casefold()
    return misspelt, len(path.suffixes), path.suffix.casefold() not in EXTENSIONS


def _strip(path: Path) -> Strip:
    return Strip(path, [SkinFile(path, lambda: read_limited(path, MAX_UNPACKED))])
