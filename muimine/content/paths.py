"""Where files are looked for."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# Path's own raise on a folder that cannot be entered, or a name that is too long. These say no.
exists, is_file, is_folder = os.path.exists, os.path.isfile, os.path.isdir


def program_directory() -> Path:
    """The user's own folder. It need not exist until something is written to it."""
    if chosen := os.environ.get("MUIMINE_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("muimine", appauthor=False)


def expanded(typed: str) -> Path:
    """A path as the user typed it into a window."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:  # It begins with a ~ that names nobody, so that is just a letter.
        return Path(typed)


def checkout_root() -> Path | None:
    """The repository that we run from, or None when installed from a wheel."""
    return None if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def shipped(folder: str) -> Path:
    """One of our own data folders: `skins`, `locale`, `scripts/levels` and so on."""
    return (checkout_root() or _PACKAGE / "_data") / folder


def search_path(folder: str) -> tuple[Path, Path]:
    """The user's copy of a data folder, which wins, and then ours."""
    return program_directory() / folder, shipped(folder)


def override_folders() -> list[Path]:
    """Where strips that win over every skin are looked for, in order."""
    roots = [root for root in (program_directory(), checkout_root()) if root]
    return [*roots, *(find(root, "images") or root / "images" for root in roots)]


def entries(folder: Path) -> list[Path]:
    """What a folder holds, by name, hidden files aside; nothing if it cannot be read."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def lua_scripts(folder: str) -> list[Path]:
    """A data folder's scripts, by name. One of the user's replaces ours of the same name."""
    found = {
        script.stem.casefold(): script
        for place in reversed(search_path(folder))
        for script in entries(place)
        if script.suffix.casefold() == ".lua"
    }
    return [found[name] for name in sorted(found)]


def find(folder: Path, name: str) -> Path | None:
    """The entry called `name`, in that letter case if there is one, else in any."""
    matches = [path for path in entries(folder) if path.name.casefold() == name.casefold()]
    return min(matches, key=lambda path: path.name != name, default=None)
