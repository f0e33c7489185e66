"""What the names of files say."""

import re
from pathlib import Path, PurePosixPath

from muimine.content.skins.strips import Role
from muimine.formats.pictures.picture import EXTENSIONS
from muimine.formats.text import decode_name

SCRIPT = "skin.lua"
PACK_EXTENSIONS = EXTENSIONS | {".zip", ".lha", ".lzh"}

_SEPARATORS = " ._-"
_ROLE_WORDS = {Role.FIELD: "field", Role.FACE: "face", Role.DIGITS: "digit"}
# Whole words only, where a capital also begins a word: RedFaces, but not Interface.
_ROLE_PHRASE = re.compile(
    r"(?:(?<![A-Za-z])|(?=[A-Z]))"
    r"(?i:(?:def_)?(?:(?:mine[ _-]?)?field|face(?:butto[nm])?|digit)s?(?:images?)?)(?![a-z])"
)
_NICKNAMES = {
    **dict.fromkeys(("tiles", "cells", "board", "mines"), Role.FIELD),
    **dict.fromkeys(("smiley", "smileys", "smilies", "button"), Role.FACE),
    **dict.fromkeys(("numbers", "counter", "timer", "led"), Role.DIGITS),
}
_STOCK_NAME = re.compile(
    r"(def_)?(minefield|facebutto[nm]|digits)image|(field|face|digits)$", re.IGNORECASE
)


def pack_name(path: Path) -> str:
    name = path.name if path.name not in ("", "..") else path.resolve().name
    is_typed = path.suffix.casefold() in PACK_EXTENSIONS and not path.is_dir()
    return decode_name(path.stem if is_typed else name)


def bare(file: str) -> str:
    """A file's name without its type. In `DigitsImage.red` the suffix is no type, and stays."""
    path = PurePosixPath(file)
    return path.stem if path.suffix.casefold() in EXTENSIONS else path.name


def roles_in(name: str) -> list[Role]:
    """The roles that a name mentions, in the order that it does."""
    places = {role: name.casefold().find(word) for role, word in _ROLE_WORDS.items()}
    return sorted((role for role, at in places.items() if at >= 0), key=places.__getitem__)


def role_words(name: str) -> str:
    return " ".join(_ROLE_PHRASE.findall(name))


def stock_role(file: str) -> Role | None:
    """The role of a file named as the original's strips or ours are, which leaves no doubt."""
    found = _STOCK_NAME.match(bare(file))
    return roles_in(found[0])[0] if found else None


def nicknamed_role(file: str) -> Role | None:
    """The role of a file such as `tiles.iff`, unless a folder says that it is something else."""
    return None if roles_in(file) else _NICKNAMES.get(bare(file).casefold())


def label(name: str) -> str:
    """What is left of a name without its role: `red`, from `DigitsImage.red` or `red_digits`."""
    stock = _STOCK_NAME.match(name)
    pieces = [name[stock.end() :]] if stock else _ROLE_PHRASE.split(name, maxsplit=1)
    return "-".join(filter(None, (piece.strip(_SEPARATORS) for piece in pieces)))


def names_only_a_role(name: str) -> bool:
    return bool(roles_in(name)) and not label(name)
