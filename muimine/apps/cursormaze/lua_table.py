"""Taking checked values out of the table that a script returned."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from muimine.content.sandbox import Data
from muimine.errors import Problem
from muimine.i18n import tr

_T = TypeVar("_T")


class LuaTable:
    """A Lua table being read. Complaints name the value as Lua would: `towers[2].reach`."""

    def __init__(self, values: dict[str, Data], path: str) -> None:
        self.values = values
        self.path = path
        self._asked: set[str] = set()

    @classmethod
    def read(cls, data: Data, path: str, reader: Callable[[LuaTable], _T]) -> _T:
        if not isinstance(data, dict):
            # i18n: {key} names a value in a script, such as towers[2].
            raise Problem(tr("{key} must be a table of named values.", key=path))
        table = cls({key.casefold(): value for key, value in data.items()}, path)
        result = reader(table)
        if unknown := sorted(table.values.keys() - table._asked):
            # i18n: {key} names a value in a script; {keys} is a list of such names.
            raise Problem(
                tr(
                    "{key} is not known. The choices are: {keys}.",
                    key=table._name(unknown[0]),
                    keys=", ".join(sorted(table._asked)),
                )
            )
        return result

    def get(self, key: str, default: Data = None) -> Data:
        self._asked.add(key)
        return self.values.get(key, default)

    def number(self, key: str, least: int, most: int, default: int | None = None) -> float:
        value = self.get(key, default)
        if isinstance(value, int | float) and type(value) is not bool and least <= value <= most:
            return value
        # i18n: {key} names a value in a script, such as towers[2].reach; the others are numbers.
        raise Problem(
            tr(
                "{key} must be a number from {least} to {most}.",
                key=self._name(key),
                least=least,
                most=most,
            )
        )

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            # i18n: {key} names a value in a script. Leave true and false in English.
            raise Problem(tr("{key} must be true or false.", key=self._name(key)))
        return value

    def table(self, key: str, reader: Callable[[LuaTable], _T]) -> _T:
        return self.read(self.get(key), self._name(key), reader)

    def optional(self, key: str, reader: Callable[[LuaTable], _T]) -> _T | None:
        return None if self.get(key) is None else self.table(key, reader)

    def each(
        self, key: str, reader: Callable[[LuaTable], _T], most: int, least: int = 0
    ) -> tuple[_T, ...]:
        items = self.get(key, [])
        if not isinstance(items, list) or not least <= len(items) <= most:
            # i18n: {key} names a value in a script, such as towers; the others are numbers.
            raise Problem(
                tr(
                    "{key} must be a list of {least} to {most} tables.",
                    key=key,
                    least=least,
                    most=most,
                )
            )
        return tuple(self.read(item, f"{key}[{n}]", reader) for n, item in enumerate(items, 1))

    def _name(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key
