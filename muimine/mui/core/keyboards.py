"""Where the letters of other scripts are on their usual keyboards.

A terminal reports only what a key types, and with Ctrl held a window hears only the name that a key
has on a US keyboard. These tables lead from the one to the other.
"""

import unicodedata

_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`"
_US_SHIFTED = 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>?~'
_NAMES = {
    "[": "bracketleft", "]": "bracketright", ";": "semicolon", "'": "apostrophe",
    ",": "comma", ".": "period", "/": "slash", "`": "grave",
}  # fmt: skip

# What each of those keys types, with a dot where that is no letter, or nothing new.
_LAYOUTS = (
    "йцукенгшщзхъфывапролджэячсмитьбю.ё",  # Russian
    "...........ї.і........є..........ґ",  # Ukrainian
    ".ςερτυθιοπ..ασδφγηξκλ..ζχψωβνμ....",  # Greek
    "..קראטוןםפ..שדגכעיחלךף.זסבהנמצתץ..",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر\ufefbىةوزظذ",  # Arabic
    "...........چ..ی......کگ......پ....",  # Persian
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ..ㅁㄴㅇㄹㅎㅗㅓㅏㅣ..ㅋㅌㅊㅍㅠㅜㅡ....",  # Korean
    "たていすかんなにらせ..ちとしはきくまのりれけつさそひこみもねるめ.",  # Japanese kana
)
# What Shift types in the scripts that have no capitals. Hebrew's Shift types Latin ones.
_SHIFTED = {
    "\u064e": "Q", "\u064b": "W", "\u064f": "E", "\u064c": "R", "\ufef9": "T", "إ": "Y",
    "‘": "U", "÷": "I", "×": "O", "؛": "P", "\u0650": "A", "\u064d": "S", "\ufef7": "G", "أ": "H",
    "ـ": "J", "،": "K", "\u0652": "X", "ژ": "C", "\ufef5": "B", "آ": "N", "’": "M", "؟": "?",
    "ㅃ": "Q", "ㅉ": "W", "ㄸ": "E", "ㄲ": "R", "ㅆ": "T", "ㅒ": "O", "ㅖ": "P",
    "΅": "W",
}  # fmt: skip
# Hangul letters that are typed as two.
_PAIRS = {
    "ㅘ": "hk", "ㅙ": "ho", "ㅚ": "hl", "ㅝ": "nj", "ㅞ": "np", "ㅟ": "nl", "ㅢ": "ml",
    "ㄳ": "rt", "ㄵ": "sw", "ㄶ": "sg", "ㄺ": "fr", "ㄻ": "fa", "ㄼ": "fq", "ㄽ": "ft",
    "ㄾ": "fx", "ㄿ": "fv", "ㅀ": "fg", "ㅄ": "qt",
}  # fmt: skip
_PLACES = [
    (letter, key, shifted)
    for layout in _LAYOUTS
    for letter, key, shifted in zip(layout, _US, _US_SHIFTED, strict=True)
    if letter != "."
]
_KEYS = {
    **{letter.upper(): shifted for letter, _, shifted in _PLACES},
    **{letter: key for letter, key, _ in _PLACES},
    **_SHIFTED,
    **_PAIRS,
    "ı": "i",
    "İ": "I",
}
# Arabic's lam and alef share a key, which most systems report as the two letters.
_LIGATURES = {unicodedata.normalize("NFKC", each): each for each in "\ufef5\ufef7\ufef9\ufefb"}


def key_of(letter: str) -> str | None:
    """The name of the key that types a small letter which is not on a US keyboard."""
    key = _KEYS.get(letter, "").lower()
    return _NAMES.get(key, key) or None


def is_one_key(text: str) -> bool:
    """Whether a single key types these several characters."""
    return text in _LIGATURES


def on_us_keyboard(typed: str) -> str:
    """What the keys that typed one character would type on a US keyboard; itself if unknown.

    An input method may have made it of several keys, as it does a Korean syllable.
    """
    if keys := _KEYS.get(_LIGATURES.get(typed, typed)):
        return keys
    name = unicodedata.name(typed[0], "")
    if name.startswith("HANGUL SYLLABLE"):
        parts = (unicodedata.name(part).split()[-1] for part in unicodedata.normalize("NFD", typed))
        return "".join(_KEYS[unicodedata.lookup(f"HANGUL LETTER {part}")] for part in parts)
    if name.startswith("FULLWIDTH") or name == "IDEOGRAPHIC SPACE":
        return unicodedata.normalize("NFKC", typed)
    if "KATAKANA LETTER" in name and (sound := name.partition("LETTER ")[2]).isalpha():
        return _KANA.get(sound, typed)
    return str(int(typed)) if typed.isdecimal() else typed


_KANA = {unicodedata.name(kana).split()[-1]: _KEYS[kana] for kana in _LAYOUTS[-1] if kana != "."}
