"""The table that a `skin.lua` returns, read key by key. Each complaint names its line."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from muimine.content.sandbox import Data
from muimine.content.skins.files import SkinFile
from muimine.content.skins.pack import Pack, path_from
from muimine.content.skins.strips import Role, Strip
from muimine.content.skins.tile_folders import folder_strip
from muimine.errors import Problem
from muimine.formats.text import decode_text
from muimine.i18n import tr
from muimine.mui.theme.pens import RGB

_T = TypeVar("_T")

MAX_TEXT = 200


class SkinTable:
    """The keys of one skin, in any letter case. `doubts` gathers those that mean nothing."""

    def __init__(self, pack: Pack, script: str, source: bytes, values: Mapping[str, Data]) -> None:
        self.pack = pack
        self.place = pack.place(script)
        self.folder = posixpath.dirname(script)
        self.values = _given(folded(values))
        self.doubts: list[Problem] = []
        self._source = source

    def text(self, key: str, value: Data) -> str:
        if type(value) not in (str, int, float):
            # i18n: {key} is a word from a script, such as author.
            raise self.at(key, tr("The value of {key} must be text in quotes.", key=key))
        return str(value).strip()

    def word(self, key: str, value: Data, words: Sequence[str]) -> str:
        if (word := self.text(key, value).casefold()) not in words:
            # i18n: {key} is a word from a script; {choices} lists the words that it accepts.
            cause = tr("{key} must be one of: {choices}.", key=key, choices=", ".join(words))
            raise self.at(key, cause)
        return word

    def colour(self, key: str, value: Data) -> RGB:
        if colour := _parse_colour(value.strip()) if isinstance(value, str) else None:
            return colour
        # i18n: {key} is the name of a pen, such as fill.
        raise self.at(key, tr('The pen {key} must be a colour, such as "#6688bb".', key=key))

    def table(self, key: str, value: Data, example: str) -> dict[str, Data]:
        if value != [] and not isinstance(value, dict):
            raise self.unlike(key, example)
        return folded(value) if isinstance(value, dict) else {}

    def named(
        self, values: Mapping[str, Data], names: Sequence[str], read: Callable[[str, Data], _T]
    ) -> dict[str, _T]:
        """Those of the values that have one of the `names`, each as `read` makes it."""
        self.note_unknown(values, names)
        return {name: read(name, values[name]) for name in names if name in _given(values)}

    def file(self, key: str, value: Data) -> SkinFile:
        name = self.text(key, value)
        if found := self.pack.find(self.folder, name):
            return self.pack.skin_file(found)
        # i18n: {file} is the name of a picture.
        cause = tr("There is no file called {file} in the skin's folder.", file=name[:MAX_TEXT])
        raise self.at(key, cause)

    def folder_named(self, key: str, value: Data) -> str | None:
        folder = path_from(self.folder, self.text(key, value))
        return folder if self.pack.folder(folder) else None

    def strip(self, key: str, value: Data, role: Role) -> Strip:
        if folder := self.folder_named(key, value):
            return folder_strip(self.pack, folder, role)
        file = self.file(key, value)
        return Strip(file.file, [file])

    def note_unknown(self, keys: Iterable[str], known: Sequence[str]) -> None:
        strays = [key[:MAX_TEXT] for key in keys if key not in known][: len(known)]
        listed = ", ".join(known)
        self.doubts += [
            # i18n: {key} is a word from a script; {keys} is a list of such words.
            self.at(key, tr("{key} is ignored. The keys are: {keys}.", key=key, keys=listed))
            for key in strays
        ]

    def unlike(self, key: str, example: str) -> Problem:
        # i18n: {key} is a word from a script; {example} is a piece of Lua.
        return self.at(
            key, tr("The value of {key} must be like {example}.", key=key, example=example)
        )

    def at(self, key: str, cause: str) -> Problem:
        """A table does not remember where its keys were written, so the source is searched."""
        setting = re.compile(rf"(?<!\w){re.escape(key)}[\"'\] \t]*=", re.IGNORECASE)
        lines = enumerate(decode_text(self._source).split("\n"), 1)
        line = next((n for n, text in lines if setting.search(text.partition("--")[0])), None)
        return Problem(cause, file=self.place, line=line)


def folded(table: Mapping[str, Data]) -> dict[str, Data]:
    return {key.casefold(): value for key, value in table.items()}


def _given(values: Mapping[str, Data]) -> dict[str, Data]:
    """False counts as left out, since that is what `festive and "snow.png"` may come to."""
    return {key: value for key, value in values.items() if value is not False}


def _parse_colour(text: str) -> RGB | None:
    """`#rrggbb`, `#rgb`, or one of the names that web pages use."""
    if found := re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", text):
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        red, green, blue = bytes.fromhex(digits)
        return red, green, blue
    from PIL import ImageColor

    name = re.sub(r"[ _-]", "", text.casefold())
    if name not in ImageColor.colormap:
        return None
    red, green, blue, *_ = ImageColor.getrgb(name)
    return red, green, blue
