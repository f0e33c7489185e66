"""Pictures of any format, told apart by their content."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from io import BytesIO
from typing import TYPE_CHECKING

from PIL import Image, PngImagePlugin

from muimine.errors import Problem
from muimine.formats.iff import form_kind
from muimine.i18n import tr

if TYPE_CHECKING:
    from muimine.formats.pictures.bitplanes import AmigaPicture

MAX_PIXELS = 4096 * 4096
SIGNATURE_SIZE = 12
EXTENSIONS = frozenset({
    ".png", ".iff", ".ilbm", ".ilb", ".lbm", ".pbm", ".brush", ".bru", ".br", ".pic", ".bmp",
    ".gif", ".jpg", ".jpeg", ".webp", ".pcx", ".ppm", ".pgm", ".pnm", ".tif", ".tiff",
    ".tga",
})  # fmt: skip

# Only these are tried on a stranger's file: some of Pillow's other readers start programs.
_SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "BMP": (b"BM",),
    "GIF": (b"GIF87a", b"GIF89a"),
    "JPEG": (b"\xff\xd8\xff",),
    "PCX": (b"\x0a\x05\x01", b"\x0a\x02\x01"),
    "PPM": tuple(b"P%c%c" % (kind, space) for kind in b"123456" for space in b" \t\r\n"),
    "TIFF": (b"II*\0", b"MM\0*"),
}
# Targa has no signature, but few other files begin with its kinds of palette and of picture.
_TARGA = rb".(\x00[\x02\x03\x0a\x0b]\x00{4}|\x01[\x01\x09]\x00\x00..[\x0f\x10\x18\x20])"


def picture_format(start: bytes) -> str | None:
    """Pillow's name for the format, from the first `SIGNATURE_SIZE` bytes."""
    if form_kind(start) in (b"ILBM", b"PBM "):
        return "ILBM"
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return "WEBP"
    if re.match(_TARGA, start, re.DOTALL):
        return "TGA"
    return next((name for name, marks in _SIGNATURES.items() if start.startswith(marks)), None)


def picture_size(data: bytes) -> tuple[int, int]:
    with _opened(data) as picture:
        return picture.size


def read_picture(data: bytes) -> Image.Image:
    """In RGBA. Amiga pictures are opaque whatever their mask says, as MUIMine drew them."""
    with _opened(data) as picture:
        if not isinstance(picture, Image.Image):
            return picture.decode().convert("RGB").convert("RGBA")
        if picture.mode.startswith("I"):  # Pillow would clip 16-bit greys, not scale them.
            return picture.convert("I").point(lambda grey: grey / 257).convert("RGBA")
        return picture.convert("RGBA")


def read_sprite(data: bytes) -> Image.Image:
    """As `read_picture`, but an Amiga picture keeps its mask, or else its first colour is clear."""
    with _opened(data) as picture:
        if not isinstance(picture, Image.Image):
            decoded = picture.decode()
            if decoded.mode == "P":
                decoded.info["transparency"] = picture.transparent_index or 0
            return decoded.convert("RGBA")
    return read_picture(data)


def write_png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", icc_profile=None)
    return file.getvalue()


def unknown_format() -> Problem:
    return Problem(tr("This is not a picture in a known format, such as PNG, ILBM or BMP."))


def too_many_pixels() -> Problem:
    return Problem(tr("The picture is larger than the limit of 16 megapixels."))


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image | AmigaPicture]:
    try:
        quiet = _no_stderr() if picture_format(data) == "TIFF" else nullcontext()
        with warnings.catch_warnings(action="ignore"), quiet:
            picture = _open(data)
            if picture.size[0] * picture.size[1] > MAX_PIXELS:
                raise too_many_pixels()
            yield picture
    except Problem:
        raise
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except Exception as error:  # Pillow's readers raise many kinds of error on bad data.
        if re.match(r"(?i)unknown \w+ mode|unsupported", str(error)):
            # i18n: {format} is a kind of picture, such as TIFF.
            cause = tr(
                "This kind of {format} picture is not supported. Save it as PNG.",
                format=picture_format(data),
            )
            raise Problem(cause) from error
        raise Problem(tr("The picture is damaged or cut short.")) from error


@contextmanager
def _no_stderr() -> Iterator[None]:
    """libtiff prints its complaints itself, where Python cannot catch them."""
    with ExitStack() as stack:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            stderr = os.dup(2)
            stack.callback(os.close, stderr)
            stack.callback(os.dup2, stderr, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


def _open(data: bytes) -> Image.Image | AmigaPicture:
    kind = picture_format(data)
    if not data:
        raise Problem(tr("The file is empty."))
    if kind is None:
        raise unknown_format()
    if kind == "ILBM":
        from muimine.formats.pictures.bitplanes import AmigaPicture

        return AmigaPicture(data)
    if kind == "PNG":  # Our own skins: `Image.open` would slow the start by importing four more.
        return PngImagePlugin.PngImageFile(BytesIO(data))
    if kind == "TIFF":  # `Image.open` would hide why it refuses one.
        from PIL import TiffImagePlugin

        return TiffImagePlugin.TiffImageFile(BytesIO(data))
    return Image.open(BytesIO(data), formats=[kind])
