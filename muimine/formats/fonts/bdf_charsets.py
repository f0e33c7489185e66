"""Which characters the codes of a BDF font stand for."""

import codecs
import re
from collections.abc import Callable
from sys import maxunicode

_SURROGATES = range(0xD800, 0xE000)
# These number their characters by row and cell. EUC is the same with the top bits set.
_ROWS_AND_CELLS = {
    "jisx0208": "euc_jp",
    "gb2312": "gb2312",
    "ksc5601": "euc_kr",
    "ksx1001": "euc_kr",
}
_OTHER_NAMES = {"apple-roman": "mac_roman", "jisx0201": "shift_jis", "big5": "big5"}
_EIGHT_BIT = re.compile(r"iso-?8859-\d+|koi8-[a-z]|tis620|cp\d+")
_CODE_PAGE = re.compile(r"(?:microsoft|windows|ibm|dos)-(?=\d)")


def decoder(charset: str) -> Callable[[int], str | None]:
    """For a name such as `ISO8859-2`. One that we do not know is taken for Unicode."""
    charset = charset.lower()
    for registry, codec in _ROWS_AND_CELLS.items():
        if charset.startswith(registry):
            return lambda code: _decode(code | 0x8080, codec)
    if known := _codec(charset):
        return lambda code: _decode(code, known)
    return lambda code: chr(code) if code <= maxunicode and code not in _SURROGATES else None


def _codec(charset: str) -> str | None:
    for registry, codec in _OTHER_NAMES.items():
        if charset.startswith(registry):
            return codec
    found = _EIGHT_BIT.search(_CODE_PAGE.sub("cp", charset))
    try:
        return codecs.lookup(found[0]).name if found else None
    except LookupError:
        return None


def _decode(code: int, codec: str) -> str | None:
    try:
        text = code.to_bytes(1 if code < 256 else 2).decode(codec)
    except (OverflowError, UnicodeDecodeError):
        return None
    return text if len(text) == 1 else None
