"""Announcing a change to whoever has asked to hear of it.

    changed: Signal[int] = Signal()
    changed.connect(print)
    changed.emit(3)

Listeners are called at once, on the thread that emits. Only the main thread may do so.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar, TypeVarTuple

_Values = TypeVarTuple("_Values")
_T = TypeVar("_T")


class Signal(Generic[*_Values]):
    """One kind of change, and the functions to call when it happens."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*_Values], object]] = []

    def connect(self, listener: Callable[[*_Values], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[*_Values], object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *values: *_Values) -> None:
        for listener in tuple(self._listeners):
            listener(*values)


class _Changing(Protocol):
    changed: Signal[()]


class Announced(Generic[_T]):
    """An attribute that emits its owner's `changed` signal whenever it gets another value."""

    def __init__(self, default: _T) -> None:
        self._default = default

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, owner: _Changing, _: type | None = None) -> _T:
        value: _T = vars(owner).get(self._name, self._default)
        return value

    def __set__(self, owner: _Changing, value: _T) -> None:
        if value != self.__get__(owner):
            vars(owner)[self._name] = value
            owner.changed.emit()
