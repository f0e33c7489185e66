"""The skins that Setup Imagery offers. There may be thousands, so each is read as it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from muimine.content.skins.library import DEFAULT, Library, SkinEntry, place_of
from muimine.content.skins.strips import Role

_T = TypeVar("_T")


class SkinList:
    """Every installed skin, then any of the `chosen` that is not: a path, or one that has gone."""

    def __init__(self, chosen: Iterable[str]) -> None:
        self.library = Library()
        self._entries, self.problems = self.library.entries(lazily=True)
        for spec in filter(None, chosen):
            self.place(spec)

    def __len__(self) -> int:
        return len(self._entries)

    def entry(self, place: int) -> SkinEntry:
        if self._entries[place].unread:
            self._entries[place] = self.library.entry(self._entries[place].spec)
        return self._entries[place]

    def place(self, spec: str) -> int:
        """Where a skin is in the list. One that is not there is added."""
        spec = spec or DEFAULT
        if (place := place_of(spec, self._entries)) is not None:
            return place
        self._entries.append(self.library.entry(spec))
        return len(self._entries) - 1

    def may_have(self, place: int, role: Role) -> bool:
        """Whether a skin has a strip of its own for `role`, as far as is known."""
        return self._entries[place].unread or role in self._entries[place].roles


class OnDemand(Sequence[_T]):
    """A sequence whose items are made as they are asked for."""

    def __init__(self, length: int, item: Callable[[int], _T]) -> None:
        self._places = range(length)
        self._item = item

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._item(place) for place in self._places[index]]
        return self._item(self._places[index])
