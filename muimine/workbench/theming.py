"""Making the screen's theme from a skin and from the player's own choices, which come first."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import Library
from muimine.content.skins.loaded import Imagery
from muimine.errors import Problem
from muimine.i18n import right_to_left
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.font import Font
from muimine.mui.theme.pens import PEN_SETS
from muimine.mui.theme.roles import Ground
from muimine.mui.theme.styles import STYLE_NAMES, style_theme
from muimine.mui.theme.texture import Texture
from muimine.mui.theme.theme import Theme
from muimine.mui.theme.wallpaper import Wallpaper
from muimine.store.settings import SKIN_KEYS, Settings
from muimine.workbench import art

_T = TypeVar("_T")

# Values of the settings `font` and `backdrop`. Any other is the name of one of the player's files.
FIXED, PROPORTIONAL, PLAIN, LINEN = ":fixed", ":proportional", ":plain", ":linen"


class Sources(NamedTuple):
    """The settings that name files to be read."""

    skin: SkinChoice
    font: str
    backdrop: str

    @classmethod
    def of(cls, settings: Settings) -> Sources:
        return cls(skin_choice(settings), settings.font, settings.backdrop)


class Materials(NamedTuple):
    """What has been read for a theme. With no font or backdrop, the style's own serves."""

    imagery: Imagery
    font: Font | None
    backdrop: Wallpaper | None


def skin_choice(settings: Settings) -> SkinChoice:
    return SkinChoice(*(getattr(settings, key) for key in SKIN_KEYS))


def read_materials(sources: Sources, library: Library) -> tuple[Materials, list[Problem]]:
    """If one of the player's files cannot be read, that is reported and the skin's is used."""
    imagery, problems = load_imagery(sources.skin, library)
    if not (sources.font or sources.backdrop or imagery.font):
        return Materials(imagery, None, imagery.backdrop), problems
    from muimine.content import backdrops, fonts, paths, personal

    def read(load: Callable[[], _T], otherwise: _T) -> _T:
        try:
            return load()
        except Problem as problem:
            problems.append(problem)
            return otherwise

    font, backdrop = imagery.font, imagery.backdrop
    if sources.font == FIXED:
        font = None
    elif sources.font == PROPORTIONAL:
        font = fonts.load_font(paths.shipped("skins") / "magicwb" / "font.bdf")
    elif sources.font:
        font = read(lambda: fonts.load_font(personal.place_of(personal.FONTS, sources.font)), font)
    if sources.backdrop in (PLAIN, LINEN):
        backdrop = None
    elif sources.backdrop:
        file = personal.place_of(personal.BACKDROPS, sources.backdrop)
        backdrop = read(lambda: backdrops.read_backdrop(file), backdrop)
    return Materials(imagery, fonts.screen_font(font) if font else None, backdrop), problems


def make_theme(materials: Materials, settings: Settings) -> Theme:
    imagery, font, backdrop = materials
    style = settings.style if settings.style in STYLE_NAMES else imagery.style or STYLE_NAMES[0]
    theme = style_theme(style, PEN_SETS.get(settings.pens, imagery.pens))
    grounds, pens = dict(theme.backgrounds), theme.pens
    if backdrop:
        grounds[Ground.BACKDROP] = backdrop.over(pens.backdrop)
        pens = pens._replace(backdrop=backdrop.average(pens.backdrop))  # For the icons' labels.
    elif settings.backdrop == LINEN or (theme.textured and settings.backdrop != PLAIN):
        grounds[Ground.BACKDROP] = _linen()
    if imagery.background and settings.pens not in PEN_SETS:  # It was made for the skin's pens.
        grounds[Ground.WINDOW] = imagery.background.over(pens.background)
    return theme._replace(
        pens=pens,
        backgrounds=grounds,
        pictured=backdrop is not None,
        font=font or theme.font,
        pointer=imagery.pointer or theme.pointer,
        direction=Direction.RIGHT_TO_LEFT if right_to_left() else Direction.LEFT_TO_RIGHT,
    )


@cache
def _linen() -> Texture:
    return Texture(art.picture(art.BACKDROP))
