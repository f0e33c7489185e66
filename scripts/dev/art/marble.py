"""Marble that tiles with no seam."""

from collections.abc import Callable, Sequence
from random import Random

from art.canvas import Picture, paint, shade

_Noise = Callable[[float, float], float]


def marble(side: int, ramp: Sequence[str], base: float, veins: float) -> Picture:
    """Cloudy stone around the level `base` of a ramp, with veins that rise `veins` above it."""
    chance = Random(side).random
    swirl, clouds, fading = (_turbulence(chance, cells) for cells in (3, 4, 2))

    def colour_at(x: int, y: int) -> str:
        u, v = x / side, y / side
        # Veins cross the tile a whole number of times each way, so they meet at its edges.
        phase = (2 * u + 3 * v + 2.2 * swirl(u, v)) % 1
        vein = max(0.0, 1 - 9 * abs(phase - 0.5)) * max(0.0, 0.6 + 1.5 * fading(u, v))
        grain = (chance() - 0.5) * 0.3
        return shade(ramp, base + 0.35 * clouds(u, v) + veins * vein * vein + grain)

    return paint((side, side), colour_at).convert("RGB")


def _turbulence(chance: Callable[[], float], cells: int) -> _Noise:
    """Four layers of noise, each twice as fine and half as strong as the last."""
    layers = [_noise(chance, cells << octave) for octave in range(4)]
    return lambda u, v: sum(layer(u, v) / (1 << n) for n, layer in enumerate(layers))


def _noise(chance: Callable[[], float], cells: int) -> _Noise:
    """Smooth hills from -0.5 to 0.5, which repeat when u or v grows by 1."""
    heights = [[chance() - 0.5 for _ in range(cells)] for _ in range(cells)]

    def height_at(u: float, v: float) -> float:
        (x, across), (y, down) = divmod(u * cells, 1), divmod(v * cells, 1)
        rows = (heights[int(y + step) % cells] for step in (0, 1))
        above, below = (_ease(row[int(x)], row[int(x + 1) % cells], across) for row in rows)
        return _ease(above, below, down)

    return height_at


def _ease(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
