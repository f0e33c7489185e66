"""Characters that our own font lacks, drawn with a font that is installed on this computer."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_SIZES = (12, 11, 10, 9, 8)  # in pixels, tried in turn until the character fits its cells
_NEVER_IN_A_FONT = "\U0010ffff"
_FONTCONFIG_SECONDS = 3

_MACOS_FONTS = (
    "Menlo.ttc",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
    "Supplemental/Arial Unicode.ttf",
    "Apple Symbols.ttf",
)
_WINDOWS_FONTS = (
    "consola.ttf",
    "tahoma.ttf",
    "msgothic.ttc",
    "simsun.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
    "Nirmala.ttc",
    "seguisym.ttf",
)

# The fonts that fontconfig has offered so far. A text's other characters are usually in the same
# font, so trying these first saves starting a process for each.
_offered: list[Path] = []


def draw(char: str, size: tuple[int, int], baseline: int) -> Image.Image | None:
    """`char` as a mode "1" image, standing on the row `baseline`; None if no font has it."""
    for path in _candidates(char):
        try:
            ink = _fitted(char, path, size)
        except OSError:  # not installed, damaged, or made for one other size only
            continue
        if ink is not None:
            shape, rise = ink
            width, height = size
            top = max(0, min(baseline + 1 - rise, height - shape.height))
            image = Image.new("1", size)
            image.paste(shape, ((width - shape.width) // 2, top))
            return image
    return None


def _candidates(char: str) -> Iterator[Path]:
    yield from _system_fonts()
    yield from _offered
    path = _ask_fontconfig(char)
    if path is not None and path not in _offered:
        _offered.append(path)
        yield path


@cache
def _system_fonts() -> list[Path]:
    windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    return {
        "darwin": [Path("/System/Library/Fonts", name) for name in _MACOS_FONTS],
        "win32": [windows / name for name in _WINDOWS_FONTS],
    }.get(sys.platform, [])


def _ask_fontconfig(char: str) -> Path | None:
    """The closest match, which may still lack `char`."""
    pattern = f"monospace:charset={ord(char):x}:scalable=true:color=false"
    try:
        answer = subprocess.run(
            ["fc-match", "--format=%{file}", pattern],
            capture_output=True,
            check=True,
            timeout=_FONTCONFIG_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return Path(os.fsdecode(answer.stdout)) if answer.stdout else None


def _fitted(char: str, path: Path, size: tuple[int, int]) -> tuple[Image.Image, int] | None:
    """The largest `_ink` that fits in `size`; None if the font lacks `char`."""
    width, height = size
    for pixels in _SIZES:
        font = _open(path, pixels)
        ink = _ink(char, font)
        # Pillow cannot say what a font holds, but whatever is missing gets the same placeholder.
        if ink is None or ink == _ink(_NEVER_IN_A_FONT, font):
            return None
        shape, _ = ink
        if shape.width <= width and shape.height <= height:
            break
    return ink


def _ink(char: str, font: ImageFont.FreeTypeFont) -> tuple[Image.Image, int] | None:
    """The pixels of `char` with no margin, and how far they rise above the baseline."""
    em = int(font.size)
    page = Image.new("1", (4 * em, 4 * em))
    ImageDraw.Draw(page).text((em, 2 * em), char, fill=255, font=font, anchor="ls")
    box = page.getbbox()
    return None if box is None else (page.crop(box), 2 * em - box[1])


@lru_cache(maxsize=32)
def _open(path: Path, pixels: int) -> ImageFont.FreeTypeFont:
    # Not truetype(), which searches every font folder for a file that it cannot open.
    return ImageFont.FreeTypeFont(path, pixels, layout_engine=ImageFont.Layout.BASIC)
