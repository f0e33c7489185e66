"""What goes into a bundle, and what is left for the player's system to provide."""

from __future__ import annotations

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
UNUSED_MODULES = [
    # Only the standard library's unused corners import these. Readline is under the GPL.
    *("_hashlib", "_ssl", "ssl", "readline", "tkinter", "pydoc", "unittest"),
    # Pillow and pyglet would use these if they were there.
    *("numpy", "PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "gi"),
    *(f"lupa.{other}" for other in ("lua51", "lua52", "lua53", "lua55", "luajit20", "luajit21")),
]
# What Python's own modules link to. Any other library must be the player's own: a graphics or sound
# driver is loaded into our process, and fails if it finds an older libstdc++ or libX11 there.
_PYTHONS_LIBRARIES = (
    *("libpython", "libbz2.", "libexpat.", "libffi.", "liblzma.", "libncursesw.", "libpanelw."),
    *("libsqlite3.", "libtinfo.", "libz.", "libzstd."),
)


def modules() -> list[str]:
    """All of ours, since commands are imported by name, and pyglet's, which it imports lazily."""
    import pyglet

    names = []
    for package in ROOT / "muimine", Path(pyglet.__file__).parent:
        for file in package.rglob("*.py"):
            dotted = ".".join(file.relative_to(package.parent).with_suffix("").parts)
            names.append(dotted.removesuffix(".__init__"))
    return sorted(names)


def data_files() -> Iterator[tuple[str, str]]:
    """Each file or folder, and the folder in the bundle that it becomes or goes into."""
    for file in (ROOT / "muimine").rglob("*"):
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            yield str(file), str(file.parent.relative_to(ROOT))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, target in wheel["force-include"].items():
        yield str(ROOT / source), target


def is_systems(source: Path) -> bool:
    """Whether a library was found on this Linux machine, and not in a Python package."""
    in_python = {"site-packages", "lib-dynload"} & {*source.parts}
    return sys.platform == "linux" and not in_python


def is_wanted(library: Path) -> bool:
    return not is_systems(library) or library.name.startswith(_PYTHONS_LIBRARIES)
