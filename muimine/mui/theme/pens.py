"""The colours that gadgets ask for by role."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

RGB: TypeAlias = tuple[int, int, int]


class Pens(NamedTuple):
    """The colours of a theme, by role."""

    background: RGB
    shine: RGB
    shadow: RGB
    fill: RGB
    text: RGB
    halfshine: RGB
    halfshadow: RGB
    mark: RGB
    backdrop: RGB
    fill_text: RGB
    paper: RGB
    """The clearest ground for `text`."""
    bar: RGB
    """The screen's bar, bubbles and pop-up lists."""
    bar_text: RGB
    menu: RGB
    menu_text: RGB
    menu_lit: RGB
    """The item under the pointer, and the title of the open menu."""
    menu_lit_text: RGB
    ring: RGB
    """Around the gadget in focus."""


def make_pens(given: Mapping[str, RGB], usual: Mapping[str, RGB] | None = None) -> Pens:
    """A full set from any part of one. What is missing is Workbench's, or mixed from the rest.

    A style's `usual` pens fill the gaps first, unless another background or text would clash.
    """
    if usual and not given.keys() & {"background", "text"}:
        given = {**usual, **given}
    background = given.get("background", (0xAA, 0xAA, 0xAA))
    shine = given.get("shine", (0xFF, 0xFF, 0xFF))
    shadow = given.get("shadow", (0, 0, 0))
    fill = given.get("fill", (0x66, 0x88, 0xBB))
    text = given.get("text") or readable(background, shadow, shine)
    light_text = is_lighter(text, background)
    lightest = max(shine, background, key=_brightness)
    paper = mix(background, (0, 0, 0), 1 / 2) if light_text else lightest
    return Pens(
        background,
        shine,
        shadow,
        fill,
        text,
        halfshine=given.get("halfshine", mix(background, shine, 1 / 4)),
        halfshadow=given.get("halfshadow", mix(background, shadow, 1 / 6)),
        mark=given.get("mark", fill),
        backdrop=given.get("backdrop", mix(mix(background, fill, 1 / 3), shadow, 1 / 8)),
        fill_text=readable(fill, text, shine, shadow, background),
        paper=paper,
        bar=paper,
        bar_text=text,
        menu=paper,
        menu_text=text,
        menu_lit=text,
        menu_lit_text=paper,
        ring=shine if stands_out(shine, background) else text,
    )


def mix(base: RGB, added: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, added, strict=True))
    return red, green, blue


def is_lighter(ink: RGB, ground: RGB) -> bool:
    return _brightness(ink) > _brightness(ground)


def stands_out(ink: RGB, ground: RGB) -> bool:
    return abs(_brightness(ink) - _brightness(ground)) >= 70


def readable(ground: RGB, *inks: RGB, enough: int = 105) -> RGB:
    """The first ink whose brightness differs by `enough`, or else the one that stands out most."""
    return max(inks, key=lambda ink: min(abs(_brightness(ink) - _brightness(ground)), enough))


def _brightness(colour: RGB) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


PEN_SETS: dict[str, dict[str, RGB]] = {
    "workbench": {"background": (0xAA, 0xAA, 0xAA)},
    "magicwb": {
        "background": (0x95, 0x95, 0x95),
        "fill": (0x3B, 0x67, 0xA2),
        "halfshadow": (0x7B, 0x7B, 0x7B),
        "halfshine": (0xAF, 0xAF, 0xAF),
        "mark": (0xFF, 0xA9, 0x97),
        "backdrop": (0x7B, 0x7B, 0x7B),
    },
    "dark": {
        "background": (0x3A, 0x3E, 0x48),
        "shine": (0x8A, 0x91, 0xA3),
        "shadow": (0x0C, 0x0D, 0x11),
        "fill": (0x34, 0x5A, 0x96),
        "text": (0xE8, 0xEA, 0xF0),
        "mark": (0xFF, 0xB0, 0x50),
        "backdrop": (0x20, 0x24, 0x2E),
    },
    "contrast": {
        "background": (0, 0, 0),
        "shine": (0xFF, 0xFF, 0xFF),
        "shadow": (0xA0, 0xA0, 0xA0),
        "fill": (0, 0x30, 0xD0),
        "text": (0xFF, 0xFF, 0),
        "halfshine": (0x40, 0x40, 0x40),
        "halfshadow": (0x20, 0x20, 0x20),
        "mark": (0, 0xFF, 0xFF),
        "backdrop": (0, 0, 0),
    },
}
