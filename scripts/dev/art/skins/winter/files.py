"""The files of the Winter skin, but for skin.lua, which is edited where it is."""

from art.canvas import Picture, enlarged, indexed, stacked, strip
from art.fonts.slim import sturdy_font
from art.skins.winter import backdrop, field, icons, snowman, sounds


def files() -> dict[str, Picture | bytes]:
    """By their names in the skin's folder."""
    fields = zip(("field", "field-2", "field-3", "field-4"), field.strips(), strict=True)
    pictures = {
        **{name: _grid(tiles) for name, tiles in fields},
        "explosion": strip(field.explosion()),
        # The game sizes the face by the cells, and ours are twice the usual size.
        **{f"face/{name}": enlarged(face, 2) for name, face in snowman.faces().items()},
        **{f"icons/{name}": icon for name, icon in icons.icons().items()},
        **{f"backdrops/{name}": indexed(scene) for name, scene in backdrop.scenes().items()},
        "snowflakes": icons.snowflakes(),
        "mitten": icons.mitten(),
    }
    return {
        **{f"{name}.png": picture for name, picture in pictures.items()},
        **{f"sounds/{name}": sound for name, sound in sounds.sounds().items()},
        "font.bdf": sturdy_font(),
    }


def _grid(tiles: list[Picture]) -> Picture:
    return stacked([strip(tiles[first : first + 4]) for first in range(0, 16, 4)]).convert("RGB")
