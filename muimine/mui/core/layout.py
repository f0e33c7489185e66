"""How big things may be, and how a length is shared between them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from muimine.mui.geometry import Extent, clamp

_UNLIMITED = 100_000


class Span(NamedTuple):
    """The lengths that something accepts in one direction."""

    least: int
    usual: int
    most: int

    def plus(self, extra: int) -> Span:
        return Span(self.least + extra, self.usual + extra, self.most + extra)

    def at_least(self, least: int) -> Span:
        return Span(*(max(length, least) for length in self))

    def fit(self, length: int) -> int:
        return clamp(length, self.least, self.most)


class Limits(NamedTuple):
    """The least, usual and greatest size of something, across and down."""

    across: Span
    down: Span

    @property
    def usual(self) -> Extent:
        return Extent(self.across.usual, self.down.usual)

    def plus(self, across: int, down: int) -> Limits:
        return Limits(self.across.plus(across), self.down.plus(down))

    def fit(self, extent: Extent) -> Extent:
        return Extent(self.across.fit(extent.width), self.down.fit(extent.height))


def fixed(length: int) -> Span:
    return Span(length, length, length)


def stretchy(least: int, usual: int = 0) -> Span:
    return Span(least, max(least, usual), _UNLIMITED)


def end_to_end(spans: Sequence[Span], gap: int) -> Span:
    gaps = gap * max(0, len(spans) - 1)
    return Span(*(sum(span[part] for span in spans) + gaps for part in range(3)))


def side_by_side(spans: Sequence[Span]) -> Span:
    """Room for the largest. MUI stops at the smallest maximum; we centre whatever cannot grow."""
    return Span(*map(max, zip(fixed(0), *spans, strict=True)))


def share(length: int, spans: Sequence[Span], weights: Sequence[int]) -> list[int]:
    """Share it all by weight. Whoever breaks a limit is pinned there, and the rest share again."""
    lengths = [span.least for span in spans]
    sharing = [n for n, weight in enumerate(weights) if weight]
    while sharing:
        left = length - sum(pinned for n, pinned in enumerate(lengths) if n not in sharing)
        weight_left = sum(weights[n] for n in sharing)
        excess: dict[int, int] = {}
        for n in sharing:
            offer = left * weights[n] // weight_left
            left, weight_left = left - offer, weight_left - weights[n]
            lengths[n] = spans[n].fit(offer)
            excess[n] = lengths[n] - offer
        # Pin only those on the side that outweighs: the others may be content next round.
        total = sum(excess.values())
        if not total:
            break
        sharing = [n for n in sharing if excess[n] * total <= 0]
    return lengths
