"""What menus hold. They are built afresh whenever needed, so their ticks are never stale."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from muimine.mui.events import Key


class Item(NamedTuple):
    """An item with `items` is a menu; one with `ticked` keeps room for a tick."""

    label: str
    action: Callable[[], object] | None = None
    shortcut: str = ""
    ticked: bool | None = None
    enabled: bool = True
    items: Sequence[Item] = ()

    @property
    def usable(self) -> bool:
        return self.enabled and bool(self.action or self.items)


SEPARATOR = Item("")


def all_items(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from all_items(item.items)


def run_shortcut(menus: Sequence[Item], key: Key) -> None:
    owner = next((item for item in all_items(menus) if key.means(item.shortcut)), None)
    if owner and owner.enabled and owner.action:
        owner.action()
