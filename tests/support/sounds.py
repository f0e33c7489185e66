"""Sound files for tests, written without any of the code that reads them, and a listener."""

import struct

from muimine.sound.speaker import Speaker
from support.skins import chunk, form


def svx(body, *more, one_shot=None, repeat=0, rate=8000, octaves=1, compression=0, volume=65536):
    one_shot = len(body) if one_shot is None else one_shot
    header = struct.pack(">IIIHBBI", one_shot, repeat, 0, rate, octaves, compression, volume)
    return form(b"8SVX", chunk(b"VHDR", header), *more, chunk(b"BODY", body))


def wav(body, tag=1, channels=1, rate=8000, bits=16, extensible=False, before=b""):
    size = channels * ((bits + 7) // 8)
    fields = 0xFFFE if extensible else tag, channels, rate, rate * size, size, bits
    header = struct.pack("<HHIIHH", *fields)
    if extensible:
        header += struct.pack("<HHIH", 22, bits, 0, tag)
        header += bytes.fromhex("000000001000800000aa00389b71")
    return riff(b"RIFF", b"WAVE" + riff(b"fmt ", header) + before + riff(b"data", body))


def riff(name, data):
    return name + struct.pack("<I", len(data)) + data + bytes(len(data) % 2)


class Ear(Speaker):
    """Notes what it is told, as the speaker of a Desk."""

    def __init__(self, desk):
        self.volume, self.effects, self.music, self._heard = 0, {}, None, []
        desk.workbench.sounds.start(self)
        desk.wait(0)

    def heard(self):
        """The effects since it was last asked."""
        heard, self._heard = self._heard, []
        return heard

    def set_volume(self, share):
        self.volume = share

    def use_effects(self, samples):
        self.effects = samples

    def play(self, name):
        self._heard.append(name)

    def set_music(self, compose):
        self.music = compose
