"""Resizing pixel art without blurring it."""

from __future__ import annotations

from PIL import Image


def enlarged(image: Image.Image, times: int) -> Image.Image:
    """Each pixel becomes a square of `times` by `times`."""
    if times == 1:
        return image
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


def resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """At any size, with strokes that are equal in the original still looking equal.

    A whole multiple is exact. Otherwise a pixel mixes colours only where an edge of the original
    runs through its middle half, so no edge is softer than one pixel.
    """
    sides = list(zip(size, image.size, strict=True))
    if all(new % old == 0 for new, old in sides):
        return image.resize(size, Image.Resampling.NEAREST)
    if any(2 * new <= old for new, old in sides):
        return image.resize(size, Image.Resampling.BOX)
    samples = 2 if all(new >= old for new, old in sides) else 4
    width, height = size
    return image.resize((width * samples, height * samples), Image.Resampling.NEAREST).reduce(
        samples
    )
