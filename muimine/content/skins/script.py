"""Reading and writing `skin.lua`."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Sequence

from muimine.content.sandbox import SCRIPT_LIMIT, Data, SharedTime, quote, run_script
from muimine.content.skins.names import bare, label, stock_role
from muimine.content.skins.pack import Pack
from muimine.content.skins.skin import PEN_NAMES, Pens, Skin
from muimine.content.skins.strips import Role, Strip
from muimine.errors import Problem, blaming, printable
from muimine.formats.text import decode_text
from muimine.i18n import tr

_KEYS = ("name", "author", "licence", "base", *Role, "pens")
_MAX_TEXT = 200


def read_script(pack: Pack, file: str, variant: str, time: SharedTime) -> Skin:
    with blaming(pack.place(file)):
        return _Script(pack, file, time).skin(variant)


def write_script(title: str, author: str, licence: str, pens: Pens) -> bytes:
    """A script for strips called `field.png`, `face.png` and `digits.png`."""
    texts = {"name": title, "author": author, "licence": licence}
    texts |= {role: f"{role}.png" for role in Role}
    lines = [f"  {key} = {quote(text)}," for key, text in texts.items()]
    colours = [f'    {pen} = "#{bytes(pens[pen]).hex()}",' for pen in PEN_NAMES if pen in pens]
    if colours:
        lines += ["  pens = {", *colours, "  },"]
    return "\n".join(["return {", *lines, "}\n"]).encode()


class _Script:
    def __init__(self, pack: Pack, file: str, time: SharedTime) -> None:
        self._pack = pack
        self._place = pack.place(file)
        self._folder = posixpath.dirname(file)
        self._source = pack.read(file, SCRIPT_LIMIT)
        table = run_script(self._source, time)
        if not isinstance(table, dict):
            raise _nameless()
        self._table = _folded(table)
        if "license" in self._table:
            self._table.setdefault("licence", self._table.pop("license"))

    def skin(self, variant: str) -> Skin:
        if not self._text("name"):
            raise _nameless()
        pens = self._pen_table()
        return Skin(
            self._place,
            variant,
            title=self._credit("name"),
            author=self._credit("author"),
            licence=self._credit("licence"),
            base=self._text("base"),
            strips={role: strip for role in Role if (strip := self._strip(role))},
            pens={pen: self._colour(pen, pens[pen]) for pen in PEN_NAMES if pen in pens},
            doubts=(*self._unknown(self._table, _KEYS), *self._unknown(pens, PEN_NAMES)),
        )

    def _text(self, key: str) -> str:
        value = self._table.get(key, "")
        if type(value) not in (str, int):
            # i18n: {key} is a word from a script, such as author.
            raise self._at(key, tr("The value of {key} must be text in quotes.", key=key))
        return str(value).strip()

    def _credit(self, key: str) -> str:
        return printable(self._text(key)[:_MAX_TEXT])

    def _strip(self, role: Role) -> Strip | None:
        named = self._text(role)
        file = self._named_file(role, named) if named else self._usual_file(role)
        return self._pack.strip(file) if file else None

    def _named_file(self, role: Role, named: str) -> str:
        wanted = posixpath.normpath(posixpath.join(self._folder, named.replace("\\", "/")))
        near = self._pack.folder(posixpath.dirname(wanted))
        matches = [file for file in near if file.casefold() == wanted.casefold()]
        if not matches:
            # i18n: {file} is the name of a picture.
            cause = tr(
                "There is no file called {file} in the skin's folder.", file=named[:_MAX_TEXT]
            )
            raise self._at(role, cause)
        return min(matches, key=lambda file: file != wanted)

    def _usual_file(self, role: Role) -> str | None:
        near = self._pack.folder(self._folder)
        beside = (file for file in near if posixpath.dirname(file) == self._folder)
        usual = (file for file in beside if stock_role(file) is role and self._is_meant(file))
        return min(usual, key=lambda file: (label(bare(file)), file), default=None)

    def _is_meant(self, file: str) -> bool:
        """`DigitsImage.red` may be a strip, but its icon, `DigitsImage.red.info`, is not."""
        return not label(bare(file)) or self._pack.is_picture(file)

    def _pen_table(self) -> dict[str, Data]:
        pens = self._table.get("pens", [])
        if pens != [] and not isinstance(pens, dict):
            # i18n: {example} is a piece of Lua.
            cause = tr(
                "The pens must be a table, such as {example}.", example='{ fill = "#6688bb" }'
            )
            raise self._at("pens", cause)
        return _folded(pens) if isinstance(pens, dict) else {}

    def _colour(self, pen: str, value: Data) -> tuple[int, int, int]:
        found = re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", str(value).strip())
        if not found or not isinstance(value, str):
            # i18n: {key} is the name of a pen, such as fill.
            raise self._at(pen, tr('The pen {key} must be a colour, such as "#6688bb".', key=pen))
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        red, green, blue = bytes.fromhex(digits)
        return red, green, blue

    def _unknown(self, keys: Iterable[str], known: Sequence[str]) -> list[Problem]:
        strays = [key[:_MAX_TEXT] for key in keys if key not in known][: len(known)]
        listed = ", ".join(known)
        return [
            # i18n: {key} is a word from a script; {keys} is a list of such words.
            self._at(key, tr("{key} is ignored. The keys are: {keys}.", key=key, keys=listed))
            for key in strays
        ]

    def _at(self, key: str, cause: str) -> Problem:
        """A table does not remember where its keys were written, so the source is searched."""
        setting = re.compile(rf"\b{re.escape(key)}[\"'\] \t]*=", re.IGNORECASE)
        lines = enumerate(decode_text(self._source).split("\n"), 1)
        line = next((n for n, text in lines if setting.search(text.partition("--")[0])), None)
        return Problem(cause, file=self._place, line=line)


def _folded(table: dict[str, Data]) -> dict[str, Data]:
    return {key.casefold(): value for key, value in table.items()}


def _nameless() -> Problem:
    example = 'return { name = "Boing" }'
    # i18n: {example} is a piece of Lua.
    return Problem(tr("The script must give the skin a name, as in {example}.", example=example))
