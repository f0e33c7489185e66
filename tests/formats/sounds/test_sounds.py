import csv
import hashlib
import io
import struct
import wave
from random import Random

import pytest

from muimine.errors import Problem
from muimine.formats.sounds.reading import MAX_SOUND_BYTES, read_sound
from muimine.formats.sounds.sample import MAX_SECONDS, Sample
from muimine.formats.sounds.wav import write_wav
from muimine.sound.stereo import as_stereo, faded
from support.skins import chunk, form
from support.sounds import riff, svx, wav

STEREO = chunk(b"CHAN", struct.pack(">I", 6))


def levels(data):
    sample = read_sound(data)
    places = range(0, len(sample.frames), sample.width)
    parts = (sample.frames[at : at + sample.width] for at in places)
    return [int.from_bytes(part, "little", signed=True) for part in parts]


def test_real_samples_come_out_as_ffmpeg_and_sox_read_them(corpus):
    table = (corpus / "8svx" / "expected.tsv").read_text().splitlines()
    rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        sample = read_sound((corpus / "8svx" / row["path"]).read_bytes())
        with wave.open(io.BytesIO(write_wav(sample))) as file:
            shape = file.getframerate(), file.getnchannels(), file.getnframes()
            signed = bytes(level ^ 0x80 for level in file.readframes(file.getnframes()))
        assert shape == tuple(int(row[key]) for key in ("rate", "channels", "frames")), row["path"]
        assert hashlib.sha256(signed).hexdigest() == row["sha256"], row["path"]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        pytest.param(svx(b"\1\2\xff"), [1, 2, -1], id="odd length"),
        pytest.param(svx(b"\1\2", one_shot=0, repeat=2), [1, 2], id="all repeat"),
        pytest.param(svx(b"\1\2\3\4", one_shot=2), [1, 2, 3, 4], id="wrong length"),
        pytest.param(svx(b"\1\2", volume=2**32 - 1), [1, 2], id="above full volume"),
        pytest.param(svx(b"\1\2\3\4")[:-1], [1, 2, 3], id="cut short"),
        pytest.param(svx(b"\1\2") + chunk(b"ANNO", b"Hi"), [1, 2], id="chunk after"),
        pytest.param(svx(b"\1\2", chunk(b"CHAN", b"\0\0\0\2")), [1, 2], id="left"),
        pytest.param(svx(b"\1\2\3\4", STEREO), [1, 3, 2, 4], id="stereo"),
        pytest.param(svx(b"\1\2\3\4\5\6", STEREO)[:-2], [1, 4, 2, 0, 3, 0], id="stereo cut short"),
        pytest.param(svx(b"\1\2\3\3\4\4", one_shot=1, repeat=1, octaves=2), [1, 2], id="octaves"),
        pytest.param(svx(b"\1\2\2\5\6\6", STEREO, one_shot=1, octaves=2), [1, 5], id="both"),
        pytest.param(svx(b"\0\x0a\x9f\x08", compression=1), [11, 32, -2, -2], id="Fibonacci"),
        pytest.param(svx(b"\0\x7f\x99", compression=1), [-128, -127], id="wrapping"),
        pytest.param(svx(b"\0\0\xf0", compression=2), [64, -64], id="exponential"),
        pytest.param(svx(b"\0\1\x99\0\5\x77", STEREO, compression=1), [2, 4, 3, 3], id="packed 2"),
    ],
)
def test_8svx(data, expected):
    assert levels(data) == expected


def test_an_8svx_with_no_rate_plays_at_a_trackers():
    assert read_sound(svx(b"\1\2", rate=0)).rate == 8363


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize(
    ("body", "options", "expected"),
    [
        (b"\x80\xff\x00", {"bits": 8}, [0, 127, -128]),
        (b"\1\0\xff\xff", {"channels": 2}, [1, -1]),
        (b"\1\0\0\0\0\x80", {"bits": 24}, [1, -(2**23)]),
        (struct.pack("<i", -5), {"bits": 32}, [-5]),
        (struct.pack("<2f", 0.5, float("nan")), {"tag": 3, "bits": 32}, [2**30, 0]),
        (struct.pack("<2d", 9, float("-inf")), {"tag": 3, "bits": 64}, [2**31 - 1, -(2**31)]),
        (b"\1\0\2", {}, [1]),
        (b"\1\0", {"before": riff(b"LIST", b"odd")}, [1]),
        (b"\1\0", {"before": riff(b"LIST", b"odd")[:-1]}, [1]),
    ],
)
def test_wav(body, options, expected, extensible):
    assert levels(wav(body, extensible=extensible, **options)) == expected


@pytest.mark.parametrize("size", [0, 2**32 - 1])
def test_a_wav_that_was_written_to_a_pipe(size):
    assert levels(wav(b"")[:-4] + struct.pack("<I", size) + b"\1\0\2\0") == [1, 2]


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_what_is_written_is_read_back(channels, width):
    sample = Sample(11_025, channels, width, Random(1).randbytes(5 * channels * width))
    assert read_sound(write_wav(sample)) == sample


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"OggS", "not an 8SVX or WAV"),
        (form(b"8SVX", chunk(b"BODY", b"\1\2")), "damaged"),
        (svx(b""), "damaged"),
        (svx(b"\1\2", compression=9), "8SVX 9"),
        (wav(b"\1\2")[:30], "damaged"),
        (wav(b"\1\2", tag=0x55), "MP3"),
        (wav(b"\1\2", tag=0x11, extensible=True), "IMA ADPCM"),
        (wav(b"\1\2", tag=3), "16-bit float"),
        (wav(bytes(12), channels=6), "mono or stereo"),
        (wav(b"\1\2", rate=999), "from 1000 to 192000"),
    ],
)
def test_what_cannot_be_played_is_named(data, cause):
    with pytest.raises(Problem, match=cause):
        read_sound(data)


def test_the_limits():
    longest = bytes(MAX_SECONDS * 8000)
    assert read_sound(svx(longest).ljust(MAX_SOUND_BYTES)).seconds == MAX_SECONDS
    with pytest.raises(Problem, match="30 seconds"):
        read_sound(svx(longest + b"\0"))
    with pytest.raises(Problem, match="16 MB"):
        read_sound(svx(longest).ljust(MAX_SOUND_BYTES + 1))


@pytest.mark.parametrize("data", [form(b"ILBM"), b"RIFF\0\0\0\0WEBP", b""])
def test_other_files_of_the_same_families_are_not_taken_for_sounds(data):
    with pytest.raises(Problem, match="not an 8SVX or WAV"):
        read_sound(data)


@pytest.mark.parametrize(
    "whole",
    [
        svx(bytes(range(40)), STEREO, one_shot=4, octaves=2, compression=1),
        svx(bytes(range(41))),
        wav(bytes(range(48)), channels=2, bits=24, extensible=True),
        wav(bytes(range(48)), tag=3, bits=32),
    ],
    ids=["packed 8SVX", "8SVX", "PCM", "float"],
)
def test_a_damaged_file_is_refused_or_else_can_be_played_and_written(whole):
    random, outcomes = Random(15), set()
    for _ in range(1500):
        data = bytearray(whole)
        for _ in range(random.randint(1, 4)):
            data[random.randrange(len(data))] = random.choice([0, 1, 255, random.randrange(256)])
        try:
            sample = read_sound(bytes(data[: random.choice([None, random.randrange(len(data))])]))
        except Problem:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert read_sound(write_wav(sample)) == sample
            assert faded(as_stereo(sample)).length == sample.length > 0
    assert outcomes == {"read", "refused"}
