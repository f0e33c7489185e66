"""A skin as the artist sees it, and the files that it becomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from art.canvas import Picture, strip

CELL = (16, 16)


class Tiles(NamedTuple):
    """The first eight pictures of the field strip, in its order."""

    covered: Picture
    pressed: Picture
    question: Picture
    flag: Picture
    wrong_flag: Picture
    mine: Picture
    exploded: Picture
    empty: Picture


class Faces(NamedTuple):
    """The pictures of the face strip, in its order."""

    normal: Picture
    pressed: Picture
    worried: Picture
    won: Picture
    lost: Picture


@dataclass(frozen=True)
class Skin:
    title: str
    pens: Mapping[str, str]
    tiles: Tiles
    numbers: Sequence[Picture]  # 1 to 8
    faces: Faces
    digits: Sequence[Picture]  # blank, 0 to 9, minus
    keys: Mapping[str, str] = field(default_factory=dict)
    """More keys of skin.lua, each with its value as Lua: `{"style": '"xen"'}`."""
    extras: Mapping[str, Picture | str | bytes] = field(default_factory=dict)
    """The files that those keys name. Pictures are saved in the mode that they have."""

    def files(self) -> dict[str, Picture | str | bytes]:
        """Everything in the skin's folder, by name."""
        return {
            "skin.lua": self.script(),
            "field.png": strip([*self.tiles, *self.numbers]).convert("RGB"),
            "face.png": strip(self.faces).convert("RGB"),
            "digits.png": strip(self.digits).convert("RGB"),
            **self.extras,
        }

    def script(self) -> str:
        """The text of skin.lua."""
        pens = "".join(f'    {pen} = "{colour}",\n' for pen, colour in self.pens.items())
        keys = "".join(f"  {key} = {value},\n" for key, value in self.keys.items())
        return (
            "return {\n"
            f'  name = "{self.title}",\n'
            '  author = "The MUIMine authors",\n'
            '  licence = "MIT",\n'
            '  field = "field.png",\n'
            '  face = "face.png",\n'
            '  digits = "digits.png",\n'
            f"{keys}"
            f"  pens = {{\n{pens}  }},\n"
            "}\n"
        )
