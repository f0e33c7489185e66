"""The path of the pointer through a game."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self, overload


class TrailPoint(NamedTuple):
    """Where the pointer was, from the field's top left corner."""

    ms: int
    x: int
    y: int


class Trail(Sequence[TrailPoint]):
    """The path of the pointer through a game.

    Like a list of samples, in a tenth of the memory. A replay may have millions.
    """

    def __init__(self, samples: Iterable[TrailPoint] = ()) -> None:
        self._columns = array("q"), array("i"), array("i")
        self += samples

    def append(self, sample: TrailPoint) -> None:
        times, across, down = self._columns
        times.append(sample.ms)
        across.append(sample.x)
        down.append(sample.y)

    def start_clock_at(self, zero: int) -> None:
        """Count the times from `zero`. Those before it become 0."""
        times, across, down = self._columns
        if zero or (times and times[0] < 0):
            times = array("q", (ms - zero if ms > zero else 0 for ms in times))
            self._columns = times, across, down

    def __iadd__(self, samples: Iterable[TrailPoint]) -> Self:
        if isinstance(samples, Trail):
            for column, more in zip(self._columns, samples._columns, strict=True):
                column.extend(more)
        else:
            for sample in samples:
                self.append(sample)
        return self

    def __len__(self) -> int:
        return len(self._columns[-1])

    def __iter__(self) -> Iterator[TrailPoint]:
        return map(TrailPoint, *self._columns)

    @overload
    def __getitem__(self, index: int) -> TrailPoint: ...
    @overload
    def __getitem__(self, index: slice) -> list[TrailPoint]: ...
    def __getitem__(self, index: int | slice) -> TrailPoint | list[TrailPoint]:
        if isinstance(index, slice):
            return list(map(TrailPoint, *(column[index] for column in self._columns)))
        return TrailPoint(*(column[index] for column in self._columns))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Trail({list(self)})"
