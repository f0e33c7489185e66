"""Pictures and packs for tests, written without any of the code that reads them."""

import struct
import zipfile
from io import BytesIO

from hypothesis import strategies as st
from PIL import Image

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
SIZES = {"field": (128, 8), "face": (50, 10), "digits": (72, 10)}


def chunk(name, data):
    return name + struct.pack(">I", len(data)) + data + b"\0" * (len(data) % 2)


def form(kind, *chunks):
    return chunk(b"FORM", kind + b"".join(chunks))


def bmhd(width, height, planes, masking=0, compression=0, flags=0, transparent=0):
    fields = width, height, planes, masking, compression, flags, transparent
    return chunk(b"BMHD", struct.pack(">HH4xBBBBH6x", *fields))


def ilbm(rows, planes, colours=(), camg=0, extra=b"", **header):
    """Rows of pixel values. With `masking=1`, the bit above the planes is the mask."""
    width, body = len(rows[0]), b""
    for row in rows:
        for plane in range(planes + (header.get("masking") == 1)):
            bits = "".join(str(value >> plane & 1) for value in row) + "0" * (-width % 16)
            body += int(bits, 2).to_bytes(len(bits) // 8)
    return form(
        b"ILBM",
        bmhd(width, len(rows), planes, **header),
        chunk(b"CMAP", b"".join(map(bytes, colours))) if colours else b"",
        chunk(b"CAMG", struct.pack(">I", camg)),
        extra,
        chunk(b"BODY", byte_run(body) if header.get("compression") == 1 else body),
    )


def byte_run(data):
    """In pieces of five bytes, so that they cross rows, with a do-nothing code after each."""
    pieces = (data[at : at + 5] for at in range(0, len(data), 5))
    return b"".join(
        (bytes([252, piece[0]]) if piece == piece[:1] * 5 else bytes([len(piece) - 1]) + piece)
        + b"\x80"
        for piece in pieces
    )


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def png(role_or_size, colour=RED):
    size = SIZES.get(role_or_size, role_or_size)
    return saved(Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour))


def amiga(role_or_size, colour=RED):
    """A plain strip, all in the colour that its header calls transparent."""
    width, height = SIZES.get(role_or_size, role_or_size)
    return ilbm([[0] * width] * height, 1, [colour, (1, 1, 1)], masking=2, compression=1)


def colour_of(tiles):
    return tiles[0].getpixel((0, 0))[:3]


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def tree(folder):
    """Everything under a folder, for telling that nothing has changed."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            member = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo(name)
            archive.writestr(member, data, method)
    return file.getvalue()


def lha(files, level=1):
    members = (lha_member(name.encode("latin-1"), data, level) for name, data in files.items())
    return b"".join(members) + b"\0"


def lha_member(path, data, level=1, method=b"-lh0-", size=None, packed=None):
    packed = data if packed is None else packed
    folder, _, name = path.rpartition(b"/")
    crc = struct.pack("<H", _crc16(data))

    def field(kind, content):
        return struct.pack("<HB", len(content) + 3, kind) + content

    def common(skipped):
        sizes = len(packed) + skipped, len(data) if size is None else size
        return method + struct.pack("<IIIBB", *sizes, 0x25210000, 0x20, level)

    fields = (field(2, folder.replace(b"/", b"\xff") + b"\xff") if folder else b"") + b"\0\0"
    if level == 2:
        header = common(0) + crc + b"A" + field(1, name) + fields
        return struct.pack("<H", len(header) + 2) + header + packed
    if level == 1:
        header = common(len(fields) - 2) + bytes([len(name)]) + name + crc + b"A" + fields[:2]
        packed = fields[2:] + packed
    else:
        header = common(0) + bytes([len(path)]) + path.replace(b"/", b"\\") + crc
    return bytes([len(header), sum(header) & 255]) + header + packed


def _crc16(data):
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc


@st.composite
def damaged(draw, samples):
    """One of the samples, with a few bytes changed, added or dropped, and perhaps cut short."""
    data = bytearray(draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(0, 4))):
        at = draw(st.integers(0, len(data)))
        new = draw(st.binary(max_size=4))
        data[at : at + draw(st.sampled_from([len(new), len(new), 1]))] = new
    return bytes(data[: draw(st.none() | st.integers(0, len(data)))])
