"""What menus hold. They are built afresh whenever needed, so their ticks are never stale."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from muimine.mui.core.events import Key


class Item(NamedTuple):
    """A line of a menu, or a whole menu.

    An item with `items` is a menu; one with `ticked` keeps room for a tick.
    """

    label: str
    action: Callable[[], object] | None = None
    shortcut: str = ""
    ticked: bool | None = None
    enabled: bool = True
    items: Sequence[Item] = ()

    @property
    def letter(self) -> str:
        """Its shortcut as it is shown and typed. In a catalog, a blank means none."""
        return self.shortcut.strip()[:1]

    @property
    def usable(self) -> bool:
        return self.enabled and bool(self.action or self.items)


SEPARATOR = Item("")


def all_items(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from all_items(item.items)


def disabled(items: Sequence[Item]) -> list[Item]:
    return [
        item if item is SEPARATOR else item._replace(enabled=False, items=disabled(item.items))
        for item in items
    ]


def without_shortcuts(items: Sequence[Item], keys: Sequence[Key]) -> list[Item]:
    """The same menus, in which none of these keys is a shortcut."""

    def without(item: Item) -> Item:
        shortcut = "" if any(key.means(item.letter) for key in keys) else item.shortcut
        return item._replace(shortcut=shortcut, items=without_shortcuts(item.items, keys))

    return [item if item is SEPARATOR else without(item) for item in items]


def shortcut_owner(menus: Sequence[Item], key: Key) -> Item | None:
    owners = [item for item in all_items(menus) if key.means(item.letter)]
    # A letter of another alphabet gives way to the Latin one that shares its key.
    return min(owners, key=lambda item: not item.letter.isascii(), default=None)


def run_shortcut(menus: Sequence[Item], key: Key) -> None:
    owner = shortcut_owner(menus, key)
    if owner and owner.enabled and owner.action:
        owner.action()
