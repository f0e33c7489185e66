"""Reading a sound by its contents, since Amiga files often have no extension."""

from __future__ import annotations

from muimine.errors import Problem
from muimine.formats.sounds.sample import Sample
from muimine.formats.sounds.svx import is_8svx, read_8svx
from muimine.formats.sounds.wav import is_wav, read_wav
from muimine.i18n import tr

_MAX_MB = 16
MAX_SOUND_BYTES = _MAX_MB * 1024 * 1024


def read_sound(data: bytes) -> Sample:
    if len(data) > MAX_SOUND_BYTES:
        # i18n: {limit} is a size, such as 256 KB.
        raise Problem(tr("The file is larger than the limit of {limit}.", limit=f"{_MAX_MB} MB"))
    if is_8svx(data):
        return read_8svx(data)
    if is_wav(data):
        return read_wav(data)
    raise Problem(tr("This is not an 8SVX or WAV sound."))
