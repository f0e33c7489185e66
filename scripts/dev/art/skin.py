"""A skin as the artist sees it, and the strips and script that it becomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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

    def strips(self) -> dict[str, Picture]:
        return {
            "field.png": strip([*self.tiles, *self.numbers]),
            "face.png": strip(self.faces),
            "digits.png": strip(self.digits),
        }

    def script(self) -> str:
        """The text of skin.lua."""
        pens = "".join(f'    {pen} = "{colour}",\n' for pen, colour in self.pens.items())
        return (
            "return {\n"
            f'  name = "{self.title}",\n'
            '  author = "The MUIMine authors",\n'
            '  licence = "MIT",\n'
            '  field = "field.png",\n'
            '  face = "face.png",\n'
            '  digits = "digits.png",\n'
            f"  pens = {{\n{pens}  }},\n"
            "}\n"
        )
