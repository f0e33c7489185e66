"""Reading the text files in which our own font is drawn. own_font.txt describes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


class Bands(NamedTuple):
    """What one file holds, indexed but not yet turned into pixels."""

    places: dict[str, tuple[list[str], int]]  # the rows of a band, and a place in that band
    aliases: dict[str, str]

    def drawing(self, name: str) -> list[str]:
        """The rows of a glyph, in `#` and `.`."""
        rows, place = self.places[name]
        return [row.split()[place] for row in rows]


@cache
def read_bands(file: str) -> Bands:
    text = Path(__file__).with_name(file).read_text(encoding="utf-8")
    bands, _, aliases = text.partition("\n[aliases]\n")
    read = Bands({}, {})
    for band in bands.split("\n\n"):
        if lines := _lines(band):
            names, *rows = lines
            for place, name in enumerate(names.split()):
                read.places[_character(name)] = (rows, place)
    for line in _lines(aliases):
        for pair in line.split():
            alias, original = pair.split("=")
            read.aliases[_character(alias)] = _character(original)
    return read


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith("//")]


def _character(name: str) -> str:
    return chr(int(name[2:], 16)) if name.startswith("U+") else name
