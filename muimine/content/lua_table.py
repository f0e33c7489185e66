"""Taking checked values out of the table that a script returned."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar

from muimine.content.sandbox import Data
from muimine.errors import Problem, printable
from muimine.i18n import tr

_T = TypeVar("_T")
_NO_LINES: Mapping[str, int] = MappingProxyType({})


class LuaTable:
    """A Lua table being read. Complaints name the value as Lua would: `towers[2].reach`.

    With `lines`, from `lua_lines.value_lines`, they also say where in the script it is.
    """

    def __init__(self, values: dict[str, Data], path: str, lines: Mapping[str, int]) -> None:
        self.values = values
        self.path = path
        self._lines = lines
        self._asked: set[str] = set()

    @classmethod
    def read(
        cls,
        data: Data,
        path: str,
        reader: Callable[[LuaTable], _T],
        lines: Mapping[str, int] = _NO_LINES,
    ) -> _T:
        if not isinstance(data, dict):
            # i18n: {key} names a value in a script, such as towers[2].
            cause = tr("{key} must be a table of named values.", key=path)
            raise Problem(cause, line=lines.get(path))
        table = cls({key.casefold(): value for key, value in data.items()}, path, lines)
        result = reader(table)
        if unknown := sorted(table.values.keys() - table._asked):
            # i18n: {key} names a value in a script; {keys} is a list of such names.
            cause = tr(
                "{key} is not known. The choices are: {keys}.",
                key=table.name(unknown[0]),
                keys=", ".join(sorted(table._asked)),
            )
            raise table.fault(unknown[0], cause)
        return result

    def name(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def line(self, key: str) -> int | None:
        """Where a key is written or, if it is missing, where this table begins."""
        return self._lines.get(self.name(key)) or self._lines.get(self.path)

    def fault(self, key: str, cause: str) -> Problem:
        return Problem(cause, line=self.line(key))

    def get(self, key: str, default: Data = None) -> Data:
        self._asked.add(key)
        return self.values.get(key, default)

    def number(self, key: str, least: int, most: int, default: int | None = None) -> float:
        value = self.get(key, default)
        if isinstance(value, int | float) and type(value) is not bool and least <= value <= most:
            return value
        # i18n: {key} names a value in a script, such as towers[2].reach; the others are numbers.
        cause = tr(
            "{key} must be a number from {least} to {most}.",
            key=self.name(key),
            least=least,
            most=most,
        )
        raise self.fault(key, cause)

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            # i18n: {key} names a value in a script. Leave true and false in English.
            raise self.fault(key, tr("{key} must be true or false.", key=self.name(key)))
        return value

    def text(self, key: str, most: int, default: str = "") -> str:
        """On one line, however the script broke it."""
        value = self.get(key, default)
        if not isinstance(value, str) or len(text := " ".join(value.split())) > most:
            # i18n: {key} names a value in a script; {most} is a number.
            cause = tr(
                "{key} must be a text of at most {most} characters.", key=self.name(key), most=most
            )
            raise self.fault(key, cause)
        return printable(text) or default

    def word(self, key: str, words: Sequence[str]) -> str:
        """One of `words`, in any letter case, and by default the first."""
        if (word := str(self.get(key, words[0])).strip().casefold()) not in words:
            # i18n: {key} is a word from a script; {choices} lists the words that it accepts.
            cause = tr(
                "{key} must be one of: {choices}.", key=self.name(key), choices=", ".join(words)
            )
            raise self.fault(key, cause)
        return word

    def table(self, key: str, reader: Callable[[LuaTable], _T]) -> _T:
        return self.read(self.get(key), self.name(key), reader, self._lines)

    def optional(self, key: str, reader: Callable[[LuaTable], _T]) -> _T | None:
        return None if self.get(key) is None else self.table(key, reader)

    def each(
        self, key: str, reader: Callable[[LuaTable], _T], most: int, least: int = 0
    ) -> tuple[_T, ...]:
        items, name = self.get(key, []), self.name(key)
        if not isinstance(items, list) or not least <= len(items) <= most:
            # i18n: {key} names a value in a script, such as towers; the others are numbers.
            cause = tr(
                "{key} must be a list of {least} to {most} tables.",
                key=name,
                least=least,
                most=most,
            )
            raise self.fault(key, cause)
        return tuple(
            self.read(item, f"{name}[{n}]", reader, self._lines) for n, item in enumerate(items, 1)
        )
