"""Which characters the bytes of an Amiga translation stand for.

Old files do not say: each language had its own font, and so its own layout above ASCII.
"""

from functools import cache

from muimine.formats.catalogs.languages import language_code

UTF8 = 106

# IANA's numbers for character sets.
_CODE_SETS = {
    **{number: f"iso8859-{number - 3}" for number in range(4, 14)},
    **{number: f"iso8859-{number - 96}" for number in range(109, 113)},
    **{number: f"cp{number - 1000}" for number in range(2250, 2259)},
    UTF8: "utf-8",
    2084: "koi8-r",
    2104: "amiga-1251",
}
_BY_LANGUAGE = {
    **dict.fromkeys(("bs", "hr", "hu", "ro", "sk", "sl", "sr"), ("iso8859-2",)),
    **dict.fromkeys(("bg", "ru", "uk"), ("amiga-1251",)),
    "cs": ("amiga-e2", "koi8-cs", "iso8859-2"),
    "el": ("iso8859-7",),
    "pl": ("amiga-pl", "iso8859-2"),
    "tr": ("iso8859-9",),
}
_ACCENTED = {"cs": "áčďéěíňóřšťúůýž", "pl": "ąćęłńóśźż"}
# Latin-1, but for these small letters at these codes, and their capitals this far away.
_LAYOUTS = {
    "amiga-pl": ("ąćęłńśźż", "e2 ea eb ee ef f4 fa fb", -0x20),
    "amiga-e2": ("čřěšňžů", "e7 ea eb ee f1 f9 fb", -0x20),
    "koi8-cs": ("áčďěíůňóřšťúéýž", "c1 c3 c4 c5 c9 ca ce cf d2 d3 d4 d5 d7 d9 da", 0x20),
}


def choose_encoding(code_set: int, language: bytes, texts: bytes) -> str:
    if code_set in _CODE_SETS:
        return _CODE_SETS[code_set]
    code = language_code(language.decode("latin-1")) or ""
    candidates = _BY_LANGUAGE.get(code, ("iso8859-1",))
    if len(candidates) == 1:
        return candidates[0]

    def likelihood(encoding: str) -> tuple[bool, int]:
        """The right one spells the language's name, or yields most of its letters."""
        letters = sum(map(decode(texts, encoding).count, _ACCENTED[code]))
        return decode(language, encoding).lower() == "čeština", letters

    return max(candidates, key=likelihood)


def decode(data: bytes, encoding: str) -> str:
    if encoding == "amiga-1251" or encoding in _LAYOUTS:
        return data.decode("latin-1").translate(_changes(encoding))
    return data.decode(encoding, errors="replace")


@cache
def _changes(encoding: str) -> dict[int, str]:
    if encoding == "amiga-1251":
        letters = {code: bytes([code]).decode("cp1251") for code in range(0xC0, 0x100)}
        return letters | {0xA4: "€", 0xA8: "Ё", 0xAA: "№", 0xB8: "ё"}
    small, codes, to_capital = _LAYOUTS[encoding]
    letters = dict(zip(bytes.fromhex(codes), small, strict=True))
    return letters | {code + to_capital: letter.upper() for code, letter in letters.items()}
